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
	Placement
	id      int
	receive func(message)
}

// largeAttachment is the size past which reading an input leaves the worker bloated.
const largeAttachment = 2 << 20

// A lane is one worker. All jobs share lane 0, unless they ask for a processor of their own.
type lane struct {
	thread
	// disposable is whether to end it once it is idle, which alone gives its memory back.
	disposable bool
}

var (
	newThread = newWebWorker
	lanes     = map[int]*lane{} // each from when a job needs it
	runs      = map[int]*run{}
	lastID    int
)

func (r *run) start(job string, input payload) {
	lastID++
	r.id = lastID
	runs[r.id] = r
	if lanes[r.Lane] == nil {
		lanes[r.Lane] = &lane{thread: newThread(r.Lane), disposable: r.Lane != 0}
	}
	if input.data != nil && input.data.Size() > largeAttachment {
		lanes[r.Lane].disposable = true
	}
	lanes[r.Lane].post(message{id: r.id, kind: kindStart, job: job, payload: input})
}

func (r *run) cancel() {
	if runs[r.id] != nil {
		lanes[r.Lane].post(message{id: r.id, kind: kindCancel})
		r.end()
	}
}

func (r *run) end() {
	delete(runs, r.id)
	releaseIfIdle(r.Lane)
}

func releaseIfIdle(number int) {
	for _, r := range runs {
		if r.Lane == number {
			return
		}
	}
	if lanes[number] != nil && lanes[number].disposable {
		release(number)
	}
}

func release(number int) {
	if lanes[number] != nil {
		lanes[number].terminate()
		delete(lanes, number)
	}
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

// failLane ends every run in a lane. The next one gets a new worker.
func failLane(number int, err error) {
	release(number)
	for id, r := range runs {
		if r.Lane == number {
			deliver(message{id: id, kind: kindFailed, err: err})
		}
	}
}

// LeavePage cancels the jobs of the page, and frees each worker once its others are done.
func LeavePage() {
	for _, r := range runs {
		if !r.OutlivesPage {
			r.cancel()
		}
	}
	for number, l := range lanes {
		l.disposable = true
		releaseIfIdle(number)
	}
}
