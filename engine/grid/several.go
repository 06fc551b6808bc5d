package grid

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// findSquares returns the shapes of each square in rows, and stops at one square past the limit.
func findSquares(rows []table.Row) (squares [][]*shape) {
	whole := fairShapes(rows)
	rows = table.WithOwnSeparators(rows)
	parts := splitSquares(rows)
	if len(parts) == 1 || whole[0].notes.has(JoinedBlocks) {
		return [][]*shape{whole}
	}
	// A sound square may have taken another, in another notation, for lines of words.
	tables := without(parts, func(part []table.Row) bool {
		width := len(usualRow(part).Kinds)
		return count(part, func(r table.Row) bool { return holdsCells(r) && len(r.Kinds) == width }) < 2
	})
	if whole[0].err == nil && (len(tables) < 2 || count(rows, holdsCells) < len(whole[0].rows)+2) {
		return [][]*shape{whole}
	}
	// One faulty square may have gaps too. They are several if it is far too tall, or one part is sound.
	width := len(usualRow(rows).Kinds)
	several := whole[0].err != nil && width > 1 && count(rows, holdsCells) > width+1
	for _, part := range parts[:min(len(parts), MaxReadSquares+1)] {
		shapes := fairShapes(table.WithOneSeparator(part))
		squares = append(squares, shapes)
		several = several || shapes[0].order > 2 || len(shapes[0].rows) == 2 && shapes[0].order == 2
	}
	if !several {
		return [][]*shape{whole}
	}
	return squares
}

// splitSquares cuts rows where each square would start, if they are several. Each
// keeps the words above it, and the last those below it too.
func splitSquares(rows []table.Row) (parts [][]table.Row) {
	end := len(rows)
	for end > 0 && !holdsCells(rows[end-1]) {
		end--
	}
	from, height, width := 0, 0, 0 // of the part so far
	for i, r := range rows[:end] {
		if height > 0 && startsSquare(rows[i-1:end], height, width) {
			parts, from, height, width = append(parts, rows[from:i]), i, 0, 0
		}
		if holdsCells(r) {
			height, width = height+1, max(width, r.Numbers+r.Letters)
		}
	}
	return append(parts, rows[from:])
}

// holdsCells tells rows from titles when nothing is known of the square's width.
func holdsCells(r table.Row) bool {
	if r.Words > 0 {
		return r.Numbers > r.Words+r.Letters || r.Kinds[0] == table.Number && len(r.Kinds) >= 3
	}
	return !isVacant(r) && (len(r.Kinds) > 1 || isDigitRun(r))
}

// startsSquare reports whether rows[1] ends a part that has so many rows of such a width.
func startsSquare(rows []table.Row, height, width int) bool {
	previous, r := rows[0], rows[1]
	isList := height == 1 && squareRoot(width) >= 3
	switch {
	case isVacant(r) && r.Gaps == 0:
		return false
	case !isVacant(r) && !holdsCells(r):
		return true
	case r.Gaps > 0:
		doubleSpaced := (height == 1 || previous.Gaps > 0) && height < max(width, len(r.Kinds))
		return isList || !doubleSpaced
	case r.Name != "":
		return isList || previous.Name == "" && !isTotal(r.Name)
	case isVacant(previous):
		return height >= max(width, 3)
	}
	// With nothing between them, a whole square must end here and another begin.
	isOtherWidth := func(next table.Row) bool { return len(next.Kinds) != width || next.Gaps > 0 || next.Name != "" }
	return width >= 3 && height == width && len(rows) > width && !slices.ContainsFunc(rows[1:width+1], isOtherWidth)
}
