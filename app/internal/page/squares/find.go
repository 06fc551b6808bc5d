package squares

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// leastFindOrder is where a square gets too large to search by eye.
const leastFindOrder = 10

// A finder holds the fields that lead to a cell.
type finder struct{ row, col, number widget.Field }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func (p *screen) typedPlace(string) {
	var place [2]int
	for i, field := range []*widget.Field{&p.finder.row, &p.finder.col} {
		at, problem := form.Whole(msg.New([]string{"find.row", "find.column"}[i]), field.Text, 1, int64(p.scene.Order))
		if !isBlank(field.Text) && !p.accept(atFind, problem) {
			return
		}
		place[i] = int(at)
	}
	if p.clear(atFind); place[0] > 0 && place[1] > 0 {
		p.goTo(magic.Cell{Row: place[0] - 1, Col: place[1] - 1}, false)
	}
}

func (p *screen) typedNumber(text string) {
	s := p.scene
	v, problem := form.Number(msg.New("find.number"), text)
	// The answer repeats the number, so "1,000" can safely be taken for a thousand.
	if whole, notWhole := form.Whole(msg.Text{}, text, -1<<62, 1<<62); problem.Key == "form.ambiguous" && notWhole.Empty() {
		v, problem = grid.Int(whole), notWhole
	}
	if p.clear(atFind); isBlank(text) || !p.accept(atFind, problem) {
		return
	}
	if cell, ok := s.square.Find(v); ok {
		p.goTo(cell, true)
	} else {
		p.complain(atFind, msg.New("find.absent", v, s.term(1), s.term(s.cells()), s.write(s.square.Progression().Step)))
	}
}

// goTo points at a cell and, unless they are being typed in, puts its place in the fields.
func (p *screen) goTo(cell magic.Cell, fill bool) {
	s := p.scene.state
	s.found = cellName(cell)
	p.show(s)
	if fill {
		p.finder.row.Set(strconv.Itoa(cell.Row + 1))
		p.finder.col.Set(strconv.Itoa(cell.Col + 1))
	}
	p.pointer.Point(cell)
	p.canvas.Show(cell)
}

// foundView says what is in the cell last gone to.
func (s *scene) foundView() *ui.Node {
	cell, ok := parseCell(s.found, s.Order)
	if !ok {
		return nil
	}
	return ui.With("p", msg.T("squares.cell", cell.Row+1, cell.Col+1, s.write(s.square.At(cell.Row, cell.Col)))).Hook("found")
}

func (p *screen) findFold() *ui.Node {
	f := &p.finder
	return widget.Fold(msg.T("find.title"),
		widget.Row(
			widget.Labelled(msg.T("find.row"), f.row.View(p.typedPlace).Attr("inputmode", "numeric").Hook("find-row")),
			widget.Labelled(msg.T("find.column"), f.col.View(p.typedPlace).Attr("inputmode", "numeric").Hook("find-column")),
		),
		widget.Labelled(msg.T("find.number"), f.number.View(p.typedNumber).Hook("find-number")),
		p.errorAt(atFind),
		ui.When(p.problem.at != atFind, p.scene.foundView()),
	)
}
