package worker

import (
	"io"

	"github.com/loshu-lab/loshu/app/internal/browser"
)

// A File is the output of a job that writes one.
type File struct{ Attachment }

// WriteRows returns the file that write makes, which must write a row a call, as
// [grid.Write] does. It reports progress, and stops when cancelled.
func (t *Task) WriteRows(rows int, mediaType string, write func(io.Writer) error) (File, error) {
	w := &rowWriter{task: t, rows: rows}
	if err := write(w); err != nil {
		return File{}, err
	}
	data, err := w.file.File(mediaType)
	return File{Attachment{data}}, err
}

type rowWriter struct {
	file       browser.FileWriter
	task       *Task
	done, rows int
}

func (w *rowWriter) Write(row []byte) (int, error) {
	if err := w.task.Err(); err != nil {
		return 0, err
	}
	w.done++
	w.task.Progress(float64(w.done) / float64(w.rows))
	return w.file.Write(row)
}
