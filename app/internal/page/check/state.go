package check

import (
	"net/url"
	"strconv"
	"sync"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A state is the square on the stage, where it came from, and what is shown of it.
type state struct {
	*subject
	origin origin
	tour   tour
	rules  rules
	finish finish
	held   hold
}

// A subject is a square and all that is known of it. It is never changed in place.
type subject struct {
	sheet    sheet
	cells    string      // the sheet, as a link has it
	square   grid.Square // the sheet's numbers
	bad      []bool      // which cells hold no number
	problem  msg.Text    // with the first of those
	large    *stored     // unless nil, it stands in for all of the above
	report   *report
	products func() *products // of its lines, worked out when first wanted
}

func subjectOf(typed sheet) *subject {
	read := typed.read()
	s := &subject{sheet: typed, cells: typed.parameter(read), bad: make([]bool, len(read))}
	s.square = squareOf(typed.order, read)
	for i, cell := range read {
		s.bad[i] = cell.err != nil
		if s.bad[i] && s.problem.Empty() {
			s.problem = form.Problem(widget.CellName(typed.cell(i)), typed.cells[i], cell.err)
		}
	}
	s.report = newReport(s.square, explain.Diagnose(s.square))
	s.products = sync.OnceValue(func() *products { return productsOf(s.square) })
	return s
}

func stateOf(l *page.Link) state {
	typed, problem := parseSheet(l.Get("cells"))
	l.Report(problem)
	s := state{subject: subjectOf(typed), held: holdOf(l)}
	s.tour, s.rules = tourOf(l, s.report), rulesOf(l)
	if s.report.Blanks > 0 {
		s.finish = finishOf(l)
	}
	return s
}

func (s state) link() url.Values {
	values := url.Values{}
	s.held.addTo(values)
	if s.large != nil {
		return values
	}
	s.rules.addTo(values)
	s.finish.addTo(values)
	if s.sheet.order != defaultOrder || !s.sheet.empty() {
		values.Set("cells", s.cells)
	}
	if s.tour.property != "" {
		values.Set("show", string(s.tour.property))
	}
	if s.tour.step > 0 {
		values.Set("step", strconv.Itoa(s.tour.step))
	}
	return values
}

// multiplies reports whether the lines are judged by their products. A large square's never are.
func (s state) multiplies() bool { return s.rules.Product && s.large == nil }

func (s state) isMagic() bool {
	if s.multiplies() {
		return s.products().verdict == magic.Magic
	}
	return s.report.Verdict == magic.Magic
}

// cleared returns an empty sheet of the same order, if that can be edited.
func (s *subject) cleared() sheet {
	if s.large != nil {
		return emptySheet(defaultOrder)
	}
	return emptySheet(s.sheet.order)
}

func (s *subject) fileName() string {
	name := "square-" + strconv.Itoa(s.report.Order)
	if s.report.Verdict == magic.Magic {
		return "magic-" + name
	}
	return name
}
