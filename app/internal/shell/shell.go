// Package shell is the frame round every page: the header, navigation, the
// language and the keyboard.
package shell

import (
	"net/url"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/page/check"
	"github.com/loshu-lab/loshu/app/internal/page/gallery"
	"github.com/loshu-lab/loshu/app/internal/page/practice"
	"github.com/loshu-lab/loshu/app/internal/page/puzzle"
	"github.com/loshu-lab/loshu/app/internal/page/squares"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
)

// A Route is a page and its place.
type Route struct {
	Path string
	name string
	open func() page.Page
}

// Routes lists the pages; the last one stands for every unknown path.
var Routes = []Route{
	{page.Squares, "squares", squares.New},
	{page.Puzzle, "puzzle", puzzle.New},
	{page.Check, "check", check.New},
	{page.Gallery, "gallery", gallery.New},
	{page.Practice, "practice", practice.New},
	{"404.html", "missing", func() page.Page { return missing{} }},
}

// Title returns the page's title for the browser's tab.
func (r Route) Title() string { return msg.T("title."+r.name) + " · Loshu" }

// A Shell shows one page at a time.
type Shell struct {
	route    int
	page     page.Page
	problem  msg.Text
	sharing  bool
	arriving bool // whether the next render is the first of a page
	ready    bool
	// focusByClick is whether a button has the focus only because it was clicked. Space then still plays.
	focusByClick bool
}

// Open shows the page for a path below the base, with the state in a query.
func (s *Shell) Open(path, query string) {
	link := page.ParseLink(query)
	s.useLanguage(link)
	route, path := 0, strings.Trim(strings.TrimSuffix(strings.Trim(path, "/"), "index.html"), "/")
	for route < len(Routes)-1 && strings.Trim(Routes[route].Path, "/") != path {
		route++
	}
	if s.page == nil || route != s.route {
		if closer, ok := s.page.(page.Closer); ok {
			closer.Close()
		}
		worker.Stop()
		s.route, s.page, s.arriving = route, Routes[route].open(), true
	}
	s.sharing = false
	s.page.Open(link)
}

func (s *Shell) useLanguage(link *page.Link) {
	s.problem = msg.Text{}
	asked := link.Get("lang")
	if code, _, _ := strings.Cut(strings.ToLower(asked), "-"); msg.Use(code) {
		page.Language = code
	} else if asked != "" {
		s.problem = msg.New("link.choice", page.Label("lang"), msg.Clip(asked), strings.Join(msg.Languages(), ", "))
	}
}

func (s *Shell) switchLanguage(code string) {
	msg.Use(code)
	page.Language, s.problem = code, msg.Text{}
	browser.Remember("lang", code)
}

// View implements [ui.Program].
func (s *Shell) View() *ui.Node {
	// Each page has a slot of its own, so that none inherits another's elements.
	slots := make([]*ui.Node, len(Routes))
	slots[s.route] = s.page.View()
	return ui.El("div.app",
		s.header(),
		ui.El("main", widget.Error(s.problem)).Add(slots...).Int("tabindex", -1),
		ui.El("div.asides", widget.ToastView(), ui.With("p.unseen", page.Announcement()).Attr("role", "status")),
		s.shareDialog(),
	)
}

func (s *Shell) header() *ui.Node {
	nav := ui.El("nav").Label(msg.T("nav.name"))
	for i, route := range Routes[:len(Routes)-1] {
		link := ui.With("a", msg.T("nav."+route.name)).Attr("href", page.Href(route.Path, nil))
		if i == s.route {
			link.Attr("aria-current", "page")
		}
		nav.Add(link)
	}
	var languages []widget.Option
	for _, code := range msg.Languages() {
		languages = append(languages, widget.Option{Value: code, Label: msg.Name(code)})
	}
	logo := ui.El("svg.logo", ui.El("rect").Attr("width", "24").Attr("height", "24").Attr("rx", "5"),
		ui.El("path").Attr("d", "M12 19l7-14L5 12V5l14 14v-7L5 19l7-14")).Attr("viewBox", "0 0 24 24").Bool("aria-hidden", true)
	return ui.El("header.masthead",
		ui.El("a.brand", logo, ui.Text("Loshu")).Attr("href", page.Href(page.Squares, nil)),
		nav,
		ui.El("div.tools",
			widget.Button(iconShare, msg.T("share.open"), func() { s.sharing = true }).Class("quiet", true).Hook("share"),
			widget.Select(languages, msg.Language(), s.switchLanguage).Label(msg.T("language.label")).Hook("language"),
		),
	)
}

// missing is the page for a path that has none.
type missing struct{}

func (missing) Open(*page.Link)  {}
func (missing) Link() url.Values { return nil }

func (missing) View() *ui.Node {
	return ui.El("div.prose.centred", ui.With("h1", msg.T("title.missing")), ui.With("p", msg.T("missing.text")),
		widget.LinkButton(widget.NoIcon, msg.T("missing.home"), page.Href(page.Squares, nil)).Class("primary", true))
}
