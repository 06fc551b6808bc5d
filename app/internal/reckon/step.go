package reckon

import (
	"math/big"
	"slices"
	"unicode"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Text returns a message or, for a multiplication square, its variant if it has one.
func Text(product bool, key string, args ...any) msg.Text {
	if product && msg.Has(key+".product") {
		key += ".product"
	}
	return msg.New(key, args...)
}

func (r Reckoner) word(key string, args ...any) string { return Text(r.Product, key, args...).String() }

// Step explains a step as a teacher would. The square is the one that it leads to.
func (r Reckoner) Step(step complete.Step) string {
	key, n := "working."+string(step.Rule), r.Square.Order()
	sum := r.Write(r.Sum())
	switch step.Rule {
	case complete.SumGiven:
		return r.word(key, sum)
	case complete.SumOfNumbers:
		return r.word(key, sum, n, r.Write(new(big.Rat).Mul(r.Sum(), big.NewRat(int64(n), 1))))
	case complete.SumOfLine:
		return r.word(key, LineSubject(step.Lines[0]), r.Equation(Cells(n, step.Lines[0])))
	case complete.SumOfCentre:
		return r.word(key, sum, r.operand(step.Cells))
	case complete.SumOfLines:
		return msg.Sentences(r.combination(step), r.word(key, sum, timesOver(step, func(magic.Line) bool { return true })))
	}
	at := step.Fills[0]
	value, place := r.Write(r.Total(step.Fills[:1])), widget.CellWithin(at)
	// others leaves out the cell that is filled, and any more.
	others := func(cells []magic.Cell, more ...magic.Cell) []magic.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c magic.Cell) bool { return c == at || slices.Contains(more, c) })
	}
	switch step.Rule {
	case complete.LastInLine:
		known := others(Cells(n, step.Lines[0]))
		return r.word(key, value, LineSubject(step.Lines[0]), r.list(known), r.less(msg.Number(sum.String()), known))
	case complete.Centre:
		return r.word(key, value, sum)
	case complete.Crossing:
		first, second := others(Cells(n, step.Lines[0]), step.Cells...), others(Cells(n, step.Lines[1]), step.Cells...)
		return r.word(key, value, ListLines(step.Lines), r.less(r.terms(first), second), place)
	case complete.Corner, complete.Between:
		return r.word(key, value, r.terms(step.Cells))
	case complete.Quartet:
		return r.word(key, value, r.less(msg.Number(sum.String()), others(step.Cells)))
	case complete.Combined:
		if len(step.Lines) > mostNamed {
			return msg.Sentences(r.combination(step), msg.T("working.combined-many", value, place))
		}
		cells, lines := timesOver(step, func(l magic.Line) bool { return l.Contains(n, at) }), timesOver(step, func(magic.Line) bool { return true })
		return msg.Sentences(r.combination(step), msg.T("working.combined", value, place, r.balance(at, cells, lines)))
	}
	if len(step.Fills) > 1 {
		return r.word(key+"-many", len(step.Fills))
	}
	return r.word(key, value, place)
}

// LineSubject names a line at the start of a sentence.
func LineSubject(l magic.Line) string {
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
func (r Reckoner) combination(step complete.Step) string {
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
		return r.word("working.add", msg.List(added))
	}
	return r.word("working.add-subtract", msg.List(added), msg.List(subtracted))
}

// ListLines names a few lines.
func ListLines(lines []magic.Line) string {
	var names []string
	for _, l := range lines[:min(len(lines), mostNamed)] {
		names = append(names, widget.LineWithin(l).String())
	}
	if len(lines) > mostNamed {
		names = append(names, msg.T("check.more", len(lines)-mostNamed))
	}
	return msg.List(names)
}
