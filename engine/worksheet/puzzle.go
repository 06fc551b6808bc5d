// Package worksheet deals magic-square puzzles that each have numbers and a sum of their own, so that
// none can be copied from another, and makes a puzzle of anyone's partly filled square.
//
// A dealt puzzle is solved by a chain of steps that use only what is printed with it. Each step
// leaves one possibility, so the chain is both its hints and the proof that it has one answer.
//
// A seed gives the same puzzles on every machine and in every release.
package worksheet

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// A Puzzle is a magic square, and what is printed of it.
type Puzzle struct {
	Order    int
	Solution []grid.Number // row by row
	Sought   []bool        // the cells whose numbers are to be found
	// Sum is what every line makes. In a multiplication square it is their product.
	Sum     grid.Number
	Product bool
	// SumHidden leaves the sum to be found too.
	SumHidden bool
	// Listed prints the numbers of [Puzzle.Missing] with the square. Otherwise any numbers may be tried.
	Listed bool
	// Misprint, unless it is nil, is printed in the one cell that is sought.
	Misprint *grid.Number
}

// Printed returns the number that is printed in a cell, and false for a blank.
func (p Puzzle) Printed(cell int) (grid.Number, bool) {
	switch {
	case !p.Sought[cell]:
		return p.Solution[cell], true
	case p.Misprint != nil:
		return *p.Misprint, true
	}
	return grid.Number{}, false
}

// Missing returns the numbers that are sought, least first.
func (p Puzzle) Missing() (numbers []grid.Number) {
	for cell, sought := range p.Sought {
		if sought {
			numbers = append(numbers, p.Solution[cell])
		}
	}
	slices.SortFunc(numbers, grid.Number.Cmp)
	return numbers
}
