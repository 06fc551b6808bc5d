package complete

import (
	"context"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A Step is a piece of working: it finds the sum, or fills cells. Its numbers are those of the way that is explained.
type Step struct {
	Rule Rule
	// Fills is empty if the step finds the sum.
	Fills []magic.Cell
	// Lines and Cells are what the rule reasons from.
	Lines []magic.Line
	Cells []magic.Cell
	// Times says how often each of Lines is added, or if negative subtracted, where they are combined.
	Times []int64
}

// A Rule is a kind of [Step].
type Rule string

// The rules that find the sum.
const (
	SumGiven     Rule = "sum-given"
	SumOfNumbers Rule = "sum-of-numbers" // the rows share the total of all the numbers
	SumOfLine    Rule = "sum-of-line"    // one line is full
	SumOfCentre  Rule = "sum-of-centre"  // a 3×3's sum is three times its centre
	SumOfLines   Rule = "sum-of-lines"   // adding and subtracting Lines cancels every blank
)

// The rules that fill cells.
const (
	LastInLine Rule = "last-in-line" // the line lacks only this cell
	Centre     Rule = "centre"       // a 3×3's centre is a third of its sum
	Crossing   Rule = "crossing"     // two lines share a blank, so their other cells agree; the cell is on the second
	Corner     Rule = "corner"       // a 3×3's corner is halfway between the two far edge Cells
	Between    Rule = "between"      // and its centre between two opposite Cells
	Quartet    Rule = "quartet"      // a 4×4's corners make the sum, as do its middle Cells
	Combined   Rule = "combined"     // adding and subtracting Lines cancels every other blank
	OnlyFit    Rule = "only-fit"     // no other number left lets the cell's Lines be finished
	Searched   Rule = "searched"     // no rule gets further, but the search found this
	Chosen     Rule = "chosen"       // with any numbers, these cells are free
)

// manyBlanks is past how many all that must be searched or chosen is one step.
const manyBlanks = 40

// Working returns steps that lead from the givens to a way that [Problem.Search] found, each
// by the simplest rule that applies. It stops early if ctx ends.
func (p Problem) Working(ctx context.Context, way grid.Square) (steps []Step) {
	t, _ := newTask(ctx, p)
	if t.err != nil {
		return nil
	}
	answer := boardOf(way)
	if p.Sum != nil {
		steps = append(steps, Step{Rule: SumGiven})
	} else if t.sum != nil {
		steps = append(steps, Step{Rule: SumOfNumbers})
	}
	for len(t.blanks()) > 0 && ctx.Err() == nil {
		step := t.nextStep()
		if len(step.Fills) == 0 {
			t.sum = t.filled(answer, 0)
		}
		for _, at := range step.Fills {
			cell := at.Row*t.n + at.Col
			t.write(cell, answer.values[cell])
			t.take(answer.values[cell])
		}
		steps = append(steps, step)
	}
	return steps
}

func (t *task) nextStep() Step {
	for _, rule := range []func() Step{t.fromLine, t.fromCentre, t.fromCrossing, t.fromHalfway, t.fromQuartet} {
		if step := rule(); step.Rule != "" {
			return step
		}
	}
	s := newSystem(t.board, t.sum != nil)
	if step := t.fromSystem(s); step.Rule != "" {
		return step
	}
	if step := t.fromFit(); step.Rule != "" {
		return step
	}
	return t.guess(s)
}

// guess fills a cell of the fullest line or, of many blanks, all that leave the lines to decide the rest.
func (t *task) guess(s *system) Step {
	step := Step{Rule: Searched}
	if t.numbers == Any {
		step.Rule = Chosen
	}
	if len(t.blanks()) > manyBlanks {
		free := slices.Clone(s.unknowns)
		for _, e := range s.solved {
			free[e.pivot] = theSum
		}
		slices.Reverse(free)
		step.Fills = t.cells(slices.DeleteFunc(free, func(cell int) bool { return cell == theSum })...)
		return step
	}
	var fewest []int
	for _, cells := range t.lines {
		blanks := t.blanksAmong(cells)
		if len(blanks) > 0 && (fewest == nil || len(blanks) < len(fewest)) {
			fewest = blanks
		}
	}
	step.Fills = t.cells(fewest[0])
	return step
}
