package check

import (
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/complete"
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

func (f *findings) productView() *ui.Node {
	m := f.m
	if m.large != nil || m.multiplies() || m.report.Verdict == magic.Magic || !m.report.Has(magic.IsMultiplicative) {
		return nil
	}
	multiply := widget.Button(widget.NoIcon, msg.T("check.multiply"), func() {
		page.Focus(findingsSelector)
		m.changeRules(func(r *rules) { r.Product = true })
	})
	return suggestion(msg.T("check.multiplies", m.products().target), multiply.Class("primary", true).Hook("multiply"))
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
		m.rulesForm.drop()
		m.completer.ask(forWays)
	})
	return suggestion(msg.T("check.is-list", len(m.sheet.cells)), arrange.Class("primary", true).Hook("arrange"))
}

// otherSumView warns of a magic square whose sum is not the one that was given.
func (f *findings) otherSumView() *ui.Node {
	m := f.m
	if !m.judged() || m.large != nil || !m.rules.HasSum || !m.isMagic() {
		return nil
	}
	sum := reckoner{m.square, m.multiplies()}.sum()
	return ui.When(sum.Cmp(fractionOf(m.rules.Sum)) != 0,
		widget.Notice(widget.Caution, ui.With("p", m.rules.word("check.other-sum", m.rules.Sum))).Hook("other-sum"))
}

func suggestion(text string, buttons ...*ui.Node) *ui.Node {
	return ui.El("div.notice.mend", widget.IconHint.View(), ui.El("div", ui.With("p", text), widget.Row(buttons...)))
}
