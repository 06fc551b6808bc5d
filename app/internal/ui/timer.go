package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Timer calls a function after a delay. Keep it by address; the zero value is stopped.
type Timer struct {
	fire     func()
	id       app.Value
	callback app.Func
}

// waitingTimers stands in for the clock outside a browser.
var waitingTimers []*Timer

// Start calls f after a delay and then renders the page. It forgets any earlier call.
func (t *Timer) Start(delay time.Duration, f func()) {
	t.Stop()
	t.fire = f
	if !InBrowser {
		waitingTimers = append(waitingTimers, t)
		return
	}
	t.callback = app.FuncOf(func(app.Value, []app.Value) any {
		t.Stop()
		f()
		Refresh()
		return nil
	})
	t.id = app.Window().Call("setTimeout", t.callback, delay.Milliseconds())
}

// Stop forgets the call, if it is still to come.
func (t *Timer) Stop() {
	if InBrowser && t.Running() {
		app.Window().Call("clearTimeout", t.id)
		t.callback.Release()
	}
	t.fire = nil
}

// Running reports whether the call is still to come.
func (t *Timer) Running() bool { return t.fire != nil }

// FireTimers lets every delay pass, for a test without a browser.
func FireTimers() {
	due := waitingTimers
	waitingTimers = nil
	for _, t := range due {
		if f := t.fire; f != nil {
			t.Stop()
			f()
		}
	}
}
