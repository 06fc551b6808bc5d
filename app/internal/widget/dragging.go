package widget

import (
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// all returns a function that calls several.
func all(stops ...func()) func() {
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// A watch is the listeners on an element in which things are dragged. Browsers let a
// touch be kept from scrolling only by a listener that was there before it began.
type watch struct{ stop func() }

// replace takes listeners in place of the last. Leaving the page ends the drag, and stops them.
func (w *watch) replace(endDrag func(), stops ...func()) {
	if w.stop == nil {
		page.OnLeave(func() {
			endDrag()
			w.stop()
		})
	} else {
		w.stop()
	}
	w.stop = all(stops...)
}

// followPointer follows one that is down until stop is called. A key or a second finger calls the drag off.
func followPointer(moved, released func(ui.Event), abandon func()) (stop func()) {
	callOff := func(ui.Event) { abandon() }
	return all(
		ui.Intercept("pointermove", moved),
		ui.Intercept("pointerup", released),
		ui.Intercept("pointercancel", callOff),
		ui.Intercept("pointerdown", callOff),
		ui.Intercept("keydown", callOff),
	)
}
