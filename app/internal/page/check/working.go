package check

import (
	"math/big"
	"slices"
	"unicode"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/magic"
)

// caption words the working after so many steps.
func (c *completer) caption(steps int) string {
	switch steps {
	case 0:
		return msg.Sentences(msg.T("working.start"), c.meaning())
	case len(c.steps):
		return msg.Sentences(c.wordStep(steps), msg.T("lesson.done"))
	}
	return c.wordStep(steps)
}

// wordStep explains a step as a teacher would, with the numbers of the way that it leads to.
func (c *completer) wordStep(number int) string {
	step, rules, n := c.step(number), c.m.rules, c.m.sheet.order
	key, r := "working."+string(step.Rule), c.reckoner(c.way.square)
	sum := r.write(r.sum())
	switch step.Rule {
	case complete.SumGiven:
		return rules.word(key, sum)
	case complete.SumOfNumbers:
		return rules.word(key, sum, n, r.write(new(big.Rat).Mul(r.sum(), big.NewRat(int64(n), 1))))
	case complete.SumOfLine:
		return rules.word(key, lineSubject(step.Lines[0]), r.equation(cellsOf(n, step.Lines[0])))
	case complete.SumOfCentre:
		return rules.word(key, sum, r.operand(step.Cells))
	case complete.SumOfLines:
		return msg.Sentences(c.combination(step), rules.word(key, sum, timesOver(step, func(magic.Line) bool { return true })))
	}
	at := step.Fills[0]
	value, place := r.write(r.total(step.Fills[:1])), widget.CellWithin(at)
	// others leaves out the cell that is filled, and any more.
	others := func(cells []magic.Cell, more ...magic.Cell) []magic.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c magic.Cell) bool { return c == at || slices.Contains(more, c) })
	}
	switch step.Rule {
	case complete.LastInLine:
		known := others(cellsOf(n, step.Lines[0]))
		return rules.word(key, value, lineSubject(step.Lines[0]), r.list(known), r.less(msg.Number(sum.String()), known))
	case complete.Centre:
		return rules.word(key, value, sum)
	case complete.Crossing:
		first, second := others(cellsOf(n, step.Lines[0]), step.Cells...), others(cellsOf(n, step.Lines[1]), step.Cells...)
		return rules.word(key, value, listLines(step.Lines), r.less(r.terms(first), second), place)
	case complete.Corner, complete.Between:
		return rules.word(key, value, r.terms(step.Cells))
	case complete.Quartet:
		return rules.word(key, value, r.less(msg.Number(sum.String()), others(step.Cells)))
	case complete.Combined:
		if len(step.Lines) > mostNamed {
			return msg.Sentences(c.combination(step), msg.T("working.combined-many", value, place))
		}
		cells, lines := timesOver(step, func(l magic.Line) bool { return l.Contains(n, at) }), timesOver(step, func(magic.Line) bool { return true })
		return msg.Sentences(c.combination(step), msg.T("working.combined", value, place, r.balance(at, cells, lines)))
	}
	if len(step.Fills) > 1 {
		return rules.word(key+"-many", len(step.Fills))
	}
	return rules.word(key, value, place)
}

// lineSubject names a line at the start of a sentence.
func lineSubject(l magic.Line) string {
	name := []rune(widget.LineWithin(l).String())
	return string(unicode.ToUpper(name[0])) + string(name[1:])
}

// timesOver returns how often a step adds some of its lines, less how often it takes them away.
func timesOver(step complete.Step, counts func(magic.Line) bool) (times int64) {
	for i, line := range step.Lines {
		if counts(line) {
			times += step.Times[i]
		}
	}
	return times
}

// combination writes how a step's lines are added and subtracted, or multiplied and divided.
func (c *completer) combination(step complete.Step) string {
	if len(step.Lines) > mostNamed {
		return msg.T("working.many-lines", len(step.Lines))
	}
	var added, subtracted []string
	for i, line := range step.Lines {
		term, times := widget.LineWithin(line).String(), step.Times[i]
		if size := max(times, -times); size > 1 {
			term = msg.T("working.times", term, size)
		}
		if times > 0 {
			added = append(added, term)
		} else {
			subtracted = append(subtracted, term)
		}
	}
	if len(subtracted) == 0 {
		return c.m.rules.word("working.add", msg.List(added))
	}
	return c.m.rules.word("working.add-subtract", msg.List(added), msg.List(subtracted))
}
