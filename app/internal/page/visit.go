package page

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/worker"
)

var (
	visit   int
	onLeave []func()
)

// OnLeave has f called when the user leaves the page: to stop a listener, for one.
func OnLeave(f func()) { onLeave = append(onLeave, f) }

// Leave ends the visit to a page, with its listeners, timers and jobs.
func Leave() {
	for _, f := range onLeave {
		f()
	}
	visit, onLeave, requests, Presenting = visit+1, nil, Requests{}, false
	worker.LeavePage()
}

// A Timer is a [ui.Timer] that does nothing once the user has left the page.
type Timer struct{ ui.Timer }

// Start calls f after a delay and then renders the page. It forgets any earlier call.
func (t *Timer) Start(delay time.Duration, f func()) {
	started := visit
	t.Timer.Start(delay, func() {
		if visit == started {
			f()
		}
	})
}
