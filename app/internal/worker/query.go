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
	// OutlivesPage lets the job go on when the user leaves the page.
	OutlivesPage bool
	// Lane, unless 0, is a worker apart from the usual one, so that jobs can run side by side.
	Lane int

	in     In
	answer Answer[Out]
	run    *run
	join   func(sofar, more Out) Out
}

// Want has the job work on an input, and cancels its work on any other. Asking again
// changes nothing, even after Cancel or a failure. It returns the answer so far.
func (q *Query[In, Out]) Want(job *Job[In, Out], in In) Answer[Out] {
	if q.answer.Status != Unasked && q.in == in {
		return q.answer
	}
	q.Drop()
	q.in, q.answer.Status = in, Running
	if job.quick == nil || !job.quick(in) {
		q.join = job.join
		q.run = &run{lane: q.Lane, outlivesPage: q.OutlivesPage, receive: q.receive}
		q.run.start(job.name, encode(in))
	} else if out, err := job.run(&Task{Context: context.Background()}, in); err != nil {
		q.answer = Answer[Out]{Status: Failed, Err: err}
	} else {
		q.answer = Answer[Out]{Status: Done, Value: out}
	}
	return q.answer
}

func (q *Query[In, Out]) receive(m message) {
	switch m.kind {
	case kindProgress:
		q.answer.Progress = m.progress
	case kindUpdate:
		q.answer.Value = q.output(m)
	case kindDone:
		q.answer = Answer[Out]{Status: Done, Value: q.output(m)}
	case kindFailed:
		q.answer.Status, q.answer.Err = Failed, m.err
	}
}

func (q *Query[In, Out]) output(m message) (out Out) {
	m.decode(&out)
	if q.join != nil {
		return q.join(q.answer.Value, out)
	}
	return out
}

// For returns the answer to an input, which is Unasked unless that is the one last wanted.
func (q *Query[In, Out]) For(in In) Answer[Out] {
	if q.in != in {
		return Answer[Out]{}
	}
	return q.answer
}

// Cancel stops the work at the user's wish.
func (q *Query[In, Out]) Cancel() {
	if q.answer.Status == Running {
		q.run.cancel()
		q.answer.Status = Cancelled
	}
}

// Drop cancels and forgets, so that the next Want starts afresh.
func (q *Query[In, Out]) Drop() {
	q.Cancel()
	*q = Query[In, Out]{OutlivesPage: q.OutlivesPage, Lane: q.Lane}
}

// Retry forgets that the work was cancelled or failed.
func (q *Query[In, Out]) Retry() {
	if q.answer.Status == Cancelled || q.answer.Status == Failed {
		q.Drop()
	}
}
