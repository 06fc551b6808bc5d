package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// lastToEnd is where an element keeps that one of its animations. To ask the browser would make it work out styles.
const lastToEnd = "loshuAnimation"

// Animate passes through some CSS transforms, on top of any animation that is under way.
func (e Element) Animate(duration time.Duration, easing string, transforms ...any) {
	composite, left := "replace", 0.0 // the only kind that browsers run off the main thread
	if last := e.JS.Get(lastToEnd); last.Truthy() && last.Get("playState").String() == "running" {
		composite, left = "add", last.Get("lasts").Float()-last.Get("currentTime").Float()
	}
	animation := e.JS.Call("animate",
		map[string]any{"transform": app.Window().Get("Array").Call("of", transforms...)},
		map[string]any{"duration": duration.Milliseconds(), "easing": easing, "composite": composite})
	if float64(duration.Milliseconds()) >= left {
		animation.Set("lasts", duration.Milliseconds())
		e.JS.Set(lastToEnd, animation)
	}
}

// FinishAnimations brings those of the element to their end at once.
func (e Element) FinishAnimations() {
	running := e.JS.Call("getAnimations")
	for i := range running.Length() {
		running.Index(i).Call("finish")
	}
}

// SetStyle sets a CSS property, or clears it for "". A render that changes the element's style clears it too.
func (e Element) SetStyle(property, value string) {
	e.JS.Get("style").Call("setProperty", property, value)
}

// SetFlag adds or removes an attribute that no view sets.
func (e Element) SetFlag(attribute string, on bool) { e.JS.Call("toggleAttribute", attribute, on) }

// Is reports whether two values stand for one element.
func (e Element) Is(other Element) bool { return other.JS != nil && e.JS.Equal(other.JS) }

// Listen is [Listen] on the element.
func (e Element) Listen(event string, handle func(Event)) (stop func()) {
	return Listen(e.JS, event, handle)
}

// Number returns a numeric property of the event, such as "button" or "timeStamp".
func (e Event) Number(property string) float64 { return e.JS.Get(property).Float() }

// ScrollBy scrolls the window down by some pixels.
func ScrollBy(pixels float64) { app.Window().Call("scrollBy", 0, pixels) }
