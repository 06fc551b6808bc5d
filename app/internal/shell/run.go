package shell

import (
	"runtime/debug"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A window is the shell in a browser.
type window struct {
	Shell
	history history
	retry   ui.Timer // of the history's waiting writes
	ready   bool
	title   string
	// focusByClick is whether a button has the focus only because it was clicked. Space then still plays.
	focusByClick bool
}

// Run takes over the document, and never returns.
func Run() {
	debug.SetGCPercent(400) // the heap is small, so by default nearly every key would pay for a collection
	html := ui.Document().Get("documentElement")
	page.Base = html.Get("dataset").Get("base").String()
	loadLanguages()
	w := &window{history: history{write: writeHistory, shown: address()}}
	w.open(address())
	ui.Listen(app.Window(), "popstate", w.moved)
	ui.Listen(app.Window(), "click", w.clicked)
	ui.Listen(app.Window(), "focusout", func(ui.Event) { w.focusByClick = false })
	ui.Listen(app.Window(), "keydown", w.key)
	for _, event := range []string{"pointerdown", "keydown", "wheel", "click", "input", "change"} {
		ui.Intercept(event, w.touched)
	}
	browser.OnFullscreenExit(w.stopPresenting)
	browser.OnPhoneChange(ui.Refresh)
	place, _ := ui.Find("body > .app")
	ui.Run(w, place)
}

// address returns the path and the query in the address bar.
func address() string {
	location := app.Window().Get("location")
	return location.Get("pathname").String() + location.Get("search").String()
}

func writeHistory(href string, push bool) bool {
	method := "replaceState"
	if push {
		method = "pushState"
	}
	return browser.Try(func() { app.Window().Get("history").Call(method, nil, "", href) })
}

func (w *window) open(href string) {
	path, query, _ := strings.Cut(href, "?")
	w.Open(strings.TrimPrefix(path+"/", page.Base), query)
	ui.Refresh()
}

func (w *window) moved(ui.Event) {
	if address() != w.history.shown { // or else only the fragment differs
		w.history.moved(address())
		w.open(address())
	}
}

// touched gives up the requests that the user has overtaken.
func (w *window) touched(ui.Event) {
	w.badLink.touched = true
	w.requests.Focus, w.requests.Reveal = "", ""
}

// clicked opens a link to one of our pages without loading the app again.
func (w *window) clicked(e ui.Event) {
	w.focusByClick = e.IsWithin("button") && e.JS.Get("detail").Int() > 0
	link, found := e.Within("a[href]:not([download], [target])")
	if !found || e.Command || e.Shift || e.Alt || e.Is("defaultPrevented") {
		return
	}
	href := link.JS.Call("getAttribute", "href").String()
	if path, _, _ := strings.Cut(href, "?"); strings.HasPrefix(path, page.Base) && strings.HasSuffix(path, "/") {
		e.PreventDefault()
		w.history.want(href, true)
		w.open(href)
	}
}

// Prepare implements [ui.Program]. The address is written before the DOM changes,
// because Chromium lays the page out for each write.
func (w *window) Prepare() {
	w.Shell.Prepare()
	w.showAddress()
}

// Rendered implements [ui.Program].
func (w *window) Rendered() {
	w.showTitle()
	if w.arriving && w.ready {
		focus("main")
		app.Window().Call("scrollTo", 0, 0)
	}
	if w.arriving && (w.badLink.active() || w.requests.Reveal == "") {
		w.requests.Reveal = ui.Hooked("error") // on a phone it may lie below the stage
	}
	w.arriving = false
	if focus(w.requests.Focus) {
		w.requests.Focus = ""
	}
	reveal(w.requests.Reveal)
	if !w.ready {
		w.ready = true
		app.Window().Get("loshu").Call("ready")
	}
}

func (w *window) showAddress() {
	if href := w.href(); href != "" {
		w.history.want(href, w.requests.Checkpoint)
		w.requests.Checkpoint = false
	}
	if w.history.flush(time.Now()) && !w.retry.Running() {
		w.retry.Start(writeInterval, func() {}) // the render that follows tries again
	}
}

func (w *window) showTitle() {
	html := ui.Document().Get("documentElement")
	// A translator changes the document's lang, so that is no guide to what was written last.
	if title := Routes[w.route].Title(); title != w.title {
		w.title = title
		html.Set("lang", msg.Language())
		ui.Document().Set("title", title)
	}
}

// unfolded finds an element, and opens the folds round it.
func unfolded(selector string) (ui.Element, bool) {
	if selector == "" {
		return ui.Element{}, false
	}
	element, found := ui.Find(selector)
	for found {
		fold := element.JS.Call("closest", "details:not([open])")
		if !fold.Truthy() {
			break
		}
		fold.Set("open", true)
	}
	return element, found
}

func focus(selector string) bool {
	element, found := unfolded(selector)
	if found {
		element.JS.Call("focus")
	}
	return found
}

func reveal(selector string) {
	if element, found := unfolded(selector); found {
		element.Reveal()
	}
}
