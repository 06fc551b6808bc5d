package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// dropLabels drops the first or the last column if it has labels and no number, is headed
// "Total", or numbers the rows. Like the other drops, it reports whether it did.
func (s *shape) dropLabels() bool {
	core, _ := s.filled()
	height, width := len(core.rows), len(core.columns)
	if width < 2 || height == 1 && core.rows[0].Numbers < 2 {
		return false // a number among words is no square
	}
	isLabels := func(c int) bool {
		return !s.hasKind(c, table.Number|table.Lost|table.Blank) && s.hasKind(c, s.labelKinds)
	}
	first, last := core.columns[0], core.columns[width-1]
	aligned := s.header.Separator != ' ' && len(s.header.Kinds) >= len(core.rows[0].Kinds) // spaces do not show which column a word is over
	isUnnamed := aligned && first == 0 && slices.IndexFunc(s.header.Kinds, isFilled) == 1 && s.header.Count(table.Filled) >= max(2, width-1)
	// Two rows that start with 1 and 2 are more likely an unfinished square than numbered.
	isSurplus := width == height+1 && len(s.rows) != len(s.columns) && (height > 2 || s.notes.has(SkippedHeader))
	dropped := last
	switch {
	case aligned && !isLabels(first) && isTotal(s.header.Field(last)) && !core.hasKind(last, table.Empty):
		s.notes.add(SkippedTotals, s.header.Field(last))
	case isLabels(first), (isUnnamed || isSurplus) && countsDown(core.rows, first):
		dropped = first
		s.noteLabels(core.rows, first)
	case isLabels(last):
		s.noteLabels(core.rows, last)
	default:
		return false
	}
	s.columns = without(s.columns, func(c int) bool { return c == dropped })
	return true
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

// dropHeader drops a first row that numbers the columns, if it is one row too many or
// leaves the corner open over labels. A phrase or a lone number that is one row too many is a title.
func (s *shape) dropHeader() bool {
	core, _ := s.filled()
	if len(core.rows) < 3 {
		return false
	}
	first, below, side := core.rows[0], block{core.rows[1:], core.columns}, core.columns[0]
	n := len(below.rows)
	isSurplus := len(core.columns) == n && len(s.rows) != len(s.columns) && s.find(table.Lost) == nil
	isCorner := len(core.columns) == n+1 && (first.Kind(side) != table.Number || len(first.Kinds) < len(below.rows[0].Kinds)) &&
		(!below.hasKind(side, ^(table.Empty|s.labelKinds)) || countsDown(below.rows, side))
	switch start := countsAcross(first); {
	case first.Numbers == n && startsCount(start) && (isCorner || isSurplus && (start == 0 || below.rows[0].Ordinal(side) != n+1)):
		s.notes.add(SkippedHeader, first.Text)
	case isSurplus && (isWordy(first) || first.Count(table.Filled) == 1 && below.rows[0].Numbers == n && below.rows[n-1].Numbers == n):
		s.noteTitle(first.String())
	default:
		return false
	}
	s.rows = s.rows[slices.IndexFunc(s.rows, func(r table.Row) bool { return !isVacant(r) })+1:]
	return true
}

// countsAcross returns the first number of a row that counts up in ones after a corner of blanks or words, or else −1.
func countsAcross(r table.Row) int {
	corner := slices.Index(r.Kinds, table.Number)
	first := r.Ordinal(corner)
	for c := corner + 1; c < len(r.Kinds); c++ {
		if isFilled(r.Kinds[c]) && (c >= corner+r.Numbers || r.Ordinal(c) != first+c-corner) {
			return -1
		}
	}
	return first
}

// countsDown reports whether column c numbers the rows.
func countsDown(rows []table.Row, c int) bool {
	for i, r := range rows {
		if r.Ordinal(c) != rows[0].Ordinal(c)+i {
			return false
		}
	}
	return len(rows) >= 2 && startsCount(rows[0].Ordinal(c))
}

func startsCount(first int) bool { return first == 0 || first == 1 }

// dropSums drops a last row or column that spoils the square's shape, if it holds
// the sums of the lines that it closes.
func (s *shape) dropSums() bool {
	const leastOrder = 3
	core, _ := s.filled()
	height, width := len(core.rows), len(core.columns)
	cell := func(i, j int) string { return core.rows[i].Field(core.columns[j]) }
	switch n := height - 1; {
	case n >= leastOrder && (width == n || width == height && len(core.rows[n].Kinds) < len(core.rows[0].Kinds)) && areSums(n, func(i, j int) string { return cell(j, i) }):
		s.notes.add(SkippedTotals, core.rows[n].Text)
		s.block = block{core.rows[:n], core.columns}
	case height >= leastOrder && width == height+1 && areSums(height, cell):
		s.notes.add(SkippedTotals, cell(0, height)+" …")
		s.block = block{core.rows, core.columns[:height]}
	default:
		return false
	}
	return true
}

// areSums reports whether cell n of each of n lines is the sum of those before it.
// They are only compared, so floats will do.
func areSums(n int, cell func(line, k int) string) bool {
	const mostOrder = 64 // people write sums with no heading only beside small squares
	for line := range n {
		sum, last := 0.0, 0.0
		for k := range n + 1 {
			v, ok := numeral.Scan(cell(line, k))
			sum, last = sum+last, float64(v.Num)/float64(v.Den)
			if !ok || n > mostOrder || k == n && math.Abs(sum-last) > 1e-9 {
				return false
			}
		}
	}
	return true
}
