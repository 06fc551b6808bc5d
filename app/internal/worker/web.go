package worker

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A webWorker is the page's end of a Web Worker.
type webWorker struct {
	js    app.Value
	stops []func()
}

func newWebWorker(lane int) thread {
	js := app.Window().Get("loshu").Call("startWorker")
	return &webWorker{js, []func(){
		ui.Listen(js, "message", func(e ui.Event) { deliver(readMessage(e)) }),
		ui.Listen(js, "error", func(e ui.Event) { failLane(lane, causeOf(e.JS.Get("message").String())) }),
	}}
}

// causeOf knows the words with which the worker's script reports that Go has died.
func causeOf(report string) error {
	switch {
	case strings.Contains(report, "loshu: out of memory"):
		return ErrOutOfMemory
	case strings.Contains(report, "loshu: crashed"):
		return ErrCrashed
	}
	return ErrNotLoaded
}

func (w *webWorker) post(m message) { w.js.Call("postMessage", m.fields()) }

func (w *webWorker) terminate() {
	for _, stop := range w.stops {
		stop()
	}
	w.js.Call("terminate")
}

func (m message) fields() map[string]any {
	fields := map[string]any{"id": m.id, "kind": m.kind, "job": m.job, "data": m.json, "progress": m.progress}
	if m.data != nil {
		fields["attachment"] = m.data.JS
	}
	if m.err != nil {
		fields["error"] = m.err.Error()
	}
	return fields
}

func readMessage(e ui.Event) message {
	fields := e.JS.Get("data")
	m := message{id: fields.Get("id").Int(), kind: fields.Get("kind").String(), job: fields.Get("job").String(), progress: fields.Get("progress").Float()}
	m.json = fields.Get("data").String()
	if attachment := fields.Get("attachment"); attachment.Truthy() {
		m.data = &browser.Data{JS: attachment}
	}
	if text := fields.Get("error"); text.Truthy() {
		m.err = errors.New(text.String())
		if text.String() == browser.ErrNoRoom.Error() {
			m.err = browser.ErrNoRoom
		}
	}
	return m
}

// Inside reports whether this copy of the wasm is the worker.
func Inside() bool { return app.Window().Get("WorkerGlobalScope").Truthy() }

// Serve runs the jobs that the page asks for, and never returns.
func Serve() {
	cancels := map[int]context.CancelFunc{}
	ui.Listen(app.Window(), "message", func(e ui.Event) {
		m := readMessage(e)
		if m.kind == kindCancel {
			if cancel, ok := cancels[m.id]; ok {
				cancel()
			}
			return
		}
		ctx, cancel := context.WithCancel(context.Background())
		cancels[m.id] = cancel
		go func() {
			defer delete(cancels, m.id)
			defer cancel()
			defer runtime.GC() // or the browser must keep every Blob and buffer that the job touched
			job := definitions[m.job]
			job.busy.Lock()
			defer job.busy.Unlock()
			job.perform(&Task{Context: ctx, id: m.id, send: sendToPage, yield: letMessagesIn}, m.payload)
		}()
	})
	select {}
}

// sendToPage hands an attached array over, where a copy would double the memory that it takes.
func sendToPage(m message) {
	moved := browser.Array()
	if m.data != nil && m.data.JS.Get("buffer").Truthy() {
		moved = browser.Array(m.data.JS.Get("buffer"))
	}
	app.Window().Call("postMessage", m.fields(), moved)
}

func letMessagesIn() {
	_, _ = browser.Await(app.Window().Call("nextTask")) // it never rejects
}
