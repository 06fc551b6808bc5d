package magic

import (
	"context"
	"math/bits"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// cellsPerPause is how many cells are looked at between checks for cancellation.
const cellsPerPause = 1 << 17

// holds tests p on a full square, given the earlier properties in d. Once ctx
// is cancelled, the answer means nothing.
func (d *Diagnosis) holds(ctx context.Context, p Property, s grid.Square) bool {
	switch p {
	case IsNormal:
		return d.Missing.Count == 0
	case IsDistinct:
		return d.Repeated.Count == 0
	case IsSemimagic:
		return d.Verdict != NotMagic
	case IsMagic:
		return d.Verdict == Magic
	case IsMostPerfect:
		return d.Has(IsPandiagonal) && groupsAgree(ctx, p, s)
	case IsBimagic:
		return d.Verdict == Magic && squaresAgree(ctx, s)
	case IsBordered:
		return d.Verdict == Magic && innerSquaresAgree(ctx, s, d.Sums)
	case IsMultiplicative:
		return productsAgree(s)
	case IsPrime:
		return allPrime(ctx, s)
	case IsAntimagic:
		return d.Has(IsNormal) && d.Sums.areConsecutive()
	case IsLatin:
		return d.Verdict != NotMagic && isLatin(ctx, s)
	case HasBentDiagonals:
		return d.Verdict != NotMagic && groupsAgree(ctx, p, s)
	}
	return d.Verdict == Magic && groupsAgree(ctx, p, s)
}

// groupsAgree reports whether the groups of each shape share a sum. Any n
// parallel diagonals cover the square, so a sum that they share is the row sum.
func groupsAgree(ctx context.Context, p Property, s grid.Square) bool {
	var g Group
	var want int64
	n, work := s.Order(), 0
	for i := range p.Groups(n) {
		shape, sum := g.Shape, int64(0)
		g = p.group(n, i, g.Cells[:0])
		for _, c := range g.Cells {
			sum += s.Units(c.Row, c.Col)
		}
		if g.Shape == shape && sum != want {
			return false
		}
		want = sum
		if work += len(g.Cells); work > cellsPerPause {
			if work = 0; ctx.Err() != nil {
				return false
			}
		}
	}
	return true
}

// squaresAgree adds up the squared cells of each line in 128 bits, which
// [grid.MaxUnits] makes enough.
func squaresAgree(ctx context.Context, s grid.Square) bool {
	var want [2]uint64
	n := s.Order()
	for i, line := range Lines(n) {
		var sum [2]uint64
		for k := range n {
			c := line.Cell(n, k)
			u := s.Units(c.Row, c.Col)
			size := uint64(max(u, -u))
			hi, lo := bits.Mul64(size, size)
			lo, carry := bits.Add64(sum[1], lo, 0)
			sum = [2]uint64{sum[0] + hi + carry, lo}
		}
		if i > 0 && sum != want || i%32 == 0 && ctx.Err() != nil {
			return false
		}
		want = sum
	}
	return true
}

// innerSquaresAgree takes each border off the sums in turn, so that it looks at
// each cell about once.
func innerSquaresAgree(ctx context.Context, s grid.Square, sums Sums) bool {
	n, left := s.Order(), slices.Clone(sums.units)
	for first := range IsBordered.Groups(n) {
		last := n - 1 - first
		left[2*n] -= s.Units(first, first) + s.Units(last, last)
		left[2*n+1] -= s.Units(first, last) + s.Units(last, first)
		want := left[2*n]
		for i := first + 1; i < last; i++ {
			left[i] -= s.Units(i, first) + s.Units(i, last)
			left[n+i] -= s.Units(first, i) + s.Units(last, i)
			if left[i] != want || left[n+i] != want {
				return false
			}
		}
		if left[2*n+1] != want || first%32 == 0 && ctx.Err() != nil {
			return false
		}
	}
	return true
}
