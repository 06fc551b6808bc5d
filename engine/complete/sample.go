package complete

import (
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// samples is how many random choices of the free cells are tried. If some choice gives
// different whole numbers, so does a fair share of all that are spread widely enough.
const samples = 400

// sample chooses the free cells at random, lets the lines decide the rest, and returns the best way that it meets.
func (t *task) sample() (best board, ok bool) {
	s, lacks := newSystem(t.board, t.sum != nil), t.lacks(t.sum)
	totals := make([]amount, len(s.solved))
	for i, e := range s.solved {
		totals[i] = t.combine(e, lacks)
	}
	// An ordinary square's choices lie round its average. The powers of a prime lie round 0.
	keys, middle := []int64{itself}, int64(0)
	if t.product {
		keys = t.total(t.written()).keys()
		keys = append(keys, t.sum.keys()...)
	} else if t.sum != nil {
		middle = t.sum[itself].Num() / t.sum[itself].Den() / int64(t.n)
	}
	var random seeded.Source
	fewestFlaws := 0
	for try := 0; try < samples && t.ctx.Err() == nil && (!ok || fewestFlaws > 0); try++ {
		spread := 1 + try*try*len(t.values)*len(t.values)/samples
		if t.product {
			spread = 1 + try*8/samples
		}
		t.err = nil
		way, written := t.choose(s, totals, func() amount {
			choice := amount{}
			for _, key := range keys {
				t.add(choice, amount{key: grid.Int(middle + int64(random.Below(spread)-spread/2))}, grid.Int(1))
			}
			return choice
		})
		if written && (!ok || way.flaws() < fewestFlaws) {
			best, ok, fewestFlaws = way, true, way.flaws()
		}
		if t.product && try*len(keys)*len(t.values) > 1e5 { // each try then takes long
			break
		}
	}
	return best, ok
}

// choose gives each free cell the next choice, and reports whether the way that follows can be written.
func (t *task) choose(s *system, totals []amount, next func() amount) (way board, written bool) {
	values := make([]amount, len(s.unknowns))
	for i := range values {
		values[i] = next()
	}
	for i, e := range s.solved {
		rest := amount{}
		t.add(rest, totals[i], grid.Int(1))
		for free, factor := range e.factors {
			if free != e.pivot && factor != 0 {
				t.add(rest, values[free], grid.Int(-factor))
			}
		}
		values[e.pivot] = t.share(rest, e.factors[e.pivot])
	}
	way = t.clone()
	for i, cell := range s.unknowns {
		if cell != theSum {
			way.write(cell, t.checked(t.number(values[i])))
		}
	}
	_, err := way.square()
	return way, t.err == nil && err == nil
}

// flaws counts the numbers that repeat and, as worse than all of those, each that is not whole.
func (b board) flaws() (flaws int) {
	seen := map[grid.Number]bool{}
	for _, v := range b.values {
		if v.Den() != 1 {
			flaws += len(b.values)
		}
		if seen[v] {
			flaws++
		}
		seen[v] = true
	}
	return flaws
}
