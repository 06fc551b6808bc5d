package check

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

const (
	defaultOrder = 3
	// maxSheetOrder is the largest square that is edited cell by cell and fits a link.
	maxSheetOrder = 32
)

// A sheet is the grid as it was typed, good or bad. It is never changed in place.
type sheet struct {
	order int
	cells []string
}

func emptySheet(n int) sheet { return sheet{n, make([]string, n*n)} }

func sheetOf(s grid.Square) sheet { return sheet{s.Order(), explain.Values(s)} }

// parseSheet reads the cells parameter of a link.
func parseSheet(cells string) (sheet, msg.Text) {
	if strings.TrimSpace(cells) == "" {
		return emptySheet(defaultOrder), msg.Text{}
	}
	s := sheet{cells: strings.Split(cells, ",")}
	for s.order*s.order < len(s.cells) {
		s.order++
	}
	switch {
	case s.order > maxSheetOrder:
		return emptySheet(defaultOrder), msg.New("check.link-long", page.Label("cells"), len(s.cells), maxSheetOrder)
	case s.order*s.order != len(s.cells):
		return emptySheet(defaultOrder), msg.New("check.link-count", page.Label("cells"), msg.Clip(cells), len(s.cells))
	}
	return s, msg.Text{}
}

// String writes the cells parameter. A comma in a cell that is no number becomes a
// full-width one, which reads back as the same mistake.
func (s sheet) String() string {
	cells := make([]string, len(s.cells))
	for i, text := range s.cells {
		if v, problem := form.Number(msg.Text{}, text); problem.Empty() {
			cells[i] = form.Notation{Fractions: form.IsFraction(text)}.Write(v).String()
		} else {
			cells[i] = strings.ReplaceAll(strings.TrimSpace(text), ",", "，")
		}
	}
	return strings.Join(cells, ",")
}

func (s sheet) empty() bool { return strings.TrimSpace(strings.Join(s.cells, "")) == "" }

func (s sheet) index(c magic.Cell) int { return c.Row*s.order + c.Col }

func (s sheet) cell(i int) magic.Cell { return magic.Cell{Row: i / s.order, Col: i % s.order} }

// resized keeps the top left corner.
func (s sheet) resized(n int) sheet {
	next := emptySheet(n)
	for r := range min(n, s.order) {
		copy(next.cells[r*n:(r+1)*n], s.cells[r*s.order:(r+1)*s.order])
	}
	return next
}

// numbers returns the square, with a blank for each bad cell, and what is wrong with the first.
func (s sheet) numbers() (square grid.Square, bad []bool, first msg.Text) {
	bad = make([]bool, len(s.cells))
	reject := func(i int, problem msg.Text) {
		bad[i], first = true, msg.First(first, problem)
	}
	tooLong := func(i int) { reject(i, msg.New("form.too-long", widget.CellName(s.cell(i)), msg.Clip(s.cells[i]))) }
	values, den := make([]*grid.Number, len(s.cells)), int64(1)
	for i, text := range s.cells {
		if strings.TrimSpace(text) == "" {
			continue
		}
		v, problem := form.Number(msg.Text{}, text)
		if !problem.Empty() {
			_, problem = form.Number(widget.CellName(s.cell(i)), text) // naming every cell would be slow
			reject(i, problem)
		} else if common, fits := grid.CommonDen(v, grid.Fraction(1, den)); fits {
			values[i], den = &v, common
		} else {
			tooLong(i)
		}
	}
	units := make([]int64, len(s.cells))
	for i, v := range values {
		units[i] = grid.Blank
		if v == nil {
			continue
		}
		if u, fits := v.Units(den); fits && max(u, -u) <= grid.MaxUnits(s.order) {
			units[i] = u
		} else {
			tooLong(i)
		}
	}
	square, _ = grid.New(s.order, den, units) // every cell was checked
	return square, bad, first
}
