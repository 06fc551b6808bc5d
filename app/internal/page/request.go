package page

import "github.com/loshu-lab/loshu/app/internal/ui"

// Requests are what the shell is to do once the page has been rendered.
type Requests struct {
	Checkpoint, Amend, Arrive bool
	Focus, Reveal             string
}

var (
	requests     Requests
	announcement string
)

// TakeRequests returns the requests made since it was last called.
func TakeRequests() Requests {
	taken := requests
	requests = Requests{}
	return taken
}

// Checkpoint makes the change now being handled a new entry in the history, which
// Back undoes. Other changes replace the current entry.
func Checkpoint() { requests.Checkpoint = true }

// Amend overrules Checkpoint, for a change that only corrects the last one.
func Amend() { requests.Amend = true }

// Arrive treats the change as a new page: the focus and the scrolling start from the top.
func Arrive() { requests.Arrive = true }

// Focus gives the keyboard's focus to the first element that matches a CSS selector,
// as soon as there is one.
func Focus(selector string) {
	requests.Focus = selector
	ui.Refresh()
}

// Reveal unfolds and scrolls to the first element that matches a CSS selector, as soon
// as there is one, and keeps it in view until the user does something else.
func Reveal(selector string) { requests.Reveal = selector }

// Announce has screen readers say something that no live region on the page says.
func Announce(text string) {
	if text == announcement {
		text += "\u00a0" // only a change is read out
	}
	announcement = text
}

// Announcement returns the last text given to [Announce].
func Announcement() string { return announcement }
