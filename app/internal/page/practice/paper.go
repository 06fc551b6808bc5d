package practice

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// paper writes pages into the document, where they are both the preview and what
// is printed. A class set has some 40,000 elements, too many to compare at each
// render, so they go in as markup, a few pages between frames.
type paper struct {
	stale    bool // whether the pages must be written afresh
	pages    []func() *ui.Node
	language string
	written  int
	waiting  func() // cancels the wait for the next few pages
	unwatch  func()
}

const writingTime = 15 * time.Millisecond

// keepUp starts writing if the pages have changed. It is called after each render.
func (p *paper) keepUp(pages func() []func() *ui.Node) {
	if !p.stale && p.language == msg.Language() {
		return
	}
	p.close()
	*p = paper{pages: pages(), language: msg.Language()}
	p.unwatch = ui.Listen(app.Window(), "beforeprint", func(ui.Event) { p.write(time.Hour) })
	p.writeSome()
}

func (p *paper) writeSome() {
	if p.waiting = nil; p.write(writingTime) {
		p.waiting = ui.After(time.Millisecond, p.writeSome)
	}
}

// write replaces pages for about so long, and reports whether more remain.
// Replacing them one by one keeps the preview's place as a title is typed.
func (p *paper) write(limit time.Duration) (more bool) {
	holder, ok := ui.Find(".pages")
	if !ok {
		return false
	}
	old := holder.Get("children")
	for old.Length() > len(p.pages) {
		holder.Get("lastElementChild").Call("remove")
	}
	for start := time.Now(); p.written < len(p.pages) && time.Since(start) < limit; p.written++ {
		if markup := p.pages[p.written]().HTML(); p.written < old.Length() {
			old.Index(p.written).Set("outerHTML", markup)
		} else {
			holder.Call("insertAdjacentHTML", "beforeend", markup)
		}
	}
	return p.written < len(p.pages)
}

func (p *paper) close() {
	for _, stop := range []func(){p.waiting, p.unwatch} {
		if stop != nil {
			stop()
		}
	}
}
