package check

import (
	"context"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	typingPause = 500 * time.Millisecond
	// quickBytes of text are read on the page, within a frame or two.
	quickBytes = 16 << 10
	// boxBytes is the longest paste that goes into the box: laying out more would freeze the page.
	boxBytes = 128 << 10
	// roomyOrder is where the worker is ended after a reading, to give its memory back.
	roomyOrder = 1000
	box        = ".check textarea"
)

// A source is the text or file that was last handed in, and what came of it.
type source struct {
	reading
	name    msg.Text  // empty for the text in the box
	blob    app.Value // all of it
	unread  bool      // whether the stage still shows something else
	run     *worker.Run
	pending func() // cancels the wait for a pause in typing
}

func (f *source) forget() {
	f.run.Cancel()
	if f.pending != nil {
		f.pending()
	}
	*f = source{}
}

// blobOf measures and holds a JavaScript string without copying it into the wasm.
func blobOf(text app.Value) app.Value { return app.Window().Get("Blob").New(browser.Array(text)) }

func sizeOf(blob app.Value) int { return blob.Get("size").Int() }

// read starts on a text or file. From now on, the old verdict is not shown.
func (s *screen) read(name msg.Text, blob app.Value, decimal byte) {
	s.source.forget()
	s.source, s.trouble = source{name: name, blob: blob, unread: true}, msg.Text{}
	s.tour.start("")
	if sizeOf(blob) > grid.MaxReadBytes {
		s.source.Problem = wordProblem(&grid.ReadError{Problem: grid.TooManyBytes})
		return
	}
	if name.Empty() && sizeOf(blob) <= quickBytes {
		element, _ := ui.Find(box)
		if s.readQuickly(element.Get("value").String(), decimal) {
			return
		}
	}
	s.source.run = readJob.Start(decimal, s.hooks(blob))
}

// readQuickly reports false if the square is one for the worker after all.
func (s *screen) readQuickly(text string, decimal byte) bool {
	if strings.TrimSpace(text) == "" {
		s.source.forget()
		return true
	}
	square, notes, err := grid.Read(context.Background(), text, grid.ReadOptions{Decimal: decimal})
	if square.Order() > maxSheetOrder {
		return false
	}
	s.accept(newReading(square, notes, err))
	return true
}

func (s *screen) hooks(attachment app.Value) worker.Hooks[reading] {
	return worker.Hooks[reading]{Attachment: attachment, Done: func(r reading, err error) {
		if err != nil {
			r.Problem = msg.New("worker.failed")
		}
		if r.Shape.N >= roomyOrder {
			worker.Stop()
		}
		s.accept(r)
	}}
}

func (s *screen) accept(r reading) {
	if s.source.reading = r; !r.Problem.Empty() {
		return
	}
	s.source.unread = false
	s.remember()
	if r.Report != nil {
		s.show(subject{large: &stored{shape: r.Shape, array: s.source.run.Attachment()}, report: r.Report})
	} else {
		s.show(subjectOf(sheet{r.Shape.N, r.Cells}))
	}
}

// cancelReading leaves the old square without a verdict, which would pass for the new one's.
func (s *screen) cancelReading() {
	worker.Stop()
	s.source.Notes = []msg.Text{msg.New("check.cancelled")}
	ui.Focus(".check .findings")
}

func (s *screen) readBox(element app.Value) { s.read(msg.Text{}, blobOf(element.Get("value")), 0) }

// boxChanged reads a paste at once, but lets typing come to a pause.
func (s *screen) boxChanged(e ui.Event) {
	kind, data := e.Get("inputType").String(), e.Get("data")
	if kind == "insertLineBreak" || strings.HasPrefix(kind, "deleteContent") || kind == "insertCompositionText" ||
		kind == "insertText" && sizeOf(blobOf(data)) <= len("null") {
		s.source.forget()
		s.source.unread = true
		s.source.pending = ui.After(typingPause, func() { s.readBox(e.Element) })
		return
	}
	s.readBox(e.Element)
}

