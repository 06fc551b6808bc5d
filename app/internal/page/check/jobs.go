package check

import (
	"errors"
	"io"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// quickBytes of text are read on the page, within a frame or two.
const quickBytes = 16 << 10

// A readRequest is the text in the box, or else an attached file.
type readRequest struct {
	worker.Attachment
	Text  string
	InBox bool
	// Decimal is [grid.ReadOptions.Decimal].
	Decimal byte
}

func (r readRequest) tooLong() bool { return r.Data != nil && r.Data.Size() > grid.MaxReadBytes }

// A reading is what came of a text: a problem, the cells of a sheet, or the shape
// and report of a larger square, whose array is attached.
type reading struct {
	worker.Attachment
	Notes   []msg.Text
	Problem msg.Text
	Doubt   string // a number whose comma or point could mean two things
	Cells   []string
	Shape   shape
	Report  *report
}

func (r reading) subject() *subject {
	if r.Report != nil {
		return &subject{large: &stored{shape: r.Shape, array: r.Data}, report: r.Report}
	}
	return subjectOf(sheet{r.Shape.N, r.Cells})
}

func newReading(s grid.Square, notes []grid.Note, err error) reading {
	r := reading{Shape: shape{N: s.Order()}}
	for _, note := range notes {
		r.Notes = append(r.Notes, wordNote(note))
	}
	if e, refused := errors.AsType[*grid.ReadError](err); refused {
		r.Problem = wordProblem(e)
		if e.Problem == grid.Ambiguous {
			r.Doubt = e.Text
		}
	} else if s.Order() <= maxSheetOrder {
		r.Cells = explain.Values(s)
	}
	return r
}

// readShare is roughly the part of the time that passes before the diagnosis.
const readShare = 0.8

var readJob = worker.Define("check.read", read).
	QuickIf(func(in readRequest) bool { return in.InBox && len(in.Text) <= quickBytes || in.tooLong() })

func read(t *worker.Task, in readRequest) (reading, error) {
	if in.tooLong() {
		return reading{Problem: wordProblem(&grid.ReadError{Problem: grid.TooManyBytes})}, nil
	}
	if !in.InBox {
		var text strings.Builder
		text.Grow(in.Data.Size())
		if _, err := io.Copy(&text, in.Data.Reader()); err != nil {
			return reading{Problem: msg.New("check.unreadable")}, nil
		}
		in.Text = text.String()
	}
	progress := func(done float64) { t.Progress(readShare * done) }
	s, notes, err := grid.Read(t, in.Text, grid.ReadOptions{Decimal: in.Decimal, Progress: progress})
	r := newReading(s, notes, err)
	if s.Order() <= maxSheetOrder {
		return r, t.Err()
	}
	return examineLarge(t, s, r)
}

func examineLarge(t *worker.Task, s grid.Square, r reading) (reading, error) {
	d, err := magic.Diagnose(t, s, func(done float64) { t.Progress(readShare + (1-readShare)*done) })
	if err != nil {
		return r, err
	}
	large := store(s)
	r.Data, r.Shape, r.Report = large.array, large.shape, newReport(s, d)
	return r, nil
}

// A largeRequest is about the [stored] square whose array is attached.
type largeRequest struct {
	worker.Attachment
	Shape shape
	// Mend has its one change twice, if there is only one.
	Mend   [2]magic.Change
	Format grid.Format
}

func (t *stored) request() largeRequest {
	return largeRequest{Attachment: worker.Attachment{Data: t.array}, Shape: t.shape}
}

func (r largeRequest) square() *stored { return &stored{shape: r.Shape, array: r.Data} }

var mendJob = worker.Define("check.mend", func(t *worker.Task, in largeRequest) (reading, error) {
	return examineLarge(t, mended(in.square(), in.Mend[:]), reading{})
})

var writeJob = worker.Define("check.write", func(t *worker.Task, in largeRequest) (worker.File, error) {
	return t.WriteRows(in.Shape.N, csvType, func(w io.Writer) error { return grid.Write(w, in.square(), in.Format) })
})

// placeJob finds a square among the 880. The first time, that takes a census.
var placeJob = worker.Define("check.place", func(_ *worker.Task, cells string) (int, error) {
	typed, _ := parseSheet(cells)
	s, _, _ := typed.numbers()
	number, _ := magic.FrenicleNumber(s)
	return number, nil
})
