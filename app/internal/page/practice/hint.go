package practice

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/reckon"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/worksheet"
)

// explain words a deduction in a few sentences, stopping short of its number.
func (p *posed) explain(h hint) []string {
	row, column := h.Cell/p.Order+1, h.Cell%p.Order+1
	switch h.Reason {
	case mistake:
		return []string{msg.T("practice.hint.mistake", row, column)}
	case worksheet.FullLine:
		return []string{msg.T("practice.hint.full-line", lineName(h.Clues[0]), p.terms(h.Clues[0].Known))}
	case worksheet.LastBlank:
		known := h.Clues[0].Known
		return []string{p.word("practice.hint.last", lineName(h.Clues[0]), msg.List(p.allShown(known)), p.less(p.shown(p.Sum), known))}
	case worksheet.SharedBlank:
		equation := p.terms(h.Clues[0].Known) + " = " + p.terms(h.Clues[1].Known, "?")
		return []string{
			msg.T("practice.hint.shared-blank", lineName(h.Clues[0]), widget.LineWithin(h.Clues[1].Line)),
			msg.T("practice.hint.balance", equation, row, column),
		}
	case worksheet.Crossing:
		return []string{p.explainWays(h.Clues[0]), p.explainWays(h.Clues[1]), msg.T("practice.hint.crossing", row, column)}
	case worksheet.MostRows:
		return []string{msg.T("practice.hint.most-rows", p.totals(h.Clues))}
	case worksheet.OddLines:
		known := h.Clues[0].Known
		return []string{p.explainOddLines(h.Step), msg.T("practice.hint.mend", p.terms(known), p.less(p.shown(p.Sum), known))}
	case worksheet.Solver:
		return []string{p.explainSolver(h.Step)}
	}
	return p.explainOptions(h, row, column)
}

func (p *posed) explainOptions(h hint, row, column int) (sentences []string) {
	for _, clue := range h.Clues {
		soFar, _ := p.total(clue.Known)
		need, _ := p.Sum.Sub(soFar)
		sentences = append(sentences, msg.T("practice.hint.needs", lineName(clue), p.shown(need), p.Order-len(clue.Known)))
	}
	options := msg.Either(p.allShown(h.Options))
	switch {
	case h.Reason == trial:
		return append(sentences, msg.T("practice.hint.trial", row, column, options))
	case len(h.Options) == 1:
		return append(sentences, msg.T("practice.hint.shared", row, column))
	}
	return append(sentences, msg.T("practice.hint.elimination", row, column, options))
}

func (p *posed) explainWays(clue worksheet.Clue) string {
	return p.word("practice.hint.ways", lineName(clue), p.shownTotal(clue.Ways[0]), p.ways(clue))
}

// ways writes "1 + 9 or 4 + 6".
func (p *posed) ways(clue worksheet.Clue) string {
	var ways []string
	for _, way := range clue.Ways {
		ways = append(ways, p.terms(way))
	}
	return msg.Either(ways)
}

// totals lists what some lines make.
func (p *posed) totals(clues []worksheet.Clue) string {
	var totals []string
	for _, clue := range clues {
		totals = append(totals, p.shownTotal(clue.Known))
	}
	return msg.List(totals)
}

func (p *posed) explainOddLines(step worksheet.Step) string {
	printed := append([]grid.Number{*p.Misprint}, step.Clues[0].Known...)
	return msg.T("practice.hint.odd-lines", step.Cell/p.Order+1, step.Cell%p.Order+1, p.shownTotal(printed), p.shown(p.Sum))
}

// explainSolver uses the checker's words, which go on to the number.
func (p *posed) explainSolver(step worksheet.Step) string {
	solution, _ := squareOf(p.Order, func(cell int) (grid.Number, bool) { return p.Solution[cell], true })
	return reckon.Reckoner{Square: solution, Product: p.Product, Notation: p.Notation}.Step(*step.Solver)
}

// working words a step for the key: briefly, and with its number.
func (p *posed) working(step worksheet.Step) string {
	if step.Reason == worksheet.Solver {
		return p.explainSolver(step)
	}
	first, found := step.Clues[0], p.shown(p.sought(step))
	line, sign := widget.LineName(first.Line), " − "
	if p.Product {
		sign = " ÷ "
	}
	subtraction := p.shown(p.Sum) + sign + "(" + p.terms(first.Known) + ") = " + found
	switch step.Reason {
	case worksheet.FullLine:
		return msg.T("practice.step", line, p.terms(first.Known)+" = "+found)
	case worksheet.SharedBlank:
		second := step.Clues[1]
		return msg.T("practice.step.shared-blank", reckon.LineSubject(first.Line), widget.LineWithin(second.Line), p.less(p.terms(first.Known), second.Known)+" = "+found)
	case worksheet.Crossing:
		second := step.Clues[1]
		return msg.T("practice.step.crossing", reckon.LineSubject(first.Line), p.ways(first), widget.LineWithin(second.Line), p.ways(second), found)
	case worksheet.MostRows:
		return msg.T("practice.step.most-rows", p.totals(step.Clues), found)
	case worksheet.OddLines:
		return msg.Sentences(p.explainOddLines(step), msg.T("practice.step", line, subtraction))
	}
	return msg.T("practice.step", line, subtraction)
}

// lines returns those that a hint speaks of.
func (h hint) lines() (lines []magic.Line) {
	if h.Solver != nil {
		return h.Solver.Lines
	}
	for _, clue := range h.Clues {
		lines = append(lines, clue.Line)
	}
	return lines
}

func lineName(clue worksheet.Clue) string {
	return msg.T("practice.line."+string(clue.Line.Kind), clue.Line.Index+1)
}
