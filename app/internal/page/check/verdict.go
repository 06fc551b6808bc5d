package check

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (r *report) verdict(more *ui.Node) *ui.Node {
	sums := ui.With("p", msg.T("check.sums."+string(r.Verdict), r.Target))
	numbers := r.aboutNumbers()
	if r.Verdict != magic.NotMagic && !r.Has(magic.IsNormal) {
		numbers = append([]string{msg.T("check.not-normal", r.Order*r.Order)}, numbers...)
	}
	// Equal sums are cheap when numbers repeat, so that gets no green tick.
	if r.Verdict == magic.Magic && !r.Has(magic.IsDistinct) {
		return widget.Notice(widget.Caution, ui.With("strong", msg.T("check.cheap")), sums, paragraph(numbers)).
			Hook("verdict").Attr("data-verdict", string(r.Verdict))
	}
	faults := ui.El("ul.faults")
	for _, f := range r.Wrong {
		faults.Add(ui.With("li", wordFault(f, widget.LineName(f.Line))))
	}
	if rest := r.WrongCount - len(r.Wrong); rest > 0 {
		faults.Add(ui.With("li", msg.T("check.more-lines", rest)))
	}
	return widget.Verdict(r.Verdict, ui.When(r.Rounded, ui.With("p", msg.T("check.rounded")).Hook("rounded")), sums, ui.When(r.WrongCount > 0, faults), paragraph(numbers), more)
}

func paragraph(sentences []string) *ui.Node {
	return ui.When(len(sentences) > 0, ui.With("p", msg.Sentences(sentences...)))
}
