package complete

import (
	"cmp"
	"slices"

	"github.com/loshu-lab/loshu/engine/complete/internal/search"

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
	Rivals       Cause = "rivals"        // two Lines can each be finished only with Value
	OddPrimes    Cause = "odd-primes"    // so many odd numbers cannot make the sum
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
	numbers := t.unused(t.list)
	if t.numbers == Primes {
		numbers = t.unused(append([]grid.Number{grid.Int(2)}, oddPrimes()...))
		if two := slices.Index(t.values, grid.Int(2)); two >= 0 {
			return &Obstacle{Cause: EvenPrime, Cell: t.at(two)}
		}
		if sum := t.sum[itself]; sum.Den() == 1 && (sum.Num()+int64(t.n))%2 != 0 {
			return &Obstacle{Cause: OddPrimes}
		}
	}
	p := t.puzzle(numbers, t.sum)
	for line, blanks := range p.Lines {
		if p.Sum != nil && !canMake(*p.Sum-p.Filled[line], len(blanks), p.Numbers) {
			return &Obstacle{Cause: OutOfReach, Lines: t.named(line)}
		}
	}
	return cmp.Or(t.rivals(p, numbers), &Obstacle{Cause: Exhausted})
}

// rivals looks for two lines that share no blank, and each have just one way to fill their last two, with the same number in it.
func (t *task) rivals(p search.Puzzle, numbers []grid.Number) *Obstacle {
	neededBy := map[int]int{} // the line, by the number's place
	for line, blanks := range p.Lines {
		if p.Sum == nil || len(blanks) != 2 || len(numbers) > fewNumbers {
			continue
		}
		var fitting []int
		for i, weight := range p.Numbers {
			if canMake(*p.Sum-p.Filled[line]-weight, 1, slices.Delete(slices.Clone(p.Numbers), i, i+1)) {
				fitting = append(fitting, i)
			}
		}
		if len(fitting) != 2 {
			continue
		}
		for _, i := range fitting {
			other, isNeeded := neededBy[i]
			if isNeeded && !slices.Contains(p.Lines[other], blanks[0]) && !slices.Contains(p.Lines[other], blanks[1]) {
				return &Obstacle{Cause: Rivals, Lines: t.named(other, line), Value: numbers[i]}
			}
			neededBy[i] = line
		}
	}
	return nil
}
