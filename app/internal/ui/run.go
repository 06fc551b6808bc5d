package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// InBrowser is false while the site is prerendered and in native tests, where
// JavaScript values do nothing.
const InBrowser = app.IsClient

// A Program is the whole interface.
type Program interface {
	// Prepare is called before each View, which must change nothing.
	Prepare()
	View() *Node
	// Rendered is called each time the DOM has come to match View.
	Rendered()
}

// root is the component that go-app routes to.
type root struct {
	app.Compo
	program    Program
	dispatcher app.ClientDispatcher
	mounted    *component
	stale      bool
}

var (
	running    *root
	patching   bool     // whether go-app is changing the DOM, which fires events that are not the user's
	afterPatch []func() // what waits for it to finish
)

// Run shows p in place of an element of the body, and never returns.
func Run(p Program, place Element) {
	// go-app replaces the body's first element, which may be an extension's.
	if body := Document().Get("body"); !body.Get("firstElementChild").Equal(place.JS) {
		body.Call("prepend", place.JS)
	}
	mendAddress()
	running = &root{program: p}
	app.RouteFunc(app.Window().URL().Path, func() app.Composer { return running })
	app.RunWhenOnBrowser()
}

// mendAddress takes out a stray % in the path or the fragment, at which go-app would panic.
func mendAddress() {
	if app.Window().URL() != nil {
		return
	}
	location := app.Window().Get("location")
	path := strings.ReplaceAll(location.Get("pathname").String(), "%", "%25")
	app.Window().Get("history").Call("replaceState", nil, "", location.Get("origin").String()+path+location.Get("search").String())
}

// OnMount implements [app.Mounter].
func (r *root) OnMount(ctx app.Context) {
	// go-app's router takes over every link, and misses Back after a pushState.
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	r.dispatcher = ctx.Dispatcher().(app.ClientDispatcher)
	Refresh()
}

// Render implements [app.Composer].
func (r *root) Render() app.UI {
	if r.mounted != nil && !patching { // go-app has seen the window resized, which changes no view
		return r.mounted
	}
	r.program.Prepare()
	next := &component{Props: ViewFunc(r.program.View), Epoch: epoch}
	if r.mounted == nil {
		r.mounted = next
	}
	return next
}

// Refresh renders the page again before control returns to the browser. Handlers
// of nodes, timers and jobs need not call it.
func Refresh() {
	r := running
	if r == nil || r.dispatcher == nil || r.stale {
		return
	}
	r.stale = true
	// Left alone, go-app would wait for its next tick, and a quick second click
	// would meet the handlers of the old state.
	r.dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { r.render() }})
}

func (r *root) render() {
	patching = true
	r.Update()
	r.dispatcher.Consume()
	r.dispatcher.Consume() // for the components that have just mounted
	patching, r.stale = false, false
	waiting := afterPatch
	afterPatch = nil
	for _, f := range waiting {
		f()
	}
	r.program.Rendered()
}
