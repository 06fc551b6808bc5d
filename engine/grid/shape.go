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
	title      string
	order      int
	scale      string // a factor that applies to every cell, or ""
	notes      notes
	err        *ReadError
}

// newShape takes a line that might be a row for a title only as a last resort.
func newShape(rows []table.Row, labelKinds table.Kind) *shape {
	rows = withEmptyLinesAsGaps(rows)
	s := tryShape(withStrayNamesAsText(rows, true), labelKinds, false)
	if s.err == nil {
		return s
	}
	isTall := s.err.Problem == NotSquare && s.err.Got > s.err.Want
	second := tryShape(withStrayNamesAsText(rows, !isTall), labelKinds, true)
	// Of two errors, the second is the better if it gets past a title, or finds the row that was missing.
	isBetter := len(second.rows) < len(s.rows) || s.err.Problem == NotSquare || len(s.rows) == 0
	if second.order > 1 || second.err != nil && *second.err != *s.err && isBetter {
		return second
	}
	return s
}

func tryShape(rows []table.Row, labelKinds table.Kind, lastResort bool) *shape {
	const longListOrder = 100
	s := &shape{labelKinds: labelKinds}
	body, header := s.dropProse(rows, lastResort)
	if len(body) == 0 {
		return &shape{err: whyNoNumbers(rows)}
	}
	// The columns of a long list would take as much memory as its cells, and none is to be dropped.
	if n := squareRoot(body[0].Numbers); len(body) == 1 && n > longListOrder && n <= MaxReadOrder && body[0].KindSet == table.Number {
		s.rows, s.order = body, n
		s.noteNames()
		s.notes.add(FoldedList, "")
		return s
	}
	s.block = newBlock(s.dropColumnNumbers(s.joinBlocks(body)))
	s.noteNames()
	s.dropLabels(header)
	s.dropSums()
	s.dropSurplus()
	s.err = s.makeSquare()
	// A lone number beside the rows of a table that could not be read is not the square.
	if s.order == 1 && count(rows, func(r table.Row) bool { return r.Framed || table.CountNumbers(r.Text) >= 3 }) > 1 {
		return &shape{err: cmp.Or(newBlock(rows).checkCells(), &ReadError{Problem: NotSquare, Got: len(rows), Want: 1})}
	}
	return s
}

// withEmptyLinesAsGaps drops the lines that have no field, and stray separators below a frame.
func withEmptyLinesAsGaps(rows []table.Row) []table.Row {
	kept := make([]table.Row, 0, len(rows))
	gaps, framed := 0, false
	for _, r := range rows {
		if len(r.Kinds) == 0 || framed && !r.Framed && r.KindSet == table.Empty {
			gaps++
			continue
		}
		r.Gaps += gaps
		kept, gaps, framed = append(kept, r), 0, r.Framed
	}
	return kept
}

// whyNoNumbers names the first field of a text that is all words, preferring a row
// with digits, such as "8% 1% 6%", to a title.
func whyNoNumbers(rows []table.Row) *ReadError {
	at := slices.IndexFunc(rows, func(r table.Row) bool { return strings.ContainsAny(r.Text, "0123456789") && r.Numbers == 0 })
	rows = without(rows[max(at, 0):], isVacant)
	return cmp.Or(newBlock(rows[:min(len(rows), 1)]).find(table.Word|table.Letter|table.Lost), &ReadError{Problem: NoNumbers})
}

// checkCells finds the first field that is no cell, or row of the wrong length.
func (b block) checkCells() *ReadError {
	if err := cmp.Or(b.find(table.Lost), b.find(table.Word)); err != nil {
		return err
	}
	want, _ := slices.BinarySearch(b.columns, len(usualRow(b.rows).Kinds))
	for i, r := range b.rows {
		got, _ := slices.BinarySearch(b.columns, len(r.Kinds))
		if got < want || slices.ContainsFunc(b.columns[want:], func(c int) bool { return r.Kind(c)&table.Vacant == 0 }) {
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
	if err := core.checkCells(); err != nil {
		return err
	}
	choices := []block{all, trimmed, core, {all.rows, trimmed.columns}, {trimmed.rows, all.columns}, {core.rows, all.columns}}
	// In a spreadsheet, empty cells round a full square are its margins.
	allKinds, _ := all.kinds()
	coreKinds, _ := core.kinds()
	drawn := s.rows[0].Framed || !s.rows[0].Strict && strings.HasPrefix(s.rows[0].Text, "|") || allKinds&(table.Blank|table.Symbol) != 0
	if !drawn && len(core.rows) >= 3 && coreKinds&table.Vacant == 0 {
		choices[0], choices[2] = core, all
	}
	for _, fold := range [...]bool{false, true} {
		for _, b := range choices {
			height, width := len(b.rows), len(b.columns)
			n := squareRoot(height * width)
			if n == 0 || n == 1 && len(core.rows) == 0 || !fold && height != width || fold && min(height, width) != 1 {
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
			if unknown := b.find(table.Letter | table.Symbol); unknown != nil {
				s.notes.add(Unknowns, unknown.Text)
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

// usualRow returns a row of the most common width among those with numbers,
// preferring a width that would make a square, and then few words.
func usualRow(rows []table.Row) (usual table.Row) {
	votes, height := map[int]int{}, 0
	for _, r := range rows {
		if r.Numbers > r.Words+r.Letters || r.Numbers > 0 && r.Words == 0 {
			votes[len(r.Kinds)] += 4
			height++
		} else if r.Numbers > 0 {
			votes[len(r.Kinds)] += 2
		}
	}
	votes[height]++
	plainness := func(r table.Row) int { return r.Numbers - r.Words - 2*r.Letters }
	for _, r := range rows {
		better := cmp.Or(votes[len(r.Kinds)]-votes[len(usual.Kinds)], plainness(r)-plainness(usual), len(usual.Name)-len(r.Name))
		if r.Numbers > 0 && (better > 0 || usual.Numbers == 0) {
			usual = r
		}
	}
	return usual
}
