package gallery

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

// The wall is made of strips of thumbnails, each one SVG path, which wrap like words.
// That takes 330 elements, where a button for each square would take 2,640.
const (
	stripLength = 8
	tileSide    = 8 // in the units of a path
	stripBox    = "0 0 64 8"
	families    = 880
)

// A wall shows the squares of order 4 that pass a filter, with one of them open.
type wall struct {
	census *census // nil until the search ends
	filter int     // an index of filters
	number int     // of the open square, or 0 for the first that passes
	paths  []string
	reveal bool // whether to scroll to the open square's thumbnail
}

func (w *wall) numbers() []int { return w.census.Numbers[w.filter] }

// place returns where the open square hangs.
func (w *wall) place() int { return max(slices.Index(w.numbers(), w.number), 0) }

// hang draws the thumbnails. A square that was asked for outranks a filter that it fails.
func (w *wall) hang() {
	if w.census == nil {
		return
	}
	if w.number != 0 && !slices.Contains(w.numbers(), w.number) {
		w.filter = 0
	}
	w.paths, w.reveal = w.census.strips(w.numbers()), w.number != 0
}

func (w *wall) setFilter(filter int) {
	if w.filter = filter; !slices.Contains(w.numbers(), w.number) {
		w.number = 0
	}
	w.hang()
	w.reveal = false // the page stays where the filters are
}

func (w *wall) open(place int) {
	if place >= 0 && place < len(w.numbers()) {
		w.number = w.numbers()[place]
	}
}

func (w *wall) key(e ui.Event) {
	across := stripLength * int(math.Round(e.Element.Get("clientWidth").Float()/e.Element.Get("firstElementChild").Get("clientWidth").Float()))
	at, last := w.place(), len(w.numbers())-1
	switch e.Key() {
	case "ArrowLeft":
		at--
	case "ArrowRight":
		at++
	case "ArrowUp":
		at -= across
	case "ArrowDown":
		at += across
	case "PageUp":
		at = max(at-5*across, 0)
	case "PageDown":
		at = min(at+5*across, last)
	case "Home":
		at = 0
	case "End":
		at = last
	case "Enter":
		ui.Focus(".opened .button[href]")
	default:
		return
	}
	e.PreventDefault()
	w.open(at)
	w.reveal = true
}

func (w *wall) click(e ui.Event) {
	if strip, ok := e.Within("[data-strip]"); ok {
		box := strip.Call("getBoundingClientRect")
		share := (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
		first, _ := strconv.Atoi(strip.Call("getAttribute", "data-strip").String())
		if share >= 0 && share < 1 {
			w.open(first + int(share*stripLength))
		}
	}
}

func (w *wall) rendered() {
	if w.reveal && ui.Reveal(".wall .frame") {
		w.reveal = false
	}
}

func (w *wall) download() {
	name := "magic-squares-4.csv"
	if p := filters[w.filter]; p != "" {
		name = "magic-squares-4-" + string(p) + ".csv"
	}
	browser.Download(name, browser.Blob(w.census.table(w.numbers(), explain.CSV()), "text/csv"))
}

func (w *wall) view() *ui.Node {
	choices := ui.El("div.row").Attr("role", "group").Label(msg.T("gallery.filter"))
	for i, p := range filters {
		name, hook := msg.T("gallery.all"), "all"
		if p != "" {
			name, hook = explain.Name(p), string(p)
		}
		choices.Add(widget.Button(widget.NoIcon, name, func() { w.setFilter(i) }).
			Add(ui.Text(" "), ui.With("small", strconv.Itoa(len(w.census.Numbers[i])))).Bool("aria-pressed", i == w.filter).Hook("filter-" + hook))
	}
	about := msg.T("gallery.lines")
	if p := filters[w.filter]; p != "" {
		about = msg.T("gallery.filtered", len(w.numbers()), explain.Name(p), explain.Meaning(p, 4))
		if p == magic.IsMostPerfect {
			about = msg.Sentences(about, msg.T("gallery.same-48"))
		}
	}
	return ui.El("div.stack",
		ui.El("div.filters", choices, widget.Button(widget.IconDownload, msg.T("gallery.download", len(w.numbers())), w.download).Hook("download-selection")),
		ui.With("p.note", about).Attr("role", "status"),
		ui.El("div.hall", w.openedView(), w.listView()),
	)
}

// listView is a list box in which only the open square is an element.
func (w *wall) listView() *ui.Node {
	at := w.place()
	number := w.numbers()[at]
	id := "square-" + strconv.Itoa(number)
	list := ui.El("div.wall").Attr("role", "listbox").Label(msg.T("gallery.wall")).Int("tabindex", 0).Attr("aria-activedescendant", id).
		Class("few", w.filter != 0).Hook("wall").Int("data-count", len(w.numbers())).On("keydown", w.key).On("click", w.click)
	for i, path := range w.paths {
		strip := ui.El("div", ui.El("svg", ui.El("path").Attr("d", path)).Attr("viewBox", stripBox).Bool("aria-hidden", true)).Int("data-strip", i*stripLength)
		if i == at/stripLength {
			cells := strings.Join(explain.Values(w.census.square(number)), " ")
			strip.Add(ui.El("div.frame").Attr("id", id).Attr("role", "option").Bool("aria-selected", true).Var("--i", float64(at%stripLength)).
				Int("aria-posinset", at+1).Int("aria-setsize", len(w.numbers())).Label(msg.T("gallery.number", number) + ": " + cells))
		}
		list.Add(strip)
	}
	return list
}

func (w *wall) openedView() *ui.Node {
	at := w.place()
	number := w.numbers()[at]
	s, title := w.census.square(number), msg.T("gallery.number", number)
	square := figure(s, title, nil)
	square.Layers = []*ui.Node{widget.Path("magic-line", explain.Rising(s))}
	step := func(icon widget.Icon, key string, to int) *ui.Node {
		return widget.Unavailable(widget.IconButton(icon, msg.T("gallery."+key), func() { w.open(to) }), to < 0 || to == len(w.numbers())).Hook(key)
	}
	return ui.El("div.opened",
		ui.El("div.heading", ui.With("h3", title).Attr("aria-live", "polite"), step(widget.IconBack, "previous", at-1), step(widget.IconForward, "next", at+1)),
		square.View(), traits(s, explain.Diagnose(s)), checkerLink(s, title),
	).Hook("opened").Int("data-number", number)
}
