package complete

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A board is a square that is being filled. Its cells are numbered row by row.
type board struct {
	n       int
	lines   [][]int // the cells of each, in the order of [magic.Lines]
	values  []grid.Number
	isBlank []bool
}

func boardOf(s grid.Square) board {
	n := s.Order()
	b := board{n: n, values: make([]grid.Number, n*n), isBlank: make([]bool, n*n)}
	for cell := range b.values {
		value, filled := s.At(cell/n, cell%n)
		b.values[cell], b.isBlank[cell] = value, !filled
	}
	for _, line := range magic.Lines(n) {
		cells := make([]int, n)
		for i := range cells {
			at := line.Cell(n, i)
			cells[i] = at.Row*n + at.Col
		}
		b.lines = append(b.lines, cells)
	}
	return b
}

func (b board) clone() board {
	b.values, b.isBlank = slices.Clone(b.values), slices.Clone(b.isBlank)
	return b
}

func (b board) write(cell int, value grid.Number) { b.values[cell], b.isBlank[cell] = value, false }

func (b board) at(cell int) magic.Cell { return magic.Cell{Row: cell / b.n, Col: cell % b.n} }

// cells names some cells for the caller.
func (b board) cells(cells ...int) (at []magic.Cell) {
	for _, cell := range cells {
		at = append(at, b.at(cell))
	}
	return at
}

// named does so for lines.
func (b board) named(lines ...int) (named []magic.Line) {
	all := magic.Lines(b.n)
	for _, line := range lines {
		named = append(named, all[line])
	}
	return named
}

func (b board) blanks() (cells []int) {
	for cell, isBlank := range b.isBlank {
		if isBlank {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b board) blanksAmong(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !b.isBlank[cell] })
}

func (b board) countBlanks(cells []int) (count int) {
	for _, cell := range cells {
		if b.isBlank[cell] {
			count++
		}
	}
	return count
}

// written returns the numbers of the cells that are not blank.
func (b board) written() (numbers []grid.Number) {
	for cell, value := range b.values {
		if !b.isBlank[cell] {
			numbers = append(numbers, value)
		}
	}
	return numbers
}

// square fails if the cells have too many digits to share a denominator.
func (b board) square() (grid.Square, error) {
	den := int64(1)
	for _, value := range b.values {
		fits := true
		if value.Den() != 1 {
			den, fits = grid.CommonDen(value, grid.Fraction(1, den))
		}
		if !fits {
			return grid.Square{}, grid.ErrTooLarge
		}
	}
	units := make([]int64, len(b.values))
	for cell, value := range b.values {
		fits := true
		switch {
		case b.isBlank[cell]:
			units[cell] = grid.Blank
		case den == 1:
			units[cell] = value.Num()
		default:
			units[cell], fits = value.Units(den)
		}
		if !fits {
			return grid.Square{}, grid.ErrTooLarge
		}
	}
	return grid.New(b.n, den, units)
}
