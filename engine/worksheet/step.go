package worksheet

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A Reason is the kind of deduction that a [Step] makes.
type Reason string

// The reasons. Each says what the step's clues are.
const (
	FullLine    Reason = "full-line"    // the one line is full, and so gives the sum
	LastBlank   Reason = "last-blank"   // the cell is the only blank of the one line
	SharedBlank Reason = "shared-blank" // the first line's only blank is on the second too, so their other cells make the same
	Crossing    Reason = "crossing"     // two lines cross at the cell, and their ways have just one number in common
	MostRows    Reason = "most-rows"    // every row as it is printed: all but one make the sum
	OddLines    Reason = "odd-lines"    // the row and the column that miss the sum, without the misprint at which they cross
	Solver      Reason = "solver"       // none: see [Step.Solver]. Only a puzzle from [Own] can need it
)

// TheSum is the Cell of a step that finds the sum.
const TheSum = -1

// A Step finds the number in a cell, or the sum.
type Step struct {
	Reason Reason
	Cell   int
	Clues  []Clue
	Solver *complete.Step `json:",omitempty"`
}

// A Clue is what a step knows of a line.
type Clue struct {
	Line  magic.Line
	Known []grid.Number
	// Ways has, for a [Crossing], each choice of the numbers left that would finish the line.
	Ways [][]grid.Number `json:",omitempty"`
}

// Hint returns the simplest step for someone who has found some cells, and perhaps the sum, or false
// if nothing is left to find. The puzzle must be one that this package made.
func (p Puzzle) Hint(found []bool, sumFound bool) (Step, bool) {
	b := p.board()
	b.sumKnown = b.sumKnown || sumFound
	for cell, isFound := range found {
		if isFound {
			b.learn(cell)
		}
	}
	if b.isSolved() {
		return Step{}, false
	}
	return p.next(b), true
}

// Working returns the steps that solve the puzzle from the start.
func (p Puzzle) Working() (steps []Step) {
	for b := p.board(); !b.isSolved(); {
		step := p.next(b)
		b.learn(step.Cell)
		steps = append(steps, step)
	}
	return steps
}

func (p Puzzle) next(b *board) Step {
	if p.Misprint != nil && slices.Contains(b.blank, true) {
		return p.misprintStep(b)
	}
	d, ok := b.deduce(maxListedBlanks)
	if !ok {
		return p.solverStep(b)
	}
	return b.explain(d)
}

func (b *board) explain(d deduction) Step {
	step := Step{Reason: d.reason, Cell: d.cell}
	for _, line := range d.lines {
		clue := Clue{Line: magic.Lines(b.n)[line], Known: b.numbers(b.known(line))}
		if d.reason == Crossing {
			for _, way := range b.ways(line) {
				clue.Ways = append(clue.Ways, b.numbers(way))
			}
		}
		step.Clues = append(step.Clues, clue)
	}
	return step
}

func (p Puzzle) misprintStep(b *board) Step {
	n, wrong := b.n, slices.Index(b.blank, true)
	if b.sumKnown {
		return b.explain(deduction{OddLines, wrong, []int{wrong / n, n + wrong%n}})
	}
	printed := slices.Clone(p.Solution)
	printed[wrong] = *p.Misprint
	step := Step{Reason: MostRows, Cell: TheSum}
	for row := range n {
		step.Clues = append(step.Clues, Clue{Line: magic.Lines(n)[row], Known: printed[row*n : (row+1)*n]})
	}
	return step
}
