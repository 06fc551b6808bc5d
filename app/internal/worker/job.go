// Package worker runs long jobs in a Web Worker, which is a second copy of the
// same wasm, so that the page stays responsive.
package worker

import (
	"encoding/json"
	"reflect"

	"github.com/loshu-lab/loshu/app/internal/browser"
)

// A Job is a function that can run in the worker. Its input and output travel as
// JSON, but for an [Attachment]. An error keeps only its text, so a job returns
// whatever the user must be told as part of its output.
type Job[In comparable, Out any] struct{ definition *definition }

// Define registers a job. Call it from a package-level variable, so that the page
// and the worker both know it. Runs of one job never overlap; different jobs take
// turns whenever one calls [Task.Err].
func Define[In comparable, Out any](name string, run func(*Task, In) (Out, error)) *Job[In, Out] {
	definitions[name] = &definition{name: name, in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](),
		run: func(t *Task, in any) (any, error) { return run(t, in.(In)) }}
	return &Job[In, Out]{definitions[name]}
}

// QuickIf has inputs that take well under 50 ms answered at once, on the page.
func (j *Job[In, Out]) QuickIf(quick func(In) bool) *Job[In, Out] {
	j.definition.quick = func(in any) bool { return quick(in.(In)) }
	return j
}

// JoinedBy lets each update and the output carry only what is new, for join to add to what came before.
func (j *Job[In, Out]) JoinedBy(join func(sofar, more Out) Out) *Job[In, Out] {
	j.definition.join = func(sofar, more any) any { return join(sofar.(Out), more.(Out)) }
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

func (p payload) decode(t reflect.Type) any {
	value := reflect.New(t)
	into := value.Interface()
	if err := json.Unmarshal([]byte(p.json), into); err != nil {
		panic(err) // it comes from encode
	}
	if holder, ok := into.(interface{ attach(*browser.Data) }); ok {
		holder.attach(p.data)
	}
	return value.Elem().Interface()
}
