package page

import "github.com/loshu-lab/loshu/app/internal/ui"

// Presenting is whether the shell is in presenter mode, where it asks for a page's Show in place of its View.
var Presenting bool

// A Presenter is a page that can be shown to a class, on a clicker alone.
type Presenter interface {
	// BeginShow is called when Present is pressed, to go to where a class should start.
	BeginShow()
	// Show changes nothing.
	Show() Show
}

// A Show is what the class sees, and what the clicker does next.
type Show struct {
	// Figure fills the screen but for the Words, which lie beside it, or below if it is Wide.
	Figure, Words *ui.Node
	Wide          bool
	// Forward does the next sensible thing and Back undoes it. Each is nil if there is none.
	Forward, Back func()
	// Place, unless "", says how far the show has got.
	Place string
	// Slide counts from 0 among so many Slides, in a show that has them.
	Slide, Slides int
	// Controls join the bar.
	Controls []*ui.Node
}
