package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// dropLabels drops the columns of labels on either side, and a column headed "Total".
func (s *shape) dropLabels(header table.Row) {
	if len(s.rows) == 1 && s.rows[0].Numbers < 2 {
		return // a number among words is no square
	}
	_, kinds := s.kinds()
	headed := header.Separator != ' '
	if headed && header.Filled() >= max(2, len(kinds)-1) && header.Kind(0)&table.Vacant != 0 && countsDown(without(s.rows, isVacant), 0) {
		s.dropColumn(0) // every column has a name but this one, which counts the rows
	}
	inner := trim(s.columns, func(c int) bool { return kinds[c]&(table.Number|table.Lost) == 0 })
	outer := slices.Clone(s.columns)
	if len(inner) > 0 {
		left := slices.Index(outer, inner[0])
		outer = slices.Delete(outer, left, left+len(inner))
		slices.Reverse(outer[left:]) // each side from its edge inwards
	}
	for _, c := range outer {
		isBlank := func(r table.Row) bool { return r.Kind(c) == table.Blank && len(r.Kinds) > 1 }
		if kinds[c]&s.labelKinds != 0 && !slices.ContainsFunc(s.rows, isBlank) {
			s.dropColumn(c)
		}
	}
	if headed && len(inner) > 1 && isTotal(header.Field(inner[len(inner)-1])) {
		s.columns = without(s.columns, func(c int) bool { return c == inner[len(inner)-1] })
		s.notes.add(SkippedTotals, header.Field(inner[len(inner)-1]))
	}
}

func (s *shape) dropColumn(dropped int) {
	s.columns = without(s.columns, func(c int) bool { return c == dropped })
	s.noteLabels(s.rows, dropped)
}

func (s *shape) noteLabels(rows []table.Row, c int) {
	var labels []string
	for _, r := range rows[:min(len(rows), 3)] {
		labels = append(labels, r.Field(c))
	}
	if len(rows) > len(labels) {
		labels = append(labels, "…")
	}
	s.notes.add(SkippedLabels, strings.Join(labels, " "))
}

// dropColumnNumbers drops a first row that numbers the columns, when the corner
// that it leaves open has the labels of the rows below it.
func (s *shape) dropColumnNumbers(rows []table.Row) []table.Row {
	top := slices.IndexFunc(rows, func(r table.Row) bool { return !isVacant(r) })
	if top < 0 || !startsCount(countsAcross(rows[top])) {
		return rows
	}
	if !leavesCornerOpen(rows[top], rows[top+1:], s.labelKinds) {
		return rows
	}
	s.notes.add(SkippedHeader, rows[top].Text)
	return rows[top+1:]
}

func leavesCornerOpen(first table.Row, rows []table.Row, labelKinds table.Kind) bool {
	if first.Name == "" && len(rows) == first.Numbers && len(rows) > 1 && rows[0].Name != "" && rows[1].Name != "" {
		return true
	}
	below, _ := newBlock(rows).filled()
	if first.Numbers != len(below.rows) || len(below.columns) != first.Numbers+1 {
		return false
	}
	side, second := below.columns[0], below.rows[0]
	_, kinds := below.kinds()
	open := first.Kind(side) != table.Number || len(first.Kinds) < len(second.Kinds) || first.Filled() < second.Filled()
	return open && (kinds[side]&^table.Vacant&^labelKinds == 0 || countsDown(below.rows, side))
}

// dropSurplus drops an edge that is one too many for a square, if it counts the lines or is a lone number.
func (s *shape) dropSurplus() {
	if len(s.rows) == len(s.columns) || s.find(table.Lost) != nil {
		return
	}
	core, _ := s.filled()
	height, width := len(core.rows), len(core.columns)
	// Two rows that start with 1 and 2 are more likely an unfinished square than numbered.
	if width == height+1 && (height > 2 || s.notes.has(SkippedHeader)) && countsDown(core.rows, core.columns[0]) {
		s.dropColumn(core.columns[0])
	}
	if height != width+1 || width < 2 {
		return
	}
	first, second, last := core.rows[0], core.rows[1], core.rows[height-1]
	switch start := countsAcross(first); {
	case first.Numbers == width && (start == 0 || start == 1 && table.Ordinal(second.Field(core.columns[0])) != width+1):
		s.notes.add(SkippedHeader, first.Text)
	case isWordy(first, second), first.Words > second.Words && table.HasWord(first.Text), first.Numbers == 1 && first.Letters == 0 && second.Numbers == width && last.Numbers == width:
		s.noteTitle(first.String())
	default:
		return
	}
	s.rows = s.rows[slices.IndexFunc(s.rows, func(r table.Row) bool { return !isVacant(r) })+1:]
	widest := len(newBlock(s.rows).columns)
	s.columns = without(s.columns, func(c int) bool { return c >= widest })
}

// countsAcross returns the first number of a row that counts up in ones after a corner of blanks or words, or else −1.
func countsAcross(r table.Row) int {
	corner := slices.Index(r.Kinds, table.Number)
	first := table.Ordinal(r.Field(corner))
	for c, field := range r.Fields {
		if c > corner && r.Kinds[c]&table.Vacant == 0 && (c >= corner+r.Numbers || table.Ordinal(field) != first+c-corner) {
			return -1
		}
	}
	return first
}

// countsDown reports whether column c numbers the rows.
func countsDown(rows []table.Row, c int) bool {
	for i, r := range rows {
		if table.Ordinal(r.Field(c)) != table.Ordinal(rows[0].Field(c))+i {
			return false
		}
	}
	return len(rows) >= 2 && startsCount(table.Ordinal(rows[0].Field(c)))
}

func startsCount(first int) bool { return first == 0 || first == 1 }

// dropSums drops a last row or column that spoils the square's shape, if it holds
// the sums of the lines that it closes.
func (s *shape) dropSums() {
	const leastOrder, mostOrder = 3, 64 // people write sums with no heading only beside small squares
	core, _ := s.filled()
	n, width := len(core.rows), len(core.columns)
	if n < leastOrder || max(n, width) > mostOrder {
		return
	}
	last := core.rows[n-1]
	sums := count(core.columns, func(c int) bool { return last.Kind(c) == table.Number })
	below := sums == n-1 && (width == n-1 || len(last.Kinds) < len(core.rows[0].Kinds))
	if below {
		n--
	}
	beside := width == n+1
	if n < leastOrder || !beside && (!below || width != n) {
		return
	}
	for i := range n {
		if beside && !closes(n, func(k int) string { return core.rows[i].Field(core.columns[k]) }) ||
			below && !closes(n, func(k int) string { return core.rows[k].Field(core.columns[i]) }) {
			return
		}
	}
	if beside {
		s.notes.add(SkippedTotals, core.rows[0].Field(core.columns[n])+" …")
	}
	if below {
		s.notes.add(SkippedTotals, last.Text)
	}
	s.block = block{core.rows[:n], core.columns[:n]}
}

// closes reports whether field n of a line is the sum of those before it. They are only compared, so floats will do.
func closes(n int, field func(k int) string) bool {
	sum, last := 0.0, 0.0
	for k := range n + 1 {
		v, ok := numeral.Scan(field(k))
		if !ok {
			return false
		}
		sum, last = sum+last, float64(v.Num)/float64(v.Den)
	}
	return math.Abs(sum-last) < 1e-9
}
