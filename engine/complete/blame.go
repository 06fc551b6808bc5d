package complete

import (
	"context"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Blame looks for a given without which the square can be completed, beginning with those that an
// obstacle names. Within the effort, it may miss one.
func (p Problem) Blame(ctx context.Context, obstacle *Obstacle, effort int64) (given magic.Cell, found bool) {
	t, _ := newTask(ctx, p)
	if t.err != nil {
		return magic.Cell{}, false
	}
	p.Numbers, p.List = t.numbers, t.list
	suspects := t.suspects(obstacle)
	// Most are soon cleared or found guilty, so the rest wait for a second round.
	for _, share := range []int64{32, 1} {
		var undecided []int
		each := effort / share / int64(max(len(suspects), 1))
		for _, cell := range suspects {
			fewer := t.clone()
			fewer.isBlank[cell] = true
			p.Givens, _ = fewer.square() // as they were a square before
			result, err := p.Search(ctx, each, func(grid.Square) bool { return false })
			switch {
			case ctx.Err() != nil:
				return magic.Cell{}, false
			case err == nil && (result.Count > 0 || result.Proof == Infinite):
				return t.at(cell), true
			case err == nil && result.Proof == AtLeast:
				undecided = append(undecided, cell)
			}
		}
		suspects = undecided
	}
	return magic.Cell{}, false
}

// suspects returns the givens that could be to blame, the likeliest first.
func (t *task) suspects(o *Obstacle) (cells []int) {
	named := func(cell int) bool {
		return t.values[cell] == o.Value || slices.ContainsFunc(o.Lines, func(l magic.Line) bool { return l.Contains(t.n, t.at(cell)) })
	}
	var others []int
	for cell, isBlank := range t.isBlank {
		switch {
		case isBlank:
		case named(cell):
			cells = append(cells, cell)
		default:
			others = append(others, cell)
		}
	}
	switch o.Cause {
	case Unshared, OtherSum, OddPrimes, PrimeProduct:
		return nil
	case Outside, Repeated, Clash:
		return cells
	}
	return append(cells, others...)
}
