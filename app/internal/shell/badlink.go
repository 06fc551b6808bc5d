package shell

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

// A badLink is a link that its page could not take whole. The page shows what it could
// make of it, under a message that names the cause. The link stays in the address
// bar, to be corrected, until the user changes the state or closes the message.
type badLink struct {
	problem msg.Text
	values  url.Values
	// touched is whether the user has done anything since. Until then, a change of
	// state is the page's own doing: dealing a board, for one.
	touched bool
	state   string // the page's link while it was untouched
}

func (b *badLink) active() bool { return !b.problem.Empty() }

// follow lets the link go once the user has moved on from it.
func (b *badLink) follow(link url.Values, checkpoint bool) {
	switch {
	case !b.active() || link == nil:
	case !b.touched:
		b.state = page.Query(link)
	case checkpoint || b.state != page.Query(link):
		*b = badLink{}
	}
}

func (b *badLink) view() *ui.Node {
	if !b.active() {
		return nil
	}
	return widget.Dismissable(widget.Error(b.problem), func() {
		*b = badLink{}
		page.Focus("main")
	})
}
