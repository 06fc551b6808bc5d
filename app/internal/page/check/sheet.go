package check

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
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

// splitSheet takes cells with commas between them. Its order is the least that holds them.
func splitSheet(cells string) sheet {
	s := sheet{cells: strings.Split(cells, ",")}
	for s.order*s.order < len(s.cells) {
		s.order++
	}
	return s
}

// parseSheet reads the cells parameter of a link.
func parseSheet(cells string) (sheet, msg.Text) {
	if strings.TrimSpace(cells) == "" {
		return emptySheet(defaultOrder), msg.Text{}
	}
	s := splitSheet(cells)
	switch {
	case s.order > maxSheetOrder:
		return emptySheet(defaultOrder), msg.New("check.link-long", page.Label("cells"), len(s.cells), maxSheetOrder)
	case s.order*s.order != len(s.cells):
		return emptySheet(defaultOrder), msg.New("check.link-count", page.Label("cells"), msg.Clip(cells), len(s.cells))
	}
	return s, msg.Text{}
}

// A readCell is a cell's number, or why it has none. A blank has neither.
type readCell struct {
	value  grid.Number
	filled bool
	err    error
}

func (s sheet) read() []readCell {
	cells := make([]readCell, len(s.cells))
	for i, text := range s.cells {
		if strings.TrimSpace(text) != "" {
			v, err := form.Read(text)
			cells[i] = readCell{v, err == nil, err}
		}
	}
	return cells
}

// parameter writes the cells for a link. A comma in a cell that is no number becomes a
// full-width one, which reads back as the same mistake.
func (s sheet) parameter(read []readCell) string {
	cells := make([]string, len(s.cells))
	for i, text := range s.cells {
		if v := read[i].value; read[i].filled {
			cells[i] = form.Notation{Fractions: v.Den() != 1 && form.IsFraction(text)}.Write(v).String()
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

// squareOf returns the square of order n, with a blank for each bad cell. It gives an
// error to those that are numbers but have too many digits to add up with the rest.
func squareOf(n int, cells []readCell) grid.Square {
	tooLong, den := readCell{err: grid.ErrTooLarge}, int64(1)
	for i, cell := range cells {
		if den%cell.value.Den() == 0 || !cell.filled {
			continue
		}
		if common, fits := grid.CommonDen(cell.value, grid.Fraction(1, den)); fits {
			den = common
		} else {
			cells[i] = tooLong
		}
	}
	units := make([]int64, len(cells))
	for i, cell := range cells {
		u, fits := cell.value.Units(den)
		switch {
		case !cell.filled:
			u = grid.Blank
		case !fits || max(u, -u) > grid.MaxUnits(n):
			u, cells[i] = grid.Blank, tooLong
		}
		units[i] = u
	}
	square, _ := grid.New(n, den, units) // every cell was checked
	return square
}
