package grid

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// fairShapes returns each way in which rows make a square, or else why they make none.
func fairShapes(rows []table.Row) []*shape {
	shapes := shapesOfLetters(rows)
	if inner := shapes[0].withoutMargins(); inner != nil && inner.order >= 3 && inner.order < shapes[len(shapes)-1].order {
		shapes = append(shapes, inner)
	}
	return soundOrFirst(append(shapes, rewrittenShapes(rows)...), func(s *shape) bool { return s.err != nil })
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

// withoutMargins takes the empty rows and columns at the edges of s for a spreadsheet's margins. It returns nil if there are none.
func (s shape) withoutMargins() *shape {
	if s.err != nil || s.rows[0].Framed {
		return nil
	}
	_, trimmed := s.filled()
	if len(trimmed.columns) == 0 || len(trimmed.rows) == len(s.rows) && len(trimmed.columns) == len(s.columns) {
		return nil
	}
	s.block, s.order, s.notes = trimmed, 0, append(slices.Clip(s.notes), Note{Kind: SkippedEmpties})
	s.dropEdges()
	s.err = s.makeSquare()
	return &s
}

// hasOpenCorner reports whether the first row lacks its first field, as only a header over labels does.
func (b block) hasOpenCorner() bool {
	return len(b.rows) > 1 && len(b.columns) > 0 && (b.rows[0].Kind(b.columns[0]) == table.Empty || len(b.rows[0].Kinds) < len(b.rows[1].Kinds))
}