func (s *screen) boxLeft(e ui.Event) {
	if s.source.pending != nil {
		s.readBox(e.Element)
	}
}

// pasted takes over a paste that is too long for the box, or that puts a whole square in one cell.
func (s *screen) pasted(e ui.Event) {
	text := e.Get("clipboardData").Call("getData", "text/plain")
	blob := blobOf(text)
	if _, inCell := e.Within(".cell"); sizeOf(blob) > boxBytes {
		e.PreventDefault()
		s.read(msg.New("check.long-paste"), blob, 0)
	} else if inCell && holdsSeveral(text.String()) {
		e.PreventDefault()
		element, _ := ui.Find(box)
		element.Set("value", text)
		s.readBox(element)
	}
}

// holdsSeveral tells a row or a square from one number, which may be written "1 234,5".
func holdsSeveral(text string) bool {
	text = strings.TrimSpace(text)
	return strings.ContainsAny(text, "\n\r\t;[") || strings.Count(text, ",") >= 8 || strings.Count(text, " ") >= 8
}

func (s *screen) readFile(files app.Value) {
	if file := files.Index(0); file.Truthy() {
		s.read(msg.New("check.file-name", file.Get("name").String()), file, 0)
	}
}

// acceptDrops takes a file dropped anywhere, which the browser would otherwise open in place of the page.
func (s *screen) acceptDrops() (stops []func()) {
	for _, event := range []string{"dragover", "dragleave", "drop"} {
		stops = append(stops, ui.Listen(app.Window(), event, func(e ui.Event) {
			transfer := e.Get("dataTransfer")
			if !transfer.Get("types").Call("includes", "Files").Bool() {
				return
			}
			e.PreventDefault()
			ui.Document().Get("body").Call("toggleAttribute", "data-dropping", event == "dragover")
			if event == "drop" {
				s.readFile(transfer.Get("files"))
				ui.Refresh()
			}
		}))
	}
	return stops
}

// sourceView leaves the box's text to the browser, so that no render has to copy it.
func (s *screen) sourceView() *ui.Node {
	text := ui.El("textarea").Int("rows", 3).Attr("wrap", "off").Attr("spellcheck", "false").Attr("autocomplete", "off").
		Attr("autocapitalize", "off").Attr("placeholder", msg.T("check.placeholder")).Hook("grid-text").
		Flag("aria-invalid", s.source.name.Empty() && !s.source.Problem.Empty()).
		On("input", s.boxChanged).On("change", s.boxLeft).On("paste", s.pasted)
	file := ui.El("input").Attr("type", "file").Hook("grid-file").On("change", func(e ui.Event) {
		s.readFile(e.Element.Get("files"))
		e.Element.Set("value", "") // or choosing the same file again, corrected, would do nothing
	})
	about := s.source.name
	if about.Empty() {
		about = msg.New("check.drop")
	}
	return ui.El("div.source", widget.Labelled(msg.T("check.paste"), text),
		ui.El("div.file", ui.El("label.button", widget.IconUpload.View(), ui.With("span", msg.T("check.choose")), file), ui.With("p.note", about.String())))
}

// doubtView offers both readings of a number such as 1,234.
func (s *screen) doubtView() *ui.Node {
	if s.source.Doubt == "" {
		return nil
	}
	mark, other := byte(','), byte('.')
	if !strings.Contains(s.source.Doubt, ",") {
		mark, other = other, mark
	}
	answer := func(key string, decimal byte) *ui.Node {
		return widget.Button(widget.NoIcon, msg.T("check."+key), func() {
			ui.Focus(".check .findings")
			s.read(s.source.name, s.source.blob, decimal)
		}).Hook(key)
	}
	return widget.Row(answer("as-decimals", mark), answer("as-thousands", other)).Class("even", true)
}

func (s *screen) notesView() *ui.Node {
	list := ui.El("ul.notes.note").Hook("notes")
	for _, note := range s.source.Notes {
		list.Add(ui.With("li", note.String()))
	}
	return ui.When(len(s.source.Notes) > 0, list)
}
