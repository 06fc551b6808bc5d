package worker

import (
	"context"
	"reflect"
	"sync"
	"time"
)

const (
	yieldEvery  = 25 * time.Millisecond
	reportEvery = 100 * time.Millisecond
)

// A definition is a [Job] without its types.
type definition struct {
	name    string
	in, out reflect.Type
	run     func(*Task, any) (any, error)
	quick   func(in any) bool
	join    func(sofar, more any) any
	busy    sync.Mutex // in the worker
}

var definitions = map[string]*definition{}

func (d *definition) perform(t *Task, input payload) {
	if t.Err() != nil {
		return
	}
	if out, err := d.run(t, input.decode(d.in)); err != nil {
		t.send(message{id: t.id, kind: kindFailed, err: err})
	} else {
		t.send(message{id: t.id, kind: kindDone, payload: encode(out)})
	}
}

// A Task is a started job, as the job sees it. It is the job's context.
type Task struct {
	context.Context

	id                int
	send              func(message) // nil for a quick job, which has no one to tell
	yield             func()
	yielded, reported time.Time
}

// Err reports whether the run was cancelled. A worker hears nothing while it
// computes, so now and then this pauses to let messages in.
func (t *Task) Err() error {
	if t.yield != nil && time.Since(t.yielded) > yieldEvery {
		t.yield()
		t.yielded = time.Now()
	}
	return t.Context.Err()
}

// Due reports, about ten times a second, that it is time to tell the page something.
func (t *Task) Due() bool {
	due := t.send != nil && time.Since(t.reported) > reportEvery
	if due {
		t.reported = time.Now()
	}
	return due
}

// Progress tells the page what fraction is done. It is cheap enough to call often.
func (t *Task) Progress(fraction float64) {
	if t.Due() {
		t.send(message{id: t.id, kind: kindProgress, progress: fraction})
	}
}

// Update sends the page an interim output, of the job's output type.
func (t *Task) Update(out any) {
	if t.send != nil {
		t.send(message{id: t.id, kind: kindUpdate, payload: encode(out)})
	}
}
