package widget

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// Slide lays out a show's figure and words so that they fill the height that they are given.
func Slide(show page.Show) *ui.Node {
	slide := ui.El("div.slide", ui.El("div", ui.El("div.figure", show.Figure), ui.El("div.speech", show.Words))).Class("wide", show.Wide)
	if show.Slides > 0 {
		slide.Hook("slide").Int("data-slide", show.Slide).Int("data-slides", show.Slides)
	}
	return slide
}

// Clicker returns the buttons that do what a clicker does, with something between them.
func Clicker(show page.Show, between *ui.Node) *ui.Node {
	return ui.El("div.clicker",
		Unavailable(IconButton(IconBack, msg.T("player.back"), show.Back), show.Back == nil).Hook("step-back"),
		between,
		Unavailable(IconButton(IconForward, msg.T("player.forward"), show.Forward), show.Forward == nil).Class("primary", true).Hook("step-forward"),
	)
}

// ClickerKey moves a show on or back, and reports whether the key is one of those that clickers send.
// The arrows are left to a figure that has the focus.
func ClickerKey(show page.Show, e ui.Event) bool {
	var move func()
	switch {
	case e.Command, e.Key != "PageDown" && e.Key != "PageUp" && e.IsWithin(".figure"):
		return false
	case e.Key == "PageDown", e.Key == "ArrowRight", e.Key == "ArrowDown":
		move = show.Forward
	case e.Key == "PageUp", e.Key == "ArrowLeft", e.Key == "ArrowUp":
		move = show.Back
	default:
		return false
	}
	if move != nil {
		move()
	}
	return true
}
