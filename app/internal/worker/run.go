package worker

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/ui"
)

// The ways in which the worker itself fails, ending every job in it.
var (
	ErrNotLoaded   = errors.New("the worker could not be loaded")
	ErrOutOfMemory = errors.New("the worker ran out of memory")
	ErrCrashed     = errors.New("the worker crashed")
)

// The kinds of message between the page and the worker.
const (
	kindStart    = "start"
	kindCancel   = "cancel"
	kindProgress = "progress"
	kindUpdate   = "update"
	kindDone     = "done"
	kindFailed   = "failed"
)

// A message passes between the page and the worker, about one run.
type message struct {
	id        int
	kind, job string
	payload
	progress float64
	err      error
}

// A thread is where jobs run: a Web Worker, or a [Fake].
type thread interface {
	post(message)
	terminate()
}

// A run is a started job, as the page sees it.
type run struct {
	id           int
	outlivesPage bool
	receive      func(message)
}

// largeAttachment is the size past which reading an input leaves the worker bloated.
const largeAttachment = 2 << 20

var (
	newThread = newWebWorker
	current   thread // nil until a job needs one
	// bloated is whether the worker's memory has grown, which only ending it gives back.
	bloated bool
	runs    = map[int]*run{}
	lastID  int
)

func start(job string, input payload, outlivesPage bool, receive func(message)) *run {
	lastID++
	r := &run{lastID, outlivesPage, receive}
	runs[r.id] = r
	if current == nil {
		current = newThread()
	}
	if input.data != nil && input.data.Size() > largeAttachment {
		bloated = true
	}
	current.post(message{id: r.id, kind: kindStart, job: job, payload: input})
	return r
}

func (r *run) cancel() {
	if runs[r.id] != nil {
		current.post(message{id: r.id, kind: kindCancel})
		r.end()
	}
}

func (r *run) end() {
	delete(runs, r.id)
	if bloated && len(runs) == 0 {
		release()
	}
}

func release() {
	if current != nil {
		current.terminate()
	}
	current, bloated = nil, false
}

// deliver passes a message from the worker to its run, unless that was cancelled.
func deliver(m message) {
	r := runs[m.id]
	if r == nil {
		return
	}
	if m.kind == kindDone || m.kind == kindFailed {
		r.end()
	}
	r.receive(m)
	ui.Refresh()
}

// failAll ends every run. The next one gets a new worker.
func failAll(err error) {
	release()
	for id := range runs {
		deliver(message{id: id, kind: kindFailed, err: err})
	}
}

// LeavePage cancels the jobs of the page, and frees the worker once the others are done.
func LeavePage() {
	bloated = true
	for _, r := range runs {
		if !r.outlivesPage {
			r.cancel()
		}
	}
	if len(runs) == 0 {
		release()
	}
}
