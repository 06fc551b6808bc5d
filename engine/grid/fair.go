package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// fairShapes returns each way in which rows make a square, or else why they make none.
func fairShapes(rows []table.Row) []*shape {
	shapes := shapesOfLetters(rows)
	if inner := shapes[0].withoutMargins(); inner.order >= 3 && inner.order < shapes[len(shapes)-1].order {
		shapes = append(shapes, inner)
	}
	if slices.ContainsFunc(rows, hasLooseSign) {
		for _, s := range shapesOfLetters(rewrite(rows, hasLooseSign, "- ", "-")) {
			s.notes.add(JoinedSigns, "")
			shapes = append(shapes, s)
		}
	}
	if usual := usualRow(rows); isDigitRun(usual) {
		s := newShape(rewrite(rows, isDigitRun, "", " "), table.Text)
		s.notes.add(SplitDigits, usual.Text)
		if len(s.rows) == len(usual.Text) {
			shapes = append(shapes, s)
		}
	}
	return soundOrFirst(shapes, func(s *shape) bool { return s.err != nil })
}

func soundOrFirst[T any](choices []T, failed func(T) bool) []T {
	if sound := without(choices, failed); len(sound) > 0 {
		return sound
	}
	return choices[:1]
}

// shapesOfLetters takes letters along an edge as unknowns, and as labels.
func shapesOfLetters(rows []table.Row) []*shape {
	unknowns := newShape(rows, table.Word)
	if !slices.ContainsFunc(rows, func(r table.Row) bool { return r.Has(table.Letter) }) {
		return []*shape{unknowns}
	}
	labels := newShape(rows, table.Word|table.Letter)
	hasSlip := unknowns.err != nil && (unknowns.err.Problem == Ragged || len(unknowns.rows) == len(unknowns.columns))
	switch {
	case labels.order < 2 || labels.order == unknowns.order:
		return []*shape{unknowns}
	case unknowns.hasOpenCorner():
		return []*shape{labels}
	case hasSlip:
		return []*shape{unknowns} // to drop the letters would only hide it
	}
	return []*shape{unknowns, labels}
}

// withoutMargins takes the empty rows and columns at the edges of s for a spreadsheet's margins.
func (s shape) withoutMargins() *shape {
	if core, trimmed := s.filled(); s.err == nil && len(core.columns) > 0 && !s.rows[0].Framed {
		s.block, s.order, s.notes = trimmed, 0, append(slices.Clip(s.notes), Note{Kind: SkippedEmpties})
		s.dropEdges()
		s.err = s.makeSquare()
	}
	return &s
}

// hasOpenCorner reports whether the first row lacks its first field, as only a header over labels does.
func (b block) hasOpenCorner() bool {
	return len(b.rows) > 1 && len(b.columns) > 0 && (b.rows[0].Kind(b.columns[0]) == table.Empty || len(b.rows[0].Kinds) < len(b.rows[1].Kinds))
}

// hasLooseSign reports whether r has the likes of "- 5", which is −5 or a blank and 5.
func hasLooseSign(r table.Row) bool {
	return r.Separator == ' ' && r.Words == 0 && r.Numbers > 0 && r.Numbers < len(r.Kinds) && strings.Contains(r.Text, "- ")
}

// isDigitRun reports whether r is the likes of 294, which may be three cells.
func isDigitRun(r table.Row) bool {
	return len(r.Text) >= 3 && len(r.Text) <= 9 && strings.Trim(r.Text, "0123456789") == ""
}

// rewrite replaces one text by another in the chosen rows, and cuts them at spaces.
func rewrite(rows []table.Row, chosen func(table.Row) bool, from, to string) []table.Row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		if chosen(r) {
			rows[i] = r.WithText(strings.ReplaceAll(r.Text, from, to))
		}
	}
	return rows
}
