package lessons

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

func listView() *ui.Node {
	cards := ui.El("ol.cards")
	for _, l := range listedLessons() {
		link := ui.With("a", l.word("title")).Attr("href", stateAt(l, 0).href()).Hook("lesson-link")
		cards.Add(ui.El("li.card", coverView(l),
			ui.El("div", ui.El("h2", link), ui.With("p.note", l.audience()), ui.With("p", l.word("about")))))
	}
	return ui.El("div.stack.list", ui.With("h1", msg.T("title.lessons")), ui.With("p", msg.T("lessons.intro")), cards)
}

func coverView(l *lesson) *ui.Node {
	return ui.El("div.cover", newFigure(l.cover, l.cover.presetDials(), nil).view()).Bool("aria-hidden", true)
}
