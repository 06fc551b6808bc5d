package gallery

import (
	"math"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A wall shows the squares of order 4 that pass a filter, with one of them open.
type wall struct {
	state  *state
	search worker.Query[censusPlace, *census]
	census *census // nil until the search ends
	// landing is whether a link to a square has yet to scroll to it.
	landing bool
}

func (w *wall) work() {
	if w.census == nil {
		answer := w.search.Want(censusJob, inWorker)
		if answer.Status == worker.Failed {
			answer = w.search.Want(censusJob, onPage)
		}
		w.census = answer.Value
	}
	if w.census == nil {
		return
	}
	*w.state = w.state.settled(w.census)
	if w.landing {
		page.Reveal(frameSelector)
		w.landing = false
	}
}

func (w *wall) numbers() []int { return w.census.Numbers[w.state.filter] }

func (w *wall) open(place int) { *w.state = w.state.withPlace(w.census, place) }

func (w *wall) key(e ui.Event) bool {
	across := stripLength * int(math.Round(e.Element.Box().Width/e.Element.Child(0).Box().Width))
	at, last := w.state.place(w.census), len(w.numbers())-1
	targets := map[string]int{
		"ArrowLeft": at - 1, "ArrowRight": at + 1, "ArrowUp": at - across, "ArrowDown": at + across,
		"PageUp": max(at-5*across, 0), "PageDown": min(at+5*across, last), "Home": 0, "End": last,
	}
	if e.Key == "Enter" {
		page.Focus(".opened .button[href]")
		return true
	}
	target, moves := targets[e.Key]
	if moves {
		w.open(target)
		page.Reveal(frameSelector)
	}
	return moves
}

func (w *wall) click(e ui.Event) {
	strip, found := e.Within("[data-strip]")
	if !found {
		return
	}
	x, _ := e.Point()
	if share := (x - strip.Box().Left) / strip.Box().Width; share >= 0 && share < 1 {
		w.open(strip.Int("data-strip") + int(share*stripLength))
	}
}

func (w *wall) download() {
	name := "magic-squares-4.csv"
	if w.state.filter != 0 {
		name = "magic-squares-4-" + filterName(w.state.filter) + ".csv"
	}
	browser.Download(name, browser.NewFile(w.census.table(w.numbers(), widget.CSV()), "text/csv"))
}

func (w *wall) view() *ui.Node {
	if w.census == nil {
		return chapter("four", msg.T("gallery.searching"), ui.El("div.vacant"))
	}
	lead := msg.T("gallery.four.lead", w.census.Total, max(w.census.Milliseconds, 1), len(w.census.Squares))
	return chapter("four", lead, ui.Component(hall{w, w.state.filter, w.state.number}))
}

// A hall is the props of the filters, the wall and the open square.
type hall struct {
	*wall
	Filter, Number int
}

func (h hall) View() *ui.Node {
	download := widget.Button(widget.IconDownload, msg.T("gallery.download", len(h.numbers())), h.download).Hook("download-selection")
	return ui.El("div.stack",
		ui.El("div.filters", h.filtersView(), download),
		ui.With("p.note", h.about()).Attr("role", "status"),
		ui.El("div.hall", h.openedView(), h.listView()),
	)
}

func (h hall) filtersView() *ui.Node {
	choices := ui.El("div.row").Attr("role", "group").Label(msg.T("gallery.filter"))
	for i, p := range filters {
		name := msg.T("gallery.all")
		if p != "" {
			name = explain.Name(p)
		}
		choices.Add(widget.Button(widget.NoIcon, name, func() { *h.state = h.state.withFilter(h.census, i) }).
			Add(ui.Text(" "), ui.With("small", strconv.Itoa(len(h.census.Numbers[i])))).Bool("aria-pressed", i == h.Filter).Hook("filter-" + filterName(i)))
	}
	return choices
}

func (h hall) about() string {
	p := filters[h.Filter]
	if p == "" {
		return msg.T("gallery.lines")
	}
	about := msg.T("gallery.filtered", len(h.numbers()), explain.Name(p), explain.Meaning(p, 4))
	if p == magic.IsMostPerfect {
		return msg.Sentences(about, msg.T("gallery.same-48"))
	}
	return about
}

// listView is a list box in which only the open square is an element.
func (h hall) listView() *ui.Node {
	at, count := h.state.place(h.census), len(h.numbers())
	list := ui.El("div.wall").Attr("role", "listbox").Label(msg.T("gallery.wall")).Int("tabindex", 0).
		Attr("aria-activedescendant", frameID(h.numbers()[at])).
		Class("few", h.Filter != 0).Hook("wall").Int("data-count", count).OnKey(h.key).On("click", h.click)
	for first := 0; first < count; first += stripLength {
		s := strip{Census: h.census, Filter: h.Filter, First: first, Framed: -1}
		if at >= first && at < first+stripLength {
			s.Framed = at
		}
		list.Add(ui.Component(s))
	}
	return list
}

func (h hall) openedView() *ui.Node {
	at := h.state.place(h.census)
	number := h.numbers()[at]
	s, title := h.census.square(number), msg.T("gallery.number", number)
	step := func(icon widget.Icon, key string, to int) *ui.Node {
		return widget.Unavailable(widget.IconButton(icon, msg.T("gallery."+key), func() { h.open(to) }), to < 0 || to == len(h.numbers())).Hook(key)
	}
	return ui.El("div.opened",
		ui.El("div.heading", ui.With("h3", title).Attr("aria-live", "polite"), step(widget.IconBack, "previous", at-1), step(widget.IconForward, "next", at+1)),
		withMagicLine(s, title).View(), traits(s, explain.Diagnose(s)),
		actions(title, s, widget.ExportOf("magic-square-4-number-"+strconv.Itoa(number), s, func() widget.Square { return withMagicLine(s, title) })),
	).Hook("opened").Int("data-number", number)
}
