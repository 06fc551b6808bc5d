// Package worker runs long jobs in a Web Worker, which is a second copy of the
// same wasm, so that the page stays responsive.
package worker

import (
	"encoding/json"

	"github.com/loshu-lab/loshu/app/internal/browser"
)

// A Job is a function that can run in the worker. Its input and output travel as
// JSON, but for an [Attachment]. An error keeps only its text, so a job returns
// whatever the user must be told as part of its output.
type Job[In comparable, Out any] struct {
	name  string
	run   func(*Task, In) (Out, error)
	quick func(In) bool
	join  func(sofar, more Out) Out
}

// Define registers a job. Call it from a package-level variable, so that the page
// and the worker both know it. Runs of one job never overlap; different jobs take
// turns whenever one calls [Task.Err].
func Define[In comparable, Out any](name string, run func(*Task, In) (Out, error)) *Job[In, Out] {
	definitions[name] = &definition{run: func(t *Task, input payload) (any, error) {
		var in In
		input.decode(&in)
		return run(t, in)
	}}
	return &Job[In, Out]{name: name, run: run}
}

// QuickIf has inputs that take well under 50 ms answered at once, on the page.
func (j *Job[In, Out]) QuickIf(quick func(In) bool) *Job[In, Out] {
	j.quick = quick
	return j
}

// JoinedBy lets each update and the output carry only what is new, for join to add to what came before.
func (j *Job[In, Out]) JoinedBy(join func(sofar, more Out) Out) *Job[In, Out] {
	j.join = join
	return j
}

// An Attachment, embedded in a job's input or output, takes data along that is too large for JSON.
type Attachment struct {
	Data *browser.Data `json:"-"`
}

func (a Attachment) attached() *browser.Data { return a.Data }

func (a *Attachment) attach(data *browser.Data) { a.Data = data }

// A payload is a value on its way between the page and the worker.
type payload struct {
	json string
	data *browser.Data
}

func encode(v any) payload {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err) // a job's types are fixed, so this is a bug
	}
	p := payload{json: string(text)}
	if holder, ok := v.(interface{ attached() *browser.Data }); ok {
		p.data = holder.attached()
	}
	return p
}

func (p payload) decode(into any) {
	if err := json.Unmarshal([]byte(p.json), into); err != nil {
		panic(err) // it comes from encode
	}
	if holder, ok := into.(interface{ attach(*browser.Data) }); ok {
		holder.attach(p.data)
	}
}
