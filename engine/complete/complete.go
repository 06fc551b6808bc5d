// Package complete fills the blanks of a square so that it is magic, counts the ways to
// do so, and shows the working.
//
// Linear algebra comes first: it finds what the lines force, whatever the numbers. If any
// numbers will do, that is the whole answer. Otherwise a search places the rest.
//
// A multiplication square is an ordinary one in the powers of each prime, so the same
// code serves it. Where this package says "sum", that includes such a square's product.
package complete

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// The limits of a [Problem].
const (
	MaxOrder   = 32
	MaxNumbers = 10_000 // in a list, and of the primes that are tried
)

// Why a [Problem] is refused. So is one with too many digits, with [grid.ErrTooLarge].
var (
	ErrOrder       = errors.New("complete: the order must be from 1 to MaxOrder")
	ErrListLength  = errors.New("complete: the list needs a number for each cell or each blank, and at most MaxNumbers")
	ErrNotPositive = errors.New("complete: a multiplication square takes only positive numbers")
)

// Numbers says what may fill the blanks.
type Numbers string

// The kinds of numbers. The zero value is what [Problem.Likely] returns.
const (
	Normal Numbers = "normal" // each of 1…n² once
	Any    Numbers = "any"    // any at all, or in a multiplication square any that are positive
	Listed Numbers = "listed" // those of [Problem.List]
	Primes Numbers = "primes" // different primes
)

// A Problem is a square with blanks, and the rules for filling them.
type Problem struct {
	Givens  grid.Square
	Numbers Numbers
	// List has the square's numbers, the givens among them. It may repeat some, or have some to
	// spare. A shorter one must leave just a number for each blank, once any givens in it are crossed off.
	List []grid.Number
	// Sum is nil unless it is given.
	Sum *grid.Number
	// Product has the lines multiplied, not added.
	Product bool
}

// A Proof says what a count is worth.
type Proof string

// The proofs.
const (
	Exact    Proof = "exact"
	AtLeast  Proof = "at-least" // the search did not end
	Infinite Proof = "infinite" // and the one way that was found, if any, is an example
)

// A Result is the outcome of [Problem.Search].
type Result struct {
	// Count is how many ways were found. Turns and mirror images count separately.
	Count int64
	Proof Proof
	// Sum is nil unless the problem fixes it, and it can be written.
	Sum *grid.Number
	// Forced are the blanks that the lines decide, whatever numbers may be used.
	Forced []magic.Cell
	// Free is how many of the other blanks can be chosen at will, with [Any] numbers.
	Free int
	// Obstacle says why there is no way. It is nil unless that is proved.
	Obstacle *Obstacle
}

// Search calls found with each way to complete the square, until that returns false or the
// effort is spent. Effort is in steps, of which a laptop takes about 10⁸ a second.
// It fails if the problem is refused, or if ctx ends.
func (p Problem) Search(ctx context.Context, effort int64, found func(way grid.Square) bool) (Result, error) {
	t, obstacle := newTask(ctx, p)
	result := Result{Proof: Exact}
	if t.err != nil {
		return Result{}, t.err
	}
	var lines *system
	if obstacle == nil {
		lines = newSystem(t.board, t.sum != nil)
		result.Forced, obstacle = t.deduce(lines)
	}
	if sum, ok := t.number(t.sum); ok && t.sum != nil {
		result.Sum = &sum
	}
	count := func(way board) bool {
		result.Count++
		square, err := way.square()
		t.fail(err)
		return t.err == nil && found(square)
	}
	all := true
	switch {
	case obstacle != nil || t.err != nil:
	case len(t.blanks()) == 0:
		count(t.board)
	case t.numbers == Any:
		result.Proof, result.Free = Infinite, lines.freedom()
		if way, ok := t.example(effort); ok {
			count(way)
		}
	case t.numbers == Primes:
		all = t.placePrimes(effort, count)
	default:
		all, _ = t.place(t.unused(t.list), t.sum, effort, count)
	}
	if !all {
		result.Proof = AtLeast
	}
	if result.Count == 0 && result.Proof == Exact && obstacle == nil {
		obstacle = t.whyNone()
	}
	result.Obstacle = obstacle
	t.fail(ctx.Err())
	return result, t.err
}

// Likely returns the numbers that are most likely meant: [Normal] if the givens and the sum suit
// that, and otherwise [Any]. So it is too if the givens force another sum, or decide every cell otherwise.
func (p Problem) Likely() Numbers {
	p.Numbers = Normal
	normal, obstacle := newTask(context.Background(), p)
	if p.Product || normal.err != nil || obstacle != nil {
		return Any
	}
	p.Numbers = Any
	free, _ := newTask(context.Background(), p)
	_, clash := free.deduce(newSystem(free.board, free.sum != nil))
	if clash != nil || free.sum == nil {
		return Normal
	}
	if !maps.Equal(free.sum, normal.sum) {
		return Any
	}
	isTaken := func(cell int) bool { return !normal.take(free.values[cell]) }
	if len(free.blanks()) == 0 && slices.ContainsFunc(normal.blanks(), isTaken) {
		return Any
	}
	return Normal
}
