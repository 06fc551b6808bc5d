// Package browser wraps the browser's services: files, the clipboard and storage.
// Each works over plain HTTP and with site data blocked.
package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Try calls f, and reports false if it threw a JavaScript exception.
func Try(f func()) (ok bool) {
	defer func() {
		if r := recover(); r != nil && !isException(r) {
			panic(r)
		}
	}()
	f()
	return true
}

// isException recognises syscall/js.Error, which native builds cannot name.
func isException(r any) bool {
	_, ok := r.(interface {
		error
		Truthy() bool
	})
	return ok
}

// Then calls done when a promise settles.
func Then(promise app.Value, done func(app.Value, error)) {
	var resolved, rejected app.Func
	settle := func(value app.Value, err error) {
		resolved.Release()
		rejected.Release()
		done(value, err)
	}
	resolved = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settle(args[0], nil)
		return nil
	})
	rejected = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settle(nil, errors.New(app.Window().Call("String", args[0]).String()))
		return nil
	})
	promise.Call("then", resolved, rejected)
}

// Await waits for a promise. It would deadlock in an event handler: it is for jobs.
func Await(promise app.Value) (value app.Value, err error) {
	settled := make(chan struct{})
	Then(promise, func(v app.Value, e error) {
		value, err = v, e
		close(settled)
	})
	<-settled
	return value, err
}

// Array returns a JavaScript array. go-app panics when given a Go slice of values.
func Array(items ...any) app.Value { return app.Window().Get("Array").Call("of", items...) }

// Bytes copies data into a Uint8Array.
func Bytes(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}
