package widget

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// browsingPause is how long a list waits for another key before it takes the option reached.
const browsingPause = 700 * time.Millisecond

// browsing is the state of the list that has the focus. On a closed list each arrow
// key is a change, though it only passes an option on the way to another.
var browsing struct {
	list    string // its hook, once a key has been pressed in it
	option  string
	pause   page.Timer
	choose  func()
	settled bool // whether it has taken an option since it got the focus
}

// Select returns a drop-down list with a test hook. Give it a name with [Labelled] or Label.
func Select(hook string, options []Option, value string, set func(string)) *ui.Node {
	shown := value
	if browsing.list == hook && browsing.pause.Running() {
		shown = browsing.option
	}
	list := ui.El("select").Value(shown).Hook(hook)
	for _, o := range options {
		list.Add(ui.With("option", o.Label).Attr("value", o.Value))
	}
	return list.
		Handle("keydown", func(e ui.Event) bool {
			if e.Key == "Escape" && browsing.pause.Running() {
				browse(value, value, set)
			}
			if e.Key == "Enter" || e.Key == "Escape" {
				return stopBrowsing(e)
			}
			browsing.list = hook
			return false
		}).
		On("change", func(e ui.Event) {
			if browsing.list == hook {
				browse(e.Text, value, set)
			} else {
				set(e.Text)
			}
		}).
		Handle("pointerdown", stopBrowsing).Handle("focusout", stopBrowsing)
}

func browse(option, current string, set func(string)) {
	browsing.option = option
	ui.RebuildAll() // the option is in no component's props
	browsing.choose = func() {
		ui.RebuildAll()
		if option == current {
			return
		}
		set(option)
		if browsing.settled { // Back then leads to what was there before the first key
			page.Amend()
		}
		browsing.settled = true
	}
	browsing.pause.Start(browsingPause, browsing.choose)
}

func stopBrowsing(ui.Event) (changed bool) {
	changed = browsing.pause.Running()
	if changed {
		browsing.pause.Stop()
		browsing.choose()
	}
	browsing.list, browsing.settled = "", false
	return changed
}

// Worded returns options whose labels are the messages with a prefix.
func Worded[Value ~string](prefix string, values []Value) (options []Option) {
	for _, value := range values {
		options = append(options, Option{Value: string(value), Label: msg.T(prefix + string(value))})
	}
	return options
}
