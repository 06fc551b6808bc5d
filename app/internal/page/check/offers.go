package check

import (
	"context"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/reckon"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Each offer here is another way to take the square, or nil if that is not likely to be meant.

func (f *findings) sumsView() *ui.Node {
	m := f.m
	if m.large != nil || m.report.Verdict == magic.Magic || !endsInSums(m.square) {
		return nil
	}
	drop := widget.Button(widget.NoIcon, msg.T("check.drop-sums"), func() {
		page.Focus(findingsSelector)
		f.stage.resize(m.sheet.order - 1)
	})
	return suggestion(msg.T("check.ends-in-sums"), drop.Class("primary", true).Hook("drop-sums"))
}

func (f *findings) operationView() *ui.Node {
	m, text, other := f.m, "", "multiply"
	switch {
	case m.large != nil || m.isMagic():
		return nil
	case m.multiplies() && m.report.Verdict == magic.Magic:
		text, other = msg.T("check.adds", m.report.Target), "add"
	case !m.multiplies() && m.report.Has(magic.IsMultiplicative):
		text = msg.T("check.multiplies", m.products().target)
	default:
		return nil
	}
	change := widget.Button(widget.NoIcon, msg.T("check."+other), func() {
		page.Focus(findingsSelector)
		m.changeRules(func(r *rules) { r.Product = !r.Product })
	})
	return suggestion(text, change.Class("primary", true).Hook(other))
}

func (f *findings) arrangeView() *ui.Node {
	m := f.m
	if m.large != nil || !m.origin.chosen().IsList || m.report.Blanks > 0 || m.isMagic() {
		return nil
	}
	arrange := widget.Button(widget.NoIcon, msg.T("check.arrange"), func() {
		list := form.List(m.cells)
		page.Checkpoint()
		m.replace(m.cleared())
		m.rules = rules{Numbers: complete.Listed, List: list, Product: m.rules.Product}
		m.arranged = list
		m.rulesForm.drop()
		m.completer.ask(forWays)
	})
	return suggestion(msg.T("check.is-list", len(m.sheet.cells)), arrange.Class("primary", true).Hook("arrange"))
}

// brokenRuleView warns of a magic square that has other numbers or another sum than the rules ask for.
func (f *findings) brokenRuleView() *ui.Node {
	m := f.m
	if !m.judged() || m.large != nil || !m.isMagic() {
		return nil
	}
	var sentences []string
	if m.rules.HasSum && reckon.Of(m.square, m.multiplies()).Sum().Cmp(reckon.Rat(m.rules.Sum)) != 0 {
		sentences = append(sentences, m.rules.word("check.other-sum", m.rules.Sum))
	}
	if m.rules.Numbers != "" && m.rules.Numbers != complete.Any {
		// With no blanks there is nothing to search, and a list that is refused names no number.
		result, _ := m.rules.problem(m.square).Search(context.Background(), 0, func(grid.Square) bool { return false })
		if o := result.Obstacle; o != nil && (o.Cause == complete.Outside || o.Cause == complete.Repeated) {
			sentences = append(sentences, msg.T("check.other-numbers", o.Value, widget.CellWithin(o.Cell)))
		}
	}
	return ui.When(sentences != nil, widget.Notice(widget.Caution, paragraph(sentences)).Hook("broken-rule"))
}

func suggestion(text string, buttons ...*ui.Node) *ui.Node {
	return ui.El("div.notice.mend", widget.IconHint.View(), ui.El("div", ui.With("p", text), widget.Row(buttons...)))
}
