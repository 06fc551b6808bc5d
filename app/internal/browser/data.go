package browser

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// How much of a file passes through the wasm's memory at a time, read and written.
const (
	readSize  = 1 << 20
	writeSize = 4 << 20
)

// ErrNoRoom says that the browser could not keep a file that was written.
var ErrNoRoom = errors.New("no room for the file")

// Data is bytes that the browser holds: a file, or an array. The wasm's own memory
// never shrinks, whereas the browser can free these.
type Data struct {
	// JS is a Blob or a Uint8Array.
	JS app.Value
	// bytes stands in for it outside a browser.
	bytes []byte
}

// NewFile returns a file that holds text.
func NewFile(text, mediaType string) *Data {
	if !ui.InBrowser {
		return &Data{bytes: []byte(text)}
	}
	return &Data{JS: newBlob(Array(text), mediaType)}
}

func newBlob(parts app.Value, mediaType string) app.Value {
	return app.Window().Get("Blob").New(parts, map[string]any{"type": mediaType})
}

// NewArray returns an array of so many zeros.
func NewArray(size int) *Data {
	if !ui.InBrowser {
		return &Data{bytes: make([]byte, size)}
	}
	return &Data{JS: app.Window().Get("Uint8Array").New(size)}
}

// Size returns the number of bytes.
func (d *Data) Size() int {
	switch {
	case !ui.InBrowser:
		return len(d.bytes)
	case d.JS.InstanceOf(app.Window().Get("Blob")):
		return d.JS.Get("size").Int()
	}
	return d.JS.Length()
}

// Load fills dst from an offset in an array.
func (d *Data) Load(dst []byte, offset int) {
	if ui.InBrowser {
		app.CopyBytesToGo(dst, d.JS.Call("subarray", offset, offset+len(dst)))
	} else {
		copy(dst, d.bytes[offset:])
	}
}

// Store copies src to an offset in an array.
func (d *Data) Store(src []byte, offset int) {
	if ui.InBrowser {
		app.CopyBytesToJS(d.JS.Call("subarray", offset, offset+len(src)), src)
	} else {
		copy(d.bytes[offset:], src)
	}
}

// Reader returns a reader of a file. It is for jobs.
func (d *Data) Reader() io.Reader {
	if !ui.InBrowser {
		return bytes.NewReader(d.bytes)
	}
	return bufio.NewReaderSize(&blobReader{blob: d.JS}, readSize)
}

type blobReader struct {
	blob   app.Value
	offset int
}

func (r *blobReader) Read(p []byte) (int, error) {
	buffer, err := Await(r.blob.Call("slice", r.offset, r.offset+len(p)).Call("arrayBuffer"))
	if err != nil {
		return 0, err
	}
	n := app.CopyBytesToGo(p, app.Window().Get("Uint8Array").New(buffer))
	if n == 0 {
		return 0, io.EOF
	}
	r.offset += n
	return n, nil
}

// A FileWriter collects a file outside the wasm's memory, where the browser can
// move it to disk. It is for jobs.
type FileWriter struct {
	pending []byte
	// Every part passes through one array. JavaScript can free what Go has touched
	// only after Go collects its garbage, and writing makes none.
	passage app.Value
	parts   []any
}

// Write implements [io.Writer].
func (w *FileWriter) Write(p []byte) (int, error) {
	if !ui.InBrowser {
		w.pending = append(w.pending, p...)
		return len(p), nil
	}
	for rest := p; len(rest) > 0; {
		n := min(len(rest), writeSize-len(w.pending))
		w.pending, rest = append(w.pending, rest[:n]...), rest[n:]
		if len(w.pending) == writeSize {
			w.flush()
		}
	}
	return len(p), nil
}

func (w *FileWriter) flush() {
	if w.passage == nil {
		w.passage = app.Window().Get("Uint8Array").New(writeSize)
	}
	filled := w.passage.Call("subarray", 0, app.CopyBytesToJS(w.passage, w.pending))
	w.parts = append(w.parts, newBlob(Array(filled), ""))
	w.pending = w.pending[:0]
}

// File returns all that was written, or [ErrNoRoom].
func (w *FileWriter) File(mediaType string) (*Data, error) {
	if !ui.InBrowser {
		return &Data{bytes: w.pending}, nil
	}
	w.flush()
	blob := newBlob(Array(w.parts...), mediaType)
	// A Blob that did not fit fails only when it is read.
	if _, err := Await(blob.Call("slice", -1).Call("arrayBuffer")); err != nil {
		return nil, ErrNoRoom
	}
	return &Data{JS: blob}, nil
}
