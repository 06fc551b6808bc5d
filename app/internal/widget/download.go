package widget

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/worker"
)

// A download is a file that the worker writes. It goes on when the user leaves the page.
type download struct {
	name string
	// input is the job's, by which a second click for the same file is known.
	input  any
	want   func() worker.Answer[worker.File]
	cancel func()
	answer worker.Answer[worker.File]
}

var downloads []*download

// Download has a job write a file, after any that are under way, and saves it under a name.
func Download[In comparable](name string, job *worker.Job[In, worker.File], in In) {
	query := &worker.Query[In, worker.File]{Placement: worker.Placement{OutlivesPage: true}}
	queue(&download{name: name, input: in, cancel: query.Cancel, want: func() worker.Answer[worker.File] { return query.Want(job, in) }})
}

func queue(next *download) {
	downloads = slices.DeleteFunc(downloads, func(d *download) bool { return d.input == next.input && d.answer.Status == worker.Failed })
	if !slices.ContainsFunc(downloads, func(d *download) bool { return d.input == next.input }) {
		downloads = append(downloads, next)
	}
}

// SaveDownloads starts the downloads that are new, and saves those that are written.
// The shell calls it before each render.
func SaveDownloads() {
	for _, d := range downloads {
		d.answer = d.want()
		if d.answer.Status == worker.Done {
			browser.Download(d.name, d.answer.Value.Data)
		}
	}
	downloads = slices.DeleteFunc(downloads, func(d *download) bool { return d.answer.Status == worker.Done })
}

func (d *download) dismiss() {
	d.cancel()
	downloads = slices.DeleteFunc(downloads, func(other *download) bool { return other == d })
}

// DownloadsView shows how each download stands.
func DownloadsView() *ui.Node {
	list := ui.El("div.downloads")
	for _, d := range downloads {
		if d.answer.Status == worker.Failed {
			list.Add(Dismissable(Error(msg.New("download.failed", d.name, Failure(d.answer.Err))), d.dismiss))
		} else {
			list.Add(Progress(msg.T("download.writing", d.name), d.answer.Progress, d.dismiss).Hook("writing"))
		}
	}
	return list
}
