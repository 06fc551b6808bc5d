package complete

import (
	"context"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// An Obstacle is why a square cannot be completed. Its cause says which fields are set.
type Obstacle struct {
	Cause       Cause
	Cell, Other magic.Cell
	Value       grid.Number
	Lines       []magic.Line
}

// A Cause is a kind of [Obstacle].
type Cause string

// The causes.
const (
	Outside      Cause = "outside"       // the given Value at Cell is not among the numbers
	Repeated     Cause = "repeated"      // or is given more often than they have it
	Unshared     Cause = "unshared"      // the rows cannot share the numbers' total equally
	OtherSum     Cause = "other-sum"     // they can, but that makes [Result.Sum], not the one given
	Clash        Cause = "clash"         // no numbers at all give Lines the sum
	WrongCentre  Cause = "wrong-centre"  // a 3×3's centre, Value, is not a third of the sum
	Needed       Cause = "needed"        // Cell has to be Value, which is not among the numbers left
	NeededTwice  Cause = "needed-twice"  // or is, but Other has to be Value too
	Root         Cause = "root"          // Cell has to be a root that is no fraction
	OutOfReach   Cause = "out-of-reach"  // the numbers left cannot finish the one line in Lines
	EvenPrime    Cause = "even-prime"    // with 2 at Cell, some lines would be odd and others even
	PrimeProduct Cause = "prime-product" // different primes never have equal products
	Exhausted    Cause = "exhausted"     // nothing shorter is known than that every way was tried
)

func (t *task) notOffered(cell int) *Obstacle {
	obstacle := &Obstacle{Cause: Repeated, Cell: t.at(cell), Value: t.values[cell]}
	if t.offered(obstacle.Value) == 0 {
		obstacle.Cause = Outside
	}
	return obstacle
}

// whyNone looks for a short reason that a whole search found nothing.
func (t *task) whyNone() *Obstacle {
	numbers := t.unused()
	if t.numbers == Primes {
		numbers = t.without(append([]grid.Number{grid.Int(2)}, oddPrimes()...))
		if two := slices.Index(t.values, grid.Int(2)); two >= 0 {
			return &Obstacle{Cause: EvenPrime, Cell: t.at(two)}
		}
	}
	p := t.puzzle(numbers, t.sum)
	for line, blanks := range p.Lines {
		if p.Sum != nil && !canMake(*p.Sum-p.Filled[line], len(blanks), p.Numbers) {
			return &Obstacle{Cause: OutOfReach, Lines: t.named(line)}
		}
	}
	return &Obstacle{Cause: Exhausted}
}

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
	case Unshared, OtherSum, PrimeProduct:
		return nil
	case Outside, Repeated, Clash:
		return cells
	}
	return append(cells, others...)
}
