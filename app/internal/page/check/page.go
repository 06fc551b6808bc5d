// Package check is the page that reads a square, however it was typed or saved,
// and explains what is right and wrong with it.
package check

import (
	"net/url"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

const csvType = "text/csv"

// A subject is the square on the stage and all that is known of it.
type subject struct {
	sheet   sheet
	square  grid.Square // the sheet's numbers
	bad     []bool
	problem msg.Text // with the first bad cell
	large   *stored  // unless nil, it stands in for all of the above
	report  *report
}

func subjectOf(typed sheet) subject {
	s := subject{sheet: typed}
	s.square, s.bad, s.problem = typed.numbers()
	s.report = newReport(s.square, explain.Diagnose(s.square))
	return s
}

type screen struct {
	subject
	version int     // counts subjects
	past    []sheet // for Undo
	uncut   sheet   // the sheet before it was last made smaller
	tour    tour
	source  source
	trouble msg.Text // with the link, the order field or a download
	badLink bool

	cursor  magic.Cell
	typing  bool   // whether the cursor's cell has changed since it was entered
	hush    func() // unless nil, a half-typed number is not yet complained about
	order   widget.Field
	chart   canvas.Map
	pointer widget.Pointer

	frenicle         int
	placing, writing *worker.Run
	stops            []func()
}

// New returns the page.
func New() page.Page { return &screen{} }

// Open implements [page.Page].
func (s *screen) Open(l *page.Link) {
	typed, problem := parseSheet(l.Get("cells"))
	l.Report(problem)
	s.source.forget()
	s.show(subjectOf(typed))
	s.tour.open(l, s.report)
	s.trouble, s.badLink = l.Problem, !problem.Empty()
}

// Link implements [page.Page]. A bad link stays in the address bar, to be corrected.
func (s *screen) Link() url.Values {
	if s.badLink {
		return nil
	}
	values := url.Values{}
	if s.large == nil && (s.sheet.order != defaultOrder || !s.sheet.empty()) {
		values.Set("cells", s.sheet.String())
		s.tour.link(values)
	}
	return values
}

// show puts a subject on the stage, and drops whatever was about the last one.
func (s *screen) show(next subject) {
	s.subject, s.trouble, s.badLink, s.frenicle = next, msg.Text{}, false, 0
	s.uncut = sheet{}
	s.version++
	s.tour.start("")
	s.placing.Cancel()
	s.writing.Cancel()
	n := s.report.Order
	s.order.Set(strconv.Itoa(n))
	s.cursor = magic.Cell{Row: min(s.cursor.Row, n-1), Col: min(s.cursor.Col, n-1)}
	if n == 4 && s.report.Has(magic.IsMagic) && s.report.Has(magic.IsNormal) {
		s.placing = placeJob.Start(s.sheet.String(), worker.Hooks[int]{Done: func(number int, _ error) { s.frenicle = number }})
	}
}

// remember lets Undo bring the present sheet back.
func (s *screen) remember() {
	const most = 200
	if s.typing = false; s.large == nil {
		s.past = append(s.past[max(len(s.past)-most, 0):], s.sheet)
	}
}

// edit changes the sheet by hand, after which no text or file speaks for it.
func (s *screen) edit(next sheet) {
	s.source.forget()
	s.show(subjectOf(next))
}

func (s *screen) replace(next sheet) {
	s.remember()
	s.edit(next)
}

func (s *screen) undo() {
	if last := len(s.past) - 1; last >= 0 {
		s.edit(s.past[last])
		s.past, s.typing = s.past[:last], false
	}
}

func (s *screen) clear() {
	page.Checkpoint()
	if s.large != nil {
		s.replace(emptySheet(defaultOrder))
	} else {
		s.replace(emptySheet(s.sheet.order))
	}
}

func (s *screen) mend() {
	ui.Focus(".check .findings") // the button is about to go
	if s.large != nil {
		s.source.run.Cancel()
		s.source.run = mendJob.Start(errand{Shape: s.large.shape, Mend: s.report.Mend}, s.hooks(s.large.array))
		return
	}
	page.Checkpoint()
	s.replace(sheetOf(mended(s.square, s.report.Mend)))
}

func (s *screen) download() {
	name := "square-" + strconv.Itoa(s.report.Order) + ".csv"
	if s.report.Verdict == magic.Magic {
		name = "magic-" + name
	}
	switch {
	case !s.canDownload():
	case s.large == nil:
		browser.Download(name, browser.Blob(grid.Text(s.square, explain.CSV()), csvType))
	default:
		s.writing = writeJob.Start(errand{Shape: s.large.shape, Format: explain.CSV()}, worker.Hooks[reading]{
			Attachment: s.large.array,
			Done: func(_ reading, err error) {
				if err != nil {
					s.trouble = msg.New("worker.failed")
					return
				}
				browser.Download(name, s.writing.Attachment())
			},
		})
	}
}

// canDownload is false while a cell is bad, as the file would silently lack it.
func (s *screen) canDownload() bool {
	return s.problem.Empty() && !s.writing.Active() && !s.source.run.Active()
}

// Key implements [page.Keyer].
func (s *screen) Key(e ui.Event) bool {
	switch {
	case e.Command() && e.Key() == "z":
		s.undo()
	case s.tour.property == "":
		return false
	case e.Key() == "Escape":
		s.endTour()
	default:
		return s.tour.player.Key(e)
	}
	return true
}

// Rendered implements [page.Painter].
func (s *screen) Rendered() {
	if s.stops == nil {
		s.stops = s.acceptDrops()
	}
	s.chart.Rendered()
}

// Close implements [page.Closer].
func (s *screen) Close() {
	for _, stop := range s.stops {
		stop()
	}
	s.source.forget()
	s.tour.start("")
	s.order.Set("")
	s.chart.Close()
}

// View implements [page.Page].
func (s *screen) View() *ui.Node {
	return widget.Workbench(s.stage(), ui.El("section",
		ui.With("h1", msg.T("title.check")),
		s.sourceView(),
		widget.Error(s.complaint()),
		s.doubtView(),
		s.progressView(),
		widget.Live(s.sumsView(), s.verdictView(), s.mendView(), s.notesView()).Class("findings", true).Int("tabindex", -1),
		s.propertiesView(),
	)).Class("check", true)
}

// complaint picks the one problem that is shown.
func (s *screen) complaint() msg.Text {
	switch {
	case !s.trouble.Empty():
		return s.trouble
	case s.source.unread || s.hush != nil || s.large != nil:
		return s.source.Problem
	}
	return s.problem
}

func (s *screen) progressView() *ui.Node {
	switch {
	case s.source.run.Active():
		return widget.Progress(msg.T("check.reading"), s.source.run.Progress(), s.cancelReading)
	case s.writing.Active():
		return widget.Progress(msg.T("check.writing"), s.writing.Progress(), worker.Stop)
	}
	return nil
}
