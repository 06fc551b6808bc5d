package check

import (
	"errors"
	"io"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A reading is what came of a text: a problem, the cells of a sheet, or the shape
// and report of a larger square, whose array is attached.
type reading struct {
	Notes   []msg.Text
	Problem msg.Text
	Doubt   string // a number whose comma or point could mean two things
	Cells   []string
	Shape   shape
	Report  *report
}

func newReading(s grid.Square, notes []grid.Note, err error) reading {
	r := reading{Shape: shape{N: s.Order()}}
	for _, note := range notes {
		r.Notes = append(r.Notes, wordNote(note))
	}
	if e := (*grid.ReadError)(nil); errors.As(err, &e) {
		if r.Problem = wordProblem(e); e.Problem == grid.Ambiguous {
			r.Doubt = e.Text
		}
	} else if s.Order() <= maxSheetOrder {
		r.Cells = explain.Values(s)
	}
	return r
}

// readShare is roughly the part of the time that passes before the diagnosis.
const readShare = 0.8

// readJob reads the attached Blob. Its input is [grid.ReadOptions.Decimal].
var readJob = worker.Define("check.read", func(t *worker.Task, decimal byte) (reading, error) {
	var text strings.Builder
	text.Grow(t.Attachment.Get("size").Int())
	if _, err := io.Copy(&text, browser.ReadBlob(t.Attachment)); err != nil {
		return reading{Problem: msg.New("check.unreadable")}, nil
	}
	progress := func(done float64) { t.Progress(readShare * done) }
	s, notes, err := grid.Read(t, text.String(), grid.ReadOptions{Decimal: decimal, Progress: progress})
	r := newReading(s, notes, err)
	if s.Order() <= maxSheetOrder {
		return r, t.Err()
	}
	return examine(t, s, r)
})

func examine(t *worker.Task, s grid.Square, r reading) (reading, error) {
	d, err := magic.Diagnose(t, s, func(done float64) { t.Progress(readShare + (1-readShare)*done) })
	if err != nil {
		return r, err
	}
	large := store(s)
	t.Attach(large.array)
	r.Shape, r.Report = large.shape, newReport(s, d)
	return r, nil
}

// An errand is a request about the [stored] square whose array is attached.
type errand struct {
	Shape  shape
	Mend   []magic.Change
	Format grid.Format
}

var mendJob = worker.Define("check.mend", func(t *worker.Task, e errand) (reading, error) {
	return examine(t, mended(&stored{shape: e.Shape, array: t.Attachment}, e.Mend), reading{})
})

var writeJob = worker.Define("check.write", func(t *worker.Task, e errand) (reading, error) {
	return reading{}, t.AttachSquare(&stored{shape: e.Shape, array: t.Attachment}, e.Format, csvType)
})

// placeJob finds a square among the 880. The first time, that takes a census.
var placeJob = worker.Define("check.place", func(_ *worker.Task, cells string) (int, error) {
	typed, _ := parseSheet(cells)
	s, _, _ := typed.numbers()
	number, _ := magic.FrenicleNumber(s)
	return number, nil
})
