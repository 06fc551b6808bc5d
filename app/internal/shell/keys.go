package shell

import (
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// fields selects the controls that take typing.
const fields = "input:not([type=checkbox], [type=range]), select, textarea"

func (w *window) key(e ui.Event) {
	if w.share.open || e.Alt || e.Is("defaultPrevented") || e.Is("isComposing") {
		return
	}
	if e.Key == "Escape" && e.IsWithin(fields) { // the page's keys then work again
		ui.Blur()
		return
	}
	if !w.controlNeeds(e) && w.useKey(e) {
		e.PreventDefault()
		ui.Refresh()
	}
}

// useKey offers a key to the show and then to the page, and reports whether either used it.
func (s *Shell) useKey(e ui.Event) bool {
	if page.Presenting && s.showKey(e) {
		return true
	}
	keyer, ok := s.page.(page.Keyer)
	return ok && keyer.Key(e)
}

// controlNeeds reports whether a key belongs to the control that has the focus.
// A presenter's clicker never does, so it works wherever the focus was left.
func (w *window) controlNeeds(e ui.Event) bool {
	switch e.Key {
	case "PageUp", "PageDown":
		return e.IsWithin("textarea")
	case "Enter":
		return e.IsWithin("input, select, textarea, button, summary, a")
	case " ":
		return e.IsWithin("input:not([type=range]), select, textarea, summary") || e.IsWithin("button") && !w.focusByClick
	}
	return e.IsWithin(fields)
}
