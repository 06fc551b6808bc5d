package check

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (s *screen) stage() *ui.Node {
	var editor, chart, readout, tools *ui.Node
	if s.large == nil {
		editor = s.editor()
	} else {
		chart, readout = s.chart.View(s.picture()), ui.With("p.note.readout", s.readout()).Attr("role", "status")
	}
	if s.tour.property == "" {
		tools = s.tools()
	}
	return ui.El("section", ui.El("div.subject", editor, chart).Class("stale", s.source.unread).Class("broad", s.large == nil && s.sheet.order > 18), readout, s.tourView(), tools).
		Class("touring", s.tour.property != "").Class("charted", s.large != nil)
}

func (s *screen) tools() *ui.Node {
	step := func(icon widget.Icon, key string, n int) *ui.Node {
		off := n < 1 || n > maxSheetOrder
		return widget.Unavailable(widget.IconButton(icon, msg.T("check."+key), func() {
			if !off {
				s.resizeTo(n)
			}
		}), off).Hook(key)
	}
	return ui.El("div.row.toolbar",
		ui.When(s.large == nil, ui.El("div.stepper",
			step(widget.IconMinus, "smaller", s.sheet.order-1),
			s.order.View(s.resize).Label(msg.T("order")).Attr("title", msg.T("order")).Attr("inputmode", "numeric").Hook("order"),
			step(widget.IconPlus, "larger", s.sheet.order+1),
		)),
		widget.Unavailable(widget.IconButton(widget.IconUndo, msg.T("undo"), s.undo), len(s.past) == 0).Hook("undo"),
		widget.Button(widget.NoIcon, msg.T("check.clear"), s.clear).Hook("clear"),
		widget.Unavailable(widget.Button(widget.IconDownload, msg.T("download.csv"), s.download), !s.canDownload()).Hook("download-csv"),
	)
}

func (s *screen) resize(text string) {
	n, problem := form.Whole(msg.New("order"), text, 1, maxSheetOrder)
	if s.trouble = problem; problem.Empty() && int(n) != s.sheet.order {
		s.resizeTo(int(n))
	}
}

// resizeTo changes the order. Until the next edit, growing brings back what shrinking cut off.
func (s *screen) resizeTo(n int) {
	whole := s.sheet
	if s.uncut.order > whole.order {
		whole = s.uncut
	}
	s.replace(whole.resized(n))
	s.uncut = whole
}

// picture draws a large square by value, with its wrong lines marked unless that would hide it.
func (s *screen) picture() canvas.Picture {
	t, r, judged := s.large, s.report, !s.source.unread
	marked := judged && r.WrongCount > 0 && r.WrongCount <= mostNamed
	var paths [][]magic.Cell
	for i := 0; marked && i < len(r.Wrong); i++ {
		paths = append(paths, []magic.Cell{r.Wrong[i].Line.Cell(t.N, 0), r.Wrong[i].Line.Cell(t.N, t.N-1)})
	}
	return canvas.Picture{
		Key: strconv.Itoa(s.version) + strconv.FormatBool(judged), Order: t.N, Label: msg.T("check.picture", t.N),
		Digits: t.Digits, Pointer: &s.pointer, Paths: paths,
		Text: func(row, col int) string { return t.text(t.units(row, col)) },
		Sum:  func(l magic.Line) widget.Sum { return r.margin(l, judged) },
		Shade: func(row, col int) canvas.Shade {
			u, at := t.units(row, col), magic.Cell{Row: row, Col: col}
			if u == grid.Blank {
				return canvas.Blank
			}
			if marked && r.mends(at) {
				return canvas.Current
			}
			for i := 0; marked && i < len(r.Wrong); i++ {
				if r.Wrong[i].Line.Contains(t.N, at) {
					return canvas.Wrong
				}
			}
			return canvas.Ramp(float64(u-t.Least) / float64(max(t.Most-t.Least, 1)))
		},
	}
}

// readout is the text equivalent of the cell pointed at on the canvas.
func (s *screen) readout() string {
	c, pointing := s.pointer.Cell(s.large.N)
	if !pointing {
		return msg.T("check.too-large", s.large.N, maxSheetOrder)
	}
	value := msg.Number(s.large.text(s.large.units(c.Row, c.Col)))
	if value == "" {
		value = msg.T("check.blank")
	}
	lines := magic.LinesThrough(s.large.N, c)
	return msg.T("check.readout", place(c), value, s.report.sumOf(lines[0]), s.report.sumOf(lines[1]))
}
