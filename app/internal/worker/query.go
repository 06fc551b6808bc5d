package worker

import "context"

// A Status says how far the work on an input has got.
type Status int

// The statuses.
const (
	Unasked Status = iota
	Running
	Done
	Cancelled
	Failed
)

// An Answer is what is known of a job's result.
type Answer[Out any] struct {
	Status Status
	// Value is the output once Done, and before that the last one given to [Task.Update].
	Value Out
	// Progress is the fraction last given to [Task.Progress].
	Progress float64
	// Err says why the job Failed.
	Err error
}

// A Query files a job's answer under the input that it is for, so that a stale one
// cannot show. A page calls Want or Drop in its Work, and For in its view. Keep it by
// address; the zero value has been asked nothing.
type Query[In comparable, Out any] struct {
	Placement
	query
}

// A Placement says where a query's job runs, and for how long.
type Placement struct {
	// OutlivesPage lets the job go on when the user leaves the page.
	OutlivesPage bool
	// Lane, unless 0, is a worker apart from the usual one, so that jobs can run side by side.
	Lane int
}

// Want has the job work on an input, and cancels its work on any other. Asking again
// changes nothing, even after Cancel or a failure. It returns the answer so far.
func (q *Query[In, Out]) Want(job *Job[In, Out], in In) Answer[Out] {
	q.want(job.definition, in, q.Placement)
	return q.For(in)
}

// For returns the answer to an input, which is Unasked unless that is the one last wanted.
func (q *Query[In, Out]) For(in In) (answer Answer[Out]) {
	if q.in == any(in) {
		answer.Status, answer.Progress, answer.Err = q.answer.Status, q.answer.Progress, q.answer.Err
		answer.Value, _ = q.answer.Value.(Out)
	}
	return answer
}

// A query is a [Query] without its types, so that the wasm has its code once and not for each job.
type query struct {
	job    *definition
	in     any
	answer Answer[any]
	run    *run
}

func (q *query) want(job *definition, in any, where Placement) {
	if q.answer.Status != Unasked && q.in == in {
		return
	}
	q.Drop()
	q.job, q.in, q.answer.Status = job, in, Running
	if job.quick == nil || !job.quick(in) {
		q.run = &run{Placement: where, receive: q.receive}
		q.run.start(job.name, encode(in))
	} else if out, err := job.run(&Task{Context: context.Background()}, in); err != nil {
		q.answer = Answer[any]{Status: Failed, Err: err}
	} else {
		q.answer = Answer[any]{Status: Done, Value: out}
	}
}

func (q *query) receive(m message) {
	switch m.kind {
	case kindProgress:
		q.answer.Progress = m.progress
	case kindUpdate:
		q.answer.Value = q.output(m)
	case kindDone:
		q.answer = Answer[any]{Status: Done, Value: q.output(m)}
	case kindFailed:
		q.answer.Status, q.answer.Err = Failed, m.err
	}
}

func (q *query) output(m message) any {
	out := m.decode(q.job.out)
	if q.job.join != nil && q.answer.Value != nil {
		return q.job.join(q.answer.Value, out)
	}
	return out
}

// Cancel stops the work at the user's wish.
func (q *query) Cancel() {
	if q.answer.Status == Running {
		q.run.cancel()
		q.answer.Status = Cancelled
	}
}

// Drop cancels and forgets, so that the next Want starts afresh.
func (q *query) Drop() {
	q.Cancel()
	*q = query{}
}

// Retry forgets that the work was cancelled or failed.
func (q *query) Retry() {
	if q.answer.Status == Cancelled || q.answer.Status == Failed {
		q.Drop()
	}
}
