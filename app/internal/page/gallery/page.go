// Package gallery is the page of famous squares, and of all those of orders 3 and 4.
package gallery

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type screen struct {
	plates   []plate
	patterns []pattern
	three    grid.Square // the one square of order 3, of which the search finds
	threes   int         // so many positions
	step     int         // of patterns, from 1
	player   widget.Player
	wall     wall
	problem  msg.Text
	search   *worker.Run
	landing  bool // whether a link to the wall has yet to scroll there
}

// New returns the page.
func New() page.Page {
	plates := newPlates()
	threes, standard := magic.Census(3)
	return &screen{plates: plates, patterns: findPatterns(plates[0].square), three: standard[0], threes: threes}
}

// Open implements [page.Page].
func (s *screen) Open(l *page.Link) {
	s.player.Pause()
	s.step = int(l.Whole("step", 0, 0, int64(len(s.patterns))))
	names := []string{"all"}
	for _, p := range filters[1:] {
		names = append(names, string(p))
	}
	s.wall.filter = slices.Index(names, l.Choice("filter", names...))
	s.wall.number = int(l.Whole("square", 0, 1, families))
	s.problem = l.Problem
	if s.search != nil {
		s.wall.hang()
		s.wall.reveal = false // Back, or a link within the page, chooses where to scroll
		return
	}
	s.landing = s.problem.Empty() && (s.wall.filter != 0 || s.wall.number != 0)
	s.search = censusJob.Start(4, worker.Hooks[census]{Done: func(c census, err error) {
		if err != nil {
			c = takeCensus() // short enough to do here
		}
		s.wall.census = &c
		s.wall.hang()
		s.wall.reveal = s.wall.reveal && s.landing
	}})
}

// Link implements [page.Page].
func (s *screen) Link() url.Values {
	values := url.Values{}
	if s.step != 0 {
		values.Set("step", strconv.Itoa(s.step))
	}
	if s.wall.filter != 0 {
		values.Set("filter", string(filters[s.wall.filter]))
	}
	if s.wall.number != 0 {
		values.Set("square", strconv.Itoa(s.wall.number))
	}
	return values
}

// Key implements [page.Keyer]. The keys scroll this long page, except that those
// a clicker sends step through Dürer's patterns while they are in view.
func (s *screen) Key(e ui.Event) bool {
	lesson, _ := ui.Find(".lesson .mount")
	box := lesson.Call("getBoundingClientRect")
	inView := box.Get("top").Float() >= 0 && box.Get("bottom").Float() <= app.Window().Get("innerHeight").Float()
	_, focused := e.Within(".lesson")
	switch e.Key() {
	case "ArrowLeft", "ArrowRight", "PageUp", "PageDown":
		focused = focused || inView
	}
	return focused && s.player.Key(e)
}

// Rendered implements [page.Painter].
func (s *screen) Rendered() {
	if s.landing {
		s.landing = s.wall.census == nil
		section, _ := ui.Find("#four")
		section.Call("scrollIntoView")
	}
	s.wall.rendered()
}

// Close implements [page.Closer].
func (s *screen) Close() { s.player.Pause() }

// View implements [page.Page].
func (s *screen) View() *ui.Node {
	contents := ui.El("nav").Label(msg.T("gallery.contents"))
	for _, id := range []string{"famous", "three", "four", "beyond"} {
		contents.Add(ui.With("a", msg.T("gallery."+id+".short")).Attr("href", "#"+id))
	}
	plates := ui.El("div.plates", s.durerView())
	for _, p := range s.plates[1:] {
		plates.Add(p.view())
	}
	return ui.El("div.gallery",
		ui.El("header", ui.With("h1", msg.T("title.gallery")), contents),
		widget.Error(s.problem),
		ui.El("section", ui.With("h2.unseen", msg.T("gallery.famous.short")), plates).Attr("id", "famous"),
		s.threeView(), s.fourView(), beyondView(),
	)
}

func chapter(id, lead string, content ...*ui.Node) *ui.Node {
	return ui.El("section.chapter", ui.With("h2", msg.T("gallery."+id)), ui.With("p.lead", lead)).Add(content...).Attr("id", id)
}

// threeView shows the one square that the search finds, in its eight positions.
func (s *screen) threeView() *ui.Node {
	list := ui.El("ul.eight")
	for y := range magic.Symmetry(8) {
		units := make([]int64, 9)
		for i := range units {
			to := y.Apply(3, magic.Cell{Row: i / 3, Col: i % 3})
			units[3*to.Row+to.Col] = s.three.Units(i/3, i%3)
		}
		turned, _ := grid.New(3, 1, units) // the cells are small
		name := msg.T("gallery.symmetry-" + strconv.Itoa(int(y)))
		square := figure(turned, name, nil)
		square.Layers = []*ui.Node{widget.Path("magic-line", explain.Rising(turned))}
		list.Add(ui.El("li", square.View(), ui.With("a", name).Attr("href", explain.Href(turned, ""))).Hook("order-3"))
	}
	return chapter("three", msg.T("gallery.three.lead", s.threes), list)
}

func (s *screen) fourView() *ui.Node {
	c := s.wall.census
	if c == nil {
		return chapter("four", msg.T("gallery.searching"), ui.El("div.vacant"))
	}
	return chapter("four", msg.T("gallery.four.lead", c.Total, max(c.Milliseconds, 1), len(c.Squares)), s.wall.view())
}

func beyondView() *ui.Node {
	counts := ui.El("dl.counts")
	for i, count := range []string{"1", "880", "275305224", "17753889197660635632"} {
		counts.Add(ui.El("div", ui.With("dt", msg.T("gallery.order", i+3)), ui.With("dd", msg.Number(count))))
	}
	return chapter("beyond", msg.T("gallery.beyond.lead"), counts, ui.With("p.lead", msg.T("gallery.beyond.more")))
}
