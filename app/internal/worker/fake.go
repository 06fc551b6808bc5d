package worker

import (
	"context"
	"iter"
	"slices"
)

// A Fake stands in for the worker outside a browser. Its jobs move only when they
// are stepped, so a test decides what comes before a job's end and what after.
type Fake struct {
	runs []*fakeRun
	// Terminations counts how often the worker was ended, to give its memory back.
	Terminations int
}

// A fakeRun is a job that pauses at each message that it sends.
type fakeRun struct {
	id, lane int
	job      string
	next     func() (message, bool)
	stop     func()
}

// UseFake sends all jobs from now on to a new Fake.
func UseFake() *Fake {
	clear(lanes)
	clear(runs)
	f := &Fake{}
	newThread = func(lane int) thread { return fakeThread{f, lane} }
	return f
}

type fakeThread struct {
	*Fake
	lane int
}

func (f fakeThread) post(m message) {
	if m.kind == kindCancel {
		f.remove(m.id)
		return
	}
	next, stop := iter.Pull(func(yield func(message) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		send := func(sent message) {
			if ctx.Err() == nil && !yield(sent) {
				cancel()
			}
		}
		definitions[m.job].perform(&Task{Context: ctx, id: m.id, send: send}, m.payload)
	})
	f.runs = append(f.runs, &fakeRun{m.id, f.lane, m.job, next, stop})
}

func (f *Fake) remove(id int) {
	if i := slices.IndexFunc(f.runs, func(r *fakeRun) bool { return r.id == id }); i >= 0 {
		f.runs[i].stop()
		f.runs = slices.Delete(f.runs, i, i+1)
	}
}

func (f fakeThread) terminate() {
	f.Terminations++
	for _, r := range slices.Clone(f.runs) {
		if r.lane == f.lane {
			f.remove(r.id)
		}
	}
}

// Running returns the names of the jobs that have neither ended nor been cancelled, the oldest first.
func (f *Fake) Running() (jobs []string) {
	for _, r := range f.runs {
		jobs = append(jobs, r.job)
	}
	return jobs
}

// Step runs the oldest job up to its next message, which it delivers. It reports
// whether there was a job.
func (f *Fake) Step() bool {
	if len(f.runs) == 0 {
		return false
	}
	m, _ := f.runs[0].next() // a run that is listed has yet to send its last
	if m.kind == kindDone || m.kind == kindFailed {
		f.remove(m.id)
	}
	deliver(m)
	return true
}

// Fail has the oldest job's worker die, of one of this package's errors.
func (f *Fake) Fail(err error) { failLane(f.runs[0].lane, err) }
