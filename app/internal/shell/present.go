package shell

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

const iconPresent widget.Icon = "M3 5h18v11H3zM12 16v4M8 20h8"

// restingTime is how long the pointer rests before the bar fades.
const restingTime = 2500 * time.Millisecond

// readPresenting takes presenter mode from a link. A pupil's link is never presented.
func (s *Shell) readPresenting(link *page.Link) {
	_, can := s.page.(page.Presenter)
	page.Presenting = link.Flag("present") && can && link.Get("pupil") != "1"
	if page.Presenting {
		s.wakeBar()
	} else {
		browser.Fullscreen(false)
	}
}

// canPresent reports whether the header offers Present.
func (s *Shell) canPresent() bool {
	_, can := s.page.(page.Presenter)
	return can && !s.link.Has("pupil")
}

func (s *Shell) present() {
	page.Presenting = true
	s.page.(page.Presenter).BeginShow()
	s.wakeBar()
	browser.Fullscreen(true)
	page.Focus("main")
}

func (s *Shell) stopPresenting() {
	if page.Presenting {
		page.Presenting = false
		browser.Fullscreen(false)
		page.Focus(ui.Hooked("present"))
	}
}

// wakeBar shows the bar for a while, and reports whether it had faded.
func (s *Shell) wakeBar() (changed bool) {
	changed = !s.barAwake.Running()
	s.barAwake.Start(restingTime, func() {})
	return changed
}

// showKey takes the clicker's keys and Escape. The page is offered the rest.
func (s *Shell) showKey(e ui.Event) bool {
	if e.Key == "Escape" {
		s.stopPresenting()
		return true
	}
	used := widget.ClickerKey(s.page.(page.Presenter).Show(), e)
	if used && e.IsWithin(".show-bar") { // the focus would keep the bar in sight
		page.Focus("main")
	}
	return used
}

func (s *Shell) showView() *ui.Node {
	show, name := s.page.(page.Presenter).Show(), Routes[s.route].name
	bar := ui.El("div.show-bar",
		widget.Clicker(show, ui.When(show.Place != "", ui.With("span.note", show.Place).Hook("place"))),
		ui.El("div.own", show.Controls...),
		widget.Button(widget.IconCross, msg.T("show.leave"), s.stopPresenting).Class("quiet leave", true).Hook("leave"),
	).Attr("role", "group").Label(msg.T("show.controls")).Hook("show-bar")
	wake := func(ui.Event) bool { return s.wakeBar() }
	return ui.El("div.show."+name, ui.With("h1.unseen", msg.T("title."+name)), widget.Slide(show), bar).
		Class("resting", !s.barAwake.Running()).Handle("pointermove", wake)
}
