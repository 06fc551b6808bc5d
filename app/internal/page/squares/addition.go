package squares

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/magic"
)

// mostTerms is how many numbers an addition shows before it leaves out the middle.
const mostTerms = 12

// terms writes the numbers of a line with plus signs between them.
func (s *scene) terms(l magic.Line) string {
	var terms []string
	for i := 0; i < s.Order; i++ {
		if s.Order > mostTerms && i == 2 {
			terms, i = append(terms, "…"), s.Order-1
		}
		if text := s.text(l.Cell(s.Order, i)); text != "" && terms == nil {
			terms = []string{msg.Number(text)}
		} else if text != "" {
			terms = append(terms, msg.Operand(msg.Number(text)))
		}
	}
	return strings.Join(terms, " + ")
}

// A lineQuery asks the worker for sums that take too long to add up between two frames.
type lineQuery struct {
	Link string
	Cell magic.Cell
}

var lineJob = worker.Define("lines", func(t *worker.Task, q lineQuery) (sums []widget.Sum, err error) {
	s := sceneOf(stateOf(page.ParseLink(q.Link)))
	for _, l := range magic.LinesThrough(s.Order, q.Cell) {
		if err := t.Err(); err != nil {
			return nil, err
		}
		sums = append(sums, s.margin(l))
	}
	return sums, nil
})

// An adder adds up the lines that the user points at.
type adder struct {
	query lineQuery
	run   *worker.Run
	sums  []widget.Sum
}

// of returns the sums of the pointer's lines, or nil while the worker is at them.
func (a *adder) of(s *scene, pointer *widget.Pointer) (sums []widget.Sum) {
	if s.Order <= mostCheckedOrder {
		for _, l := range pointer.Lines(s.Order) {
			sums = append(sums, s.margin(l))
		}
		return sums
	}
	cell, _ := pointer.Cell(s.Order)
	if query := (lineQuery{page.Query(s.link()), cell}); query != a.query {
		a.run.Cancel()
		a.query, a.sums = query, nil
		a.run = lineJob.Start(query, worker.Hooks[[]widget.Sum]{Done: func(sums []widget.Sum, _ error) { a.sums = sums }})
	}
	return a.sums
}

// addition shows how the lines at the pointer add up. It covers the caption.
func (p *screen) addition() *ui.Node {
	s, list := p.scene, widget.Live().Class("addition", true).Hook("addition")
	lines := p.pointer.Lines(s.Order)
	if _, asking := s.next(); asking || lines == nil || s.presenting && s.step != finished {
		return list
	}
	if cell, ok := p.pointer.Cell(s.Order); ok && !s.inTable() && s.text(cell) != "" {
		list.Add(ui.With("strong", msg.T("squares.cell", cell.Row+1, cell.Col+1, msg.Number(s.text(cell)))))
	}
	sums := p.adder.of(s, &p.pointer)
	for i, l := range lines {
		sum := widget.Sum{Text: "…"}
		if sums != nil {
			sum = sums[i]
		}
		if sum.Text != "" {
			list.Add(ui.El("p", ui.With("span", widget.LineName(l).String()), ui.Text(" "+s.terms(l)+" = "), ui.With("b", msg.Number(sum.Text)),
				ui.When(sum.Tone == widget.Good, widget.IconTick.View())).Maybe("data-tone", string(sum.Tone)))
		}
	}
	return list
}
