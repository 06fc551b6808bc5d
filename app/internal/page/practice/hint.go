package practice

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
)

// explain words a deduction in a few sentences, stopping short of its number.
func (a *attempt) explain(h exercise.Hint) []string {
	row, column := h.Cell/a.Order+1, h.Cell%a.Order+1
	switch h.Reason {
	case exercise.Mistake:
		return []string{msg.T("practice.hint.mistake", row, column)}
	case exercise.LastBlank:
		clue := h.Clues[0]
		difference := a.scale.shownSum() + "\u00a0−\u00a0" + msg.Operand(msg.Numeral(a.scale.text(a.scale.total(clue.Known))))
		return []string{msg.T("practice.hint.last", lineName(clue), msg.List(a.scale.allShown(clue.Known)), difference)}
	case exercise.Crossing:
		return []string{a.explainWays(h.Clues[0]), a.explainWays(h.Clues[1]), msg.T("practice.hint.crossing", row, column)}
	}
	var sentences []string
	for _, clue := range h.Clues {
		need, _ := a.scale.sum.Sub(a.scale.total(clue.Known))
		sentences = append(sentences, msg.T("practice.hint.needs", lineName(clue), msg.Numeral(a.scale.text(need)), a.Order-len(clue.Known)))
	}
	options := msg.Either(a.scale.allShown(h.Options))
	switch {
	case h.Reason == exercise.Trial:
		return append(sentences, msg.T("practice.hint.trial", row, column, options))
	case len(h.Options) == 1:
		return append(sentences, msg.T("practice.hint.shared", row, column))
	}
	return append(sentences, msg.T("practice.hint.elimination", row, column, options))
}

func (a *attempt) explainWays(clue exercise.Clue) string {
	var ways []string
	for _, way := range clue.Ways {
		terms := widget.Terms(len(way), func(i int) string { return a.scale.shown(way[i]) })
		ways = append(ways, strings.ReplaceAll(terms, " ", "\u00a0"))
	}
	return msg.T("practice.hint.ways", lineName(clue), msg.Numeral(a.scale.text(a.scale.total(clue.Ways[0]))), msg.Either(ways))
}

func lineName(clue exercise.Clue) string {
	return msg.T("practice.line."+string(clue.Line.Kind), clue.Line.Index+1)
}

func (s scale) total(ranks []int) (sum grid.Number) {
	for _, rank := range ranks {
		sum, _ = sum.Add(s.terms[rank-1])
	}
	return sum
}
