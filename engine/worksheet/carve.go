package worksheet

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// A demand is what a puzzle of some kind and level asks of its solver.
type demand struct {
	blanks       int
	listedBlanks int // the most in a line whose ways must be listed; 0 for a puzzle with no list
	twoLineSteps int // at least so many; but if 0, none
}

func demandOf(kind Kind, level exercise.Level, n int) demand {
	size := n - exercise.MinOrder
	if kind == FindSum {
		// A hard one has as many blanks as the deductions can fill.
		return demand{blanks: []int{4, 5, 8, 10}[size] + int(level), twoLineSteps: int(level)}
	}
	switch level {
	case exercise.Easy:
		return demand{blanks: []int{5, 8, 10, 12}[size]}
	case exercise.Medium:
		return demand{[]int{6, 10, 13, 16}[size], 2, 1}
	default:
		return demand{[]int{7, 12, 16, 20}[size], maxListedBlanks, min(n-2, 2)}
	}
}

// carve blanks cells in random order, putting back each without which the deductions get stuck,
// and reports whether that made a puzzle that meets the demand.
func (b *board) carve(d demand, r *seeded.Source) bool {
	clear(b.blank)
	b.listed = d.listedBlanks > 0
	blanks := 0
	for _, cell := range r.Shuffled(len(b.blank)) {
		b.blank[cell] = true
		solved, twoLineSteps := b.trySolving(d.listedBlanks)
		if !solved {
			b.blank[cell] = false
			continue
		}
		blanks++
		if blanks == d.blanks {
			return twoLineSteps == d.twoLineSteps || twoLineSteps > d.twoLineSteps && d.twoLineSteps > 0
		}
	}
	return false
}

// misprint chooses a cell to be wrong, and a number within bounds that the square does not have.
//
// No other change of one cell can mend the square, as two magic squares never differ in just two cells. With
// different sums they differ in every row. With the same, each difference needs another in its row, and in its column.
func (b *board) misprint(level exercise.Level, within bounds, r *seeded.Source) (wrong int64) {
	cells := r.Shuffled(len(b.values))
	onDiagonal := func(cell int) bool {
		return slices.Contains(b.lines[2*b.n], cell) || slices.Contains(b.lines[2*b.n+1], cell)
	}
	// Off the diagonals, only two lines give it away.
	cell := cells[slices.IndexFunc(cells, func(cell int) bool {
		return level == exercise.Easy || onDiagonal(cell) == (level == exercise.Medium)
	})]
	b.blank[cell] = true
	for reach := []int64{9, 5, 1}[level]; ; reach++ {
		wrong = bounds{b.values[cell] - reach, b.values[cell] + reach}.draw(r)
		if within.hold(wrong) && !slices.Contains(b.values, wrong) {
			return wrong
		}
	}
}
