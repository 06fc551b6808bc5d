package check

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (p *screen) BeginShow() {
	if m := &p.model; m.held == nothingHeld && m.report.Blanks == 0 && !m.touring() {
		m.held = sumsHeld
	}
}

func (p *screen) Show() page.Show {
	m := &p.model
	var show page.Show
	switch {
	case !m.judged() || !m.problem.Empty():
		show.Words = widget.Caption(msg.First(p.stage.problem(), m.problem).String())
	case m.touring():
		show = m.playerShow()
	case m.report.Blanks > 0:
		show = m.completer.show()
	default:
		show = p.findings.show()
	}
	show.Figure = p.stage.subject()
	return show
}

func (m *model) playerShow() page.Show {
	show := page.Show{Words: widget.Caption(m.playerCaption()), Place: m.player.Place(), Controls: []*ui.Node{m.player.PlayButton()}}
	show.Forward, show.Back = m.player.Moves()
	return show
}

// show asks about the blanks, and then goes through the working.
func (c *completer) show() page.Show {
	m := c.m
	switch {
	case m.large != nil:
		return page.Show{Words: widget.Caption(m.rules.word("check.unfinished", m.report.Blanks))}
	case m.finish.asked != forWays || !m.finish.working:
		return page.Show{Words: widget.Caption(msg.T("check.ask.blanks")), Forward: c.startWorking}
	}
	show := page.Show{Words: widget.Caption(c.showNews())}
	if m.playing() {
		show = m.playerShow()
	}
	if show.Back == nil {
		show.Back = func() { m.finish = finish{} }
	}
	return show
}

func (c *completer) startWorking() {
	c.ask(forWays)
	c.m.finish = c.m.finish.withWorking(true)
}

// showNews says why there is no working to step through, or none yet.
func (c *completer) showNews() string {
	if problem := msg.First(c.found.Value.Problem, widget.Failure(c.failure)); !problem.Empty() {
		return problem.String()
	}
	if c.found.Status == worker.Unasked {
		return msg.T("complete.waiting")
	}
	return c.headline()
}

// show gives the square, then its sums, then the verdict, and then mends it.
func (f *findings) show() page.Show {
	m := f.m
	var show page.Show
	if m.held != sumsHeld {
		show.Back = func() { m.held++ }
	}
	if m.held != nothingHeld {
		show.Words, show.Forward = widget.Caption(m.held.question()), func() { m.held-- }
		return show
	}
	if f.mended == m.subject {
		show.Back = m.undo
	}
	if len(m.report.Mend) > 0 && !m.multiplies() && m.large == nil {
		show.Forward = f.mend
	}
	verdict, words := m.verdictInBrief()
	show.Words = ui.El("div", widget.Caption(words)).Hook("verdict").Attr("data-verdict", string(verdict))
	return show
}

// verdictInBrief words the verdict in the two or three sentences that a class can read.
func (m *model) verdictInBrief() (magic.Verdict, string) {
	r := m.report
	if m.multiplies() {
		return m.products().verdict, msg.T("verdict." + string(m.products().verdict))
	}
	title, reasons := msg.T("verdict."+string(r.Verdict)), r.aboutNumbers()
	switch {
	case len(r.Mend) > 0:
		reasons = []string{wordMend(r.Mend)}
	case r.Verdict == magic.NotMagic:
		reasons = []string{msg.T("check.wrong-lines", r.WrongCount, r.Target)}
	default:
		reasons = slices.Insert(reasons, 0, msg.T("check.sums."+string(r.Verdict), r.Target))
	}
	if r.Verdict == magic.Magic && !r.Has(magic.IsDistinct) {
		title = msg.T("check.cheap")
	}
	return r.Verdict, msg.T("check.in-brief", title, msg.Sentences(reasons...))
}
