package magic

import (
	"context"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// A Diagnosis explains what is right and wrong with a square.
type Diagnosis struct {
	Verdict Verdict
	Sums    Sums

	// These look at the cells filled so far.
	Repeated Tally // values that occur more than once
	Missing  Tally // those of 1…n² that do not occur
	Outside  Tally // values that are not among 1…n²

	// These are set only if no cell is blank.
	Target      grid.Number // the sum that the lines should share
	Wrong       []Fault     // the lines with another sum, in the order of [Lines]
	Mend        []Change    // one change, or the two halves of a swap, that would make it magic
	Properties  []Property  // those that hold, in the order of [Properties]
	Curiosities []Property  // likewise, of [Curiosities]
}

// A Fault is a line whose sum is off.
type Fault struct {
	Line Line
	Sum  grid.Number
	Off  grid.Number // Sum − Target
}

// Has reports whether p holds.
func (d *Diagnosis) Has(p Property) bool {
	return slices.Contains(d.Properties, p) || slices.Contains(d.Curiosities, p)
}

// Diagnose examines s in time linear in its cells. It calls progress, unless
// that is nil, with the share of the work done. It fails only if ctx does.
func Diagnose(ctx context.Context, s grid.Square, progress func(done float64)) (*Diagnosis, error) {
	d := &Diagnosis{Sums: Sum(s)}
	d.Verdict = d.Sums.Verdict()
	if err := d.tally(ctx, s); err != nil {
		return nil, err
	}
	if d.Verdict == Unfinished || s.Order() == 0 {
		return d, nil
	}
	properties := append(Properties(), Curiosities()...)
	for i, p := range properties {
		if progress != nil {
			progress(float64(i+1) / float64(len(properties)))
		}
		switch {
		case !p.Applies(s.Order()) || !d.holds(ctx, p, s):
		case slices.Contains(Curiosities(), p):
			d.Curiosities = append(d.Curiosities, p)
		default:
			d.Properties = append(d.Properties, p)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	target := d.findTarget(s)
	d.Target = grid.Fraction(target, s.Den())
	for i, line := range Lines(s.Order()) {
		if sum := d.Sums.units[i]; sum != target {
			d.Wrong = append(d.Wrong, Fault{line, d.Sums.Of(line), grid.Fraction(sum-target, s.Den())})
		}
	}
	return d, nil
}

// findTarget returns the sum that the author most likely meant, in units: the
// one a small mend would give, the constant if the numbers are 1…n², or else
// the most common. It records the mend.
func (d *Diagnosis) findTarget(s grid.Square) int64 {
	n, sums := s.Order(), d.Sums.units
	if d.Verdict == Magic {
		return sums[0]
	}
	mean, whole := meanOf(sums[:n])
	if whole {
		if d.Mend = findSwap(s, sums, mean); d.Mend != nil || d.Has(IsNormal) {
			return mean
		}
	}
	// One changed cell leaves at least one of the first two rows as it is.
	for _, target := range sums[:2] {
		if d.Mend = findChange(s, sums, target); d.Mend != nil {
			return target
		}
	}
	return mostCommon(sums, mean)
}

// meanOf returns the mean, rounded, and whether that is exact. The total might overflow.
func meanOf(values []int64) (mean int64, exact bool) {
	n, rest := int64(len(values)), int64(0)
	for _, v := range values {
		mean, rest = mean+v/n, rest+v%n
	}
	return mean + rest/n, rest%n == 0
}

// mostCommon breaks ties by nearness to mean.
func mostCommon(values []int64, mean int64) (best int64) {
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	distance := func(v int64) int64 { return max(v-mean, mean-v) }
	run, longest := 0, 0
	for i, v := range sorted {
		if run++; i > 0 && v != sorted[i-1] {
			run = 1
		}
		if run > longest || run == longest && distance(v) < distance(best) {
			best, longest = v, run
		}
	}
	return best
}
