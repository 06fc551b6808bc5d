package complete

import (
	"cmp"
	"slices"

	"github.com/loshu-lab/loshu/engine/magic"
)

// Each rule here returns a step, or the zero Step if it does not apply.

func (t *task) fromLine() Step {
	for line, cells := range t.lines {
		switch blanks := t.countBlanks(cells); {
		case blanks == 0 && t.sum == nil:
			return Step{Rule: SumOfLine, Lines: t.named(line)}
		case blanks == 1 && t.sum != nil:
			return Step{Rule: LastInLine, Lines: t.named(line), Fills: t.cells(t.blanksAmong(cells)...)}
		}
	}
	return Step{}
}

func (t *task) fromCentre() Step {
	switch {
	case t.n != 3:
	case t.sum == nil && !t.isBlank[centre]:
		return Step{Rule: SumOfCentre, Cells: t.cells(centre)}
	case t.sum != nil && t.isBlank[centre]:
		return Step{Rule: Centre, Fills: t.cells(centre)}
	}
	return Step{}
}

// fromCrossing does without the sum, with which the first line would simply be finished.
func (t *task) fromCrossing() Step {
	for first, cells := range t.lines {
		shared := t.blanksAmong(cells)
		if len(shared) != 1 {
			continue
		}
		for second, others := range t.lines {
			blanks := t.blanksAmong(others)
			if i := slices.Index(blanks, shared[0]); i >= 0 && len(blanks) == 2 {
				return Step{Rule: Crossing, Lines: t.named(first, second), Cells: t.cells(shared[0]), Fills: t.cells(blanks[1-i])}
			}
		}
	}
	return Step{}
}

func (t *task) fromHalfway() Step {
	for _, c := range [][3]int{{centre, 0, 8}, {centre, 1, 7}, {centre, 2, 6}, {centre, 3, 5}, {0, 5, 7}, {2, 3, 7}, {6, 1, 5}, {8, 1, 3}} {
		if t.n != 3 || !t.isBlank[c[0]] || t.countBlanks(c[1:]) > 0 {
			continue
		}
		step := Step{Rule: Corner, Fills: t.cells(c[0]), Cells: t.cells(c[1:]...)}
		if c[0] == centre {
			step.Rule = Between
		}
		return step
	}
	return Step{}
}

func (t *task) fromQuartet() Step {
	for _, four := range [][]int{{0, 3, 12, 15}, {5, 6, 9, 10}} {
		if t.n == 4 && t.sum != nil && t.countBlanks(four) == 1 {
			return Step{Rule: Quartet, Fills: t.cells(t.blanksAmong(four)...), Cells: t.cells(four...)}
		}
	}
	return Step{}
}

// fromSystem takes what the fewest lines decide.
func (t *task) fromSystem(s *system) Step {
	deciding := s.deciding()
	if len(deciding) == 0 {
		return Step{}
	}
	e := deciding[0]
	step := Step{Rule: SumOfLines, Lines: t.named(e.lines()...)}
	// The sign leaves a positive multiple of the sum, or of the cell.
	sign := -int64(cmp.Compare(e.factors[e.pivot], 0))
	if cell := s.unknowns[e.pivot]; cell != theSum {
		step.Rule, step.Fills, sign = Combined, t.cells(cell), -sign
	}
	for _, line := range e.lines() {
		step.Times = append(step.Times, sign*e.weights[line])
	}
	return step
}

func (t *task) fromFit() Step {
	numbers := t.unused(t.list)
	if t.sum == nil || len(numbers) == 0 || len(numbers) > fewNumbers {
		return Step{}
	}
	p := t.puzzle(numbers, t.sum)
	for blank, cell := range t.blanks() {
		var fitting []int64
		for i, weight := range p.Numbers {
			others, fits := slices.Delete(slices.Clone(p.Numbers), i, i+1), true
			for line, blanks := range p.Lines {
				fits = fits && (!slices.Contains(blanks, blank) || canMake(*p.Sum-p.Filled[line]-weight, len(blanks)-1, others))
			}
			if fits {
				fitting = append(fitting, weight)
			}
		}
		if len(slices.Compact(fitting)) == 1 {
			return Step{Rule: OnlyFit, Fills: t.cells(cell), Lines: magic.LinesThrough(t.n, t.at(cell))}
		}
	}
	return Step{}
}
