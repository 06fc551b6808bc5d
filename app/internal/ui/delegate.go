package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Elements carry references to their handlers and controls in these attributes.
const (
	handlerPrefix    = "data-on-"
	controlAttribute = "data-control"
)

var delegated = map[string]bool{}

// delegate listens once, on the document, for all handlers of an event. go-app's
// own handlers are compared by their code, so closures in them go stale.
func delegate(event string) {
	if delegated[event] {
		return
	}
	delegated[event] = true
	listen(Document(), event, true, func(e Event) { dispatch(event, e) })
}

func dispatch(event string, e Event) {
	attribute := handlerPrefix + event
	element, found := e.Within("[" + attribute + "]")
	if patching || !found || !e.Is("bubbles") && !element.JS.Equal(e.JS.Get("target")) {
		return
	}
	if event == "click" && lastClick.isRepeatedOnOtherWords(e, element) {
		return
	}
	if event == "input" || event == "change" {
		restoreControl(e.JS.Get("target"))
	}
	e.Element = element
	if c, i := dereference(element.JS, attribute); c != nil && c.handlers[i].handle(e) {
		Refresh()
	}
}

// restoreControl has an input show its state after the next render, which skips its
// component if the state turns down what was typed.
func restoreControl(input app.Value) {
	afterPatch = append(afterPatch, func() {
		if c, i := dereference(input, controlAttribute); c != nil && input.Get("isConnected").Truthy() {
			c.controls[i]()
		}
	})
}

// A buttonClick is where a button was, and what it said, when it was clicked.
type buttonClick struct {
	box   Box
	words string
}

var lastClick buttonClick

// isRepeatedOnOtherWords reports whether a click is the second of a double click
// whose first has put something else in the button's place, unread as yet.
func (c *buttonClick) isRepeatedOnOtherWords(e Event, target Element) bool {
	if e.JS.Get("detail").Int() > 1 {
		return c.box.Contains(e.Point()) && c.words != target.JS.Get("textContent").String()
	}
	*c = buttonClick{}
	if target.JS.Call("matches", "button").Truthy() {
		*c = buttonClick{target.Box(), target.JS.Get("textContent").String()}
	}
	return false
}
