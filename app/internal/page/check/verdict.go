package check

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

// example is Dürer's square with two cells swapped, which gives the page something to say.
const example = "16,3,2,13,5,10,7,8,9,6,11,12,4,15,14,1"

func (s *screen) verdictView() *ui.Node {
	r := s.report
	switch {
	case s.source.unread || !s.problem.Empty():
		return nil
	case r.Blanks == r.Order*r.Order:
		return widget.Notice(widget.Neutral, ui.With("p", msg.T("check.intro")),
			ui.El("p", ui.With("a", msg.T("check.example")).Attr("href", page.Href(page.Check, url.Values{"cells": {example}})).Hook("example")))
	case r.Blanks > 0:
		return widget.Notice(widget.Neutral, ui.With("p", msg.T("check.unfinished", r.Blanks)), paragraph(r.aboutNumbers())).Hook("unfinished")
	}
	var properties []string
	for _, p := range r.Properties {
		properties = append(properties, string(p))
	}
	return r.verdict(s.frenicleView()).Attr("data-properties", strings.Join(properties, " "))
}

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
	return widget.Verdict(r.Verdict, sums, ui.When(r.WrongCount > 0, faults), paragraph(numbers), more)
}

func paragraph(sentences []string) *ui.Node {
	return ui.When(len(sentences) > 0, ui.With("p", msg.Sentences(sentences...)))
}

func (s *screen) frenicleView() *ui.Node {
	if s.placing.Active() { // keeps the room, so that nothing jumps under a finger
		return ui.With("p.awaited", msg.T("check.frenicle", 888))
	}
	href := page.Href(page.Gallery, url.Values{"square": {strconv.Itoa(s.frenicle)}})
	return ui.When(s.frenicle > 0, ui.El("p", ui.With("a", msg.T("check.frenicle", s.frenicle)).Attr("href", href).Hook("frenicle")))
}

func (s *screen) mendView() *ui.Node {
	mend := s.report.Mend
	if s.source.unread || len(mend) == 0 {
		return nil
	}
	return suggestion(wordMend(mend),
		widget.Button(widget.NoIcon, msg.T("check.mend"), s.mend).Class("primary", true).Hook("mend"),
		ui.When(s.large != nil, widget.Button(widget.NoIcon, msg.T("check.find"), func() {
			s.chart.Show(mend[0].Cell)
			s.pointer.Point(mend[0].Cell)
		}).Hook("find")),
	)
}

func suggestion(text string, buttons ...*ui.Node) *ui.Node {
	return ui.El("div.notice.mend", widget.IconHint.View(), ui.El("div", ui.With("p", text), widget.Row(buttons...)))
}
