package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// A shape is one way to take some rows as a square. Whatever is not a cell is dropped
// from the edges, never from the middle, and is noted.
type shape struct {
	block
	labelKinds table.Kind // what headers and labels may be made of
	header     table.Row  // the nearest line of prose above
	title      string
	order      int
	scale      string // a factor that applies to every cell, or ""
	notes      notes
	err        *ReadError
}

// newShape finds the square between the lines of prose. If it lacks a row, and a line
// next to it has the cells for one, that line is no prose after all.
func newShape(rows []table.Row, labelKinds table.Kind) *shape {
	rows = without(rows, func(r table.Row) bool { return len(r.Kinds) == 0 })
	usual := usualRow(rows)
	top, bottom := findBody(rows, usual, labelKinds)
	between := func(top, bottom int) *shape {
		s := &shape{block: block{rows: rows[top:bottom]}, labelKinds: labelKinds}
		s.noteProse(rows[:top], rows[bottom:], usual)
		s.err = s.findSquare()
		return s
	}
	s := between(top, bottom)
	isDoubtful := s.err != nil || s.notes.has(SkippedEmpties) || s.find(table.Empty) != nil
	lacksRow := isDoubtful && len(without(rows[top:bottom], isVacant)) < len(usual.Kinds)
	switch {
	case top == bottom, s.order == 1 && count(rows, isTabular) > 1: // a lone number may head a table that could not be read
		return unreadableShape(rows)
	case lacksRow && top > 0 && mayBeRow(rows[top-1], usual, labelKinds):
		return between(top-1, bottom)
	case lacksRow && bottom < len(rows) && mayBeRow(rows[bottom], usual, labelKinds):
		return between(top, bottom+1)
	}
	return s
}

func isTabular(r table.Row) bool {
	return r.Framed || strings.ContainsAny(r.Text, "0123456789") || len(r.Kinds) > 1 && r.Has(table.Symbol|table.Letter) && r.Words == 0
}

// unreadableShape names the first field of a text that is all words, preferring a row
// with digits, such as "8% 1% 6%", to its title.
func unreadableShape(rows []table.Row) *shape {
	at := max(slices.IndexFunc(rows, func(r table.Row) bool { return isTabular(r) && r.Numbers == 0 }), 0)
	s := &shape{err: cmp.Or(newBlock(rows[at:]).find(table.Word|table.Letter|table.Lost), &ReadError{Problem: NoNumbers})}
	if at > 0 {
		s.title = excerpt(rows[at-1].String())
	}
	return s
}

// findSquare narrows the rows down to the cells of a square, and sets its order.
func (s *shape) findSquare() *ReadError {
	const longListOrder = 100
	if len(s.rows) == 0 {
		return nil
	}
	s.noteNames()
	// The columns of a long list would take as much memory as its cells, and none is to be dropped.
	if n := squareRoot(s.rows[0].Numbers); len(s.rows) == 1 && n > longListOrder && n <= MaxReadOrder && s.rows[0].KindSet == table.Number {
		s.order = n
		s.notes.add(FoldedList, "")
		return nil
	}
	s.block = newBlock(s.joinBlocks(s.rows))
	s.dropEdges()
	return s.makeSquare()
}

// checkCells finds the first field that is no cell, or row of the wrong length.
func (b block) checkCells() *ReadError {
	if err := cmp.Or(b.find(table.Lost), b.find(table.Word)); err != nil {
		return err
	}
	usual := usualRow(b.rows)
	want, _ := slices.BinarySearch(b.columns, len(usual.Kinds))
	// If half of the rows have the length that would make a square, the others are the ragged ones.
	if height := len(b.rows); 2*count(b.rows, func(r table.Row) bool { return len(r.Kinds) == height }) >= height && height <= len(b.columns) {
		want = height
	}
	for i, r := range b.rows {
		if i > 0 && r.Name != "" && usual.Name == "" {
			return notNumber(i, 0, r.Name)
		}
		got, _ := slices.BinarySearch(b.columns, len(r.Kinds))
		if got < want || slices.ContainsFunc(b.columns[want:], func(c int) bool { return r.Kind(c) != table.Empty }) {
			return &ReadError{Problem: Ragged, Row: i, Text: excerpt(r.Text), Got: got, Want: want}
		}
	}
	return nil
}

// makeSquare settles which vacant rows and columns are margins and which are cells
// still to be filled, and folds a single line of n² cells into n rows.
func (s *shape) makeSquare() *ReadError {
	all := s.block
	core, trimmed := s.filled()
	s.block = core // in which the rows and columns of a problem are counted
	if err := core.checkCells(); err != nil {
		return err
	}
	choices := []block{all, trimmed, core, {all.rows, trimmed.columns}, {trimmed.rows, all.columns}, {core.rows, all.columns}}
	// In a spreadsheet, empty cells round a full square are its margins.
	if !all.rows[0].Framed && len(core.rows) >= 3 && core.find(table.Empty|table.Blank) == nil {
		choices[0], choices[2] = core, all
	}
	for _, fold := range [...]bool{false, true} {
		for _, b := range choices {
			height, width := len(b.rows), len(b.columns)
			n := squareRoot(height * width)
			if n == 0 || n == 1 && !b.rows[0].Has(table.Number) || !fold && height != width || fold && min(height, width) != 1 {
				continue
			}
			if n > MaxReadOrder {
				return &ReadError{Problem: TooManyCells}
			}
			if height < len(all.rows) || width < len(all.columns) {
				s.notes.add(SkippedEmpties, "")
			}
			if fold {
				s.notes.add(FoldedList, "")
			}
			s.block, s.order = b, n
			return nil
		}
	}
	if len(core.rows) == 0 {
		return &ReadError{Problem: NoNumbers}
	}
	return &ReadError{Problem: NotSquare, Got: len(core.rows), Want: len(core.columns)}
}

// squareRoot returns the whole root of a count, or 0 if it has none.
func squareRoot(cells int) int {
	if n := int(math.Sqrt(float64(cells))); n*n == cells {
		return n
	}
	return 0
}
