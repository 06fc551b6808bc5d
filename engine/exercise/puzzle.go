// Package exercise makes magic-square puzzles: partly filled squares with one
// proven solution, hints for them, and birthday squares.
//
// Puzzles hold the numbers 1…n². For other numbers, put the kth term of any
// [magic.Progression] with an increment other than zero in place of each k: the
// solution stays the only one, and every hint stays true.
//
// A seed gives the same puzzles on every machine and in every release.
package exercise

import (
	"errors"
	"slices"

	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// The orders of puzzles.
const (
	MinOrder     = 3
	MinHardOrder = 4
	MaxOrder     = 6
)

// Why no puzzle can be made.
var (
	ErrOrder    = errors.New("puzzles have orders 3 to 6")
	ErrLevel    = errors.New("no such level")
	ErrTooSmall = errors.New("hard puzzles start at order 4")
)

// A Level says what a puzzle tells its solver, and what solving it takes.
type Level int

const (
	// Easy puzzles tell only the magic sum. At each stage some line has just one blank.
	Easy Level = iota
	// Medium puzzles tell the sum and which numbers are used. At some stage no
	// line has just one blank, but a [Crossing] always gets through.
	Medium
	// Hard puzzles tell the same, but reasoning about single lines gets stuck.
	// They keep only the givens that a search of bounded size cannot do without.
	Hard
)

// A Puzzle is a magic square with some cells left blank.
type Puzzle struct {
	Order    int
	Givens   []int // row by row, with 0 for a blank
	Solution []int // row by row
}

// New returns the puzzle for a seed. Its work is bounded: a fraction of a
// second at worst, for a hard puzzle of order 6.
func New(order int, level Level, seed uint64) (Puzzle, error) {
	if err := validate(order, level); err != nil {
		return Puzzle{}, err
	}
	r := seeded.Source(seed)
	return carve(order, level, &r), nil
}

func validate(order int, level Level) error {
	switch {
	case order < MinOrder || order > MaxOrder:
		return ErrOrder
	case level < Easy || level > Hard:
		return ErrLevel
	case level == Hard && order < MinHardOrder:
		return ErrTooSmall
	}
	return nil
}

// carve blanks cells of random squares until one makes a puzzle of the level.
func carve(n int, level Level, r *seeded.Source) Puzzle {
	for {
		b := randomSquare(n, r)
		solution := b.values()
		var ok bool
		switch level {
		case Easy:
			ok = b.carveEasy(r)
		case Medium:
			ok = b.carveMedium(r)
		case Hard:
			ok = b.carveHard(r)
		}
		if ok {
			return Puzzle{n, b.values(), solution}
		}
	}
}

func (b *board) carveEasy(r *seeded.Source) bool {
	want := 2 * b.n
	if b.n == MinOrder {
		want-- // a gentle start: six of nine would be as sparse as some medium ones
	}
	return b.blankUpTo(want, r, func(int, int) bool { return b.solvedBy((*board).lastBlank) })
}

func (b *board) carveMedium(r *seeded.Source) bool {
	want := 4*b.n - 6
	if b.n == MinOrder {
		want += r.Below(2) // so few exist that both sizes are needed
	}
	return b.blankUpTo(want, r, func(int, int) bool { return b.solvedBy((*board).simpleStep) }) &&
		!b.solvedBy((*board).lastBlank)
}

func (b *board) carveHard(r *seeded.Source) bool {
	// The first budget is all but never spent. The second trades about half a
	// given, on average, for a puzzle that appears at once.
	budget := 400_000
	if b.n == MaxOrder {
		budget = 30_000
	}
	b.blankUpTo(b.n*b.n, r, func(cell, v int) bool { return b.provesForced(cell, v, budget) })
	return !b.yieldsToLines()
}

// blankUpTo blanks cells in random order, putting back each one whose loss is
// not harmless, and reports whether it reached the wanted number of blanks.
func (b *board) blankUpTo(want int, r *seeded.Source, harmless func(cell, v int) bool) bool {
	for _, cell := range r.Shuffled(b.n * b.n) {
		v := b.cells[cell]
		if b.clear(cell); !harmless(cell, v) {
			b.put(cell, v)
		}
		if b.blank.size() == want {
			return true
		}
	}
	return false
}

func (p Puzzle) equal(q Puzzle) bool { return slices.Equal(p.Givens, q.Givens) }
