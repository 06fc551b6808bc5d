package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// findSquares returns the shapes of each square in rows, and stops at one square past the limit.
func findSquares(rows []table.Row) (squares [][]*shape) {
	whole := fairShapes(rows)
	isSound := whole[0].err == nil
	// A sound square may have taken another, in another notation, for lines of prose.
	if isSound && height(rows) < len(whole[0].rows)+2 || whole[0].notes.has(JoinedBlocks) {
		return [][]*shape{whole}
	}
	parts := splitSquares(rows)
	if len(parts) == 1 || isSound && count(parts, func(part []table.Row) bool { return height(part) > 1 }) < 2 {
		return [][]*shape{whole}
	}
	// One faulty square may have gaps too. They are several if it is far too tall, or one part is sound.
	several := isSound || height(rows) > len(usualRow(rows).Kinds)+1
	for _, part := range parts[:min(len(parts), MaxReadSquares+1)] {
		shapes := fairShapes(table.Separate(table.Unfold(part, 2), &table.Meter{}))
		if s := shapes[0]; s.order == 2 && len(s.rows) == 1 { // more likely a row that was cut off
			s.order, s.err = 0, &ReadError{Problem: NotSquare, Got: 1, Want: 4}
		}
		squares = append(squares, shapes)
		several = several || shapes[0].order > 2
	}
	if !several {
		return [][]*shape{whole}
	}
	return squares
}

// height counts the rows of cells, with those that " / " parts on one line.
func height(rows []table.Row) (n int) {
	for _, r := range rows {
		if holdsCells(r) || holdsCells(alone(r)) {
			n += 1 + strings.Count(r.Text[:min(len(r.Text), 1000)], " / ")
		}
	}
	return n
}

// splitSquares cuts rows where each square would start, if they are several. Each
// keeps the words above it, and the last those below it too.
func splitSquares(rows []table.Row) (parts [][]table.Row) {
	lines := make([]table.Row, len(rows))
	for i, r := range rows {
		lines[i] = alone(r)
	}
	for len(lines) > 0 && !holdsCells(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	from, height, width := 0, 0, 0 // of the part so far
	for i := 0; i < len(lines); i++ {
		if height > 0 && (height >= width && startsSquare(lines[i:]) || isBreak(lines[i-1:], height, width)) {
			parts, from, height, width = append(parts, rows[from:i]), i, 0, 0
		}
		if n := len(lines[i].Kinds); height == 0 && startsSquare(lines[i:]) {
			height, width, i = n, n, i+n-1
		} else if holdsCells(lines[i]) {
			height, width = height+1, max(width, n)
		}
	}
	return append(parts, rows[from:])
}

// alone cuts r at a separator of its own if that of the text does not suit it, as in a class's work.
func alone(r table.Row) table.Row {
	if r.Words > 0 || len(r.Kinds) == 1 && r.Text != r.Field(0) || r.Separator == ' ' && strings.Contains(r.Text, "\t") {
		return table.Separate([]table.Row{r}, &table.Meter{})[0]
	}
	return r
}

// holdsCells tells rows from titles when nothing is known of the square's width.
func holdsCells(r table.Row) bool {
	isMeasure := table.IsPhrase(r.Name) && len(r.Kinds) < 3 && r.Has(table.Text) // such as "Time: 0.01 s"
	switch {
	case isVacant(r), isTotals(r), isMeasure:
		return false
	case r.Framed, strings.Count(r.String(), " / ") > 1:
		return true
	case len(r.Kinds) == 3 && r.Kinds[1] == table.Word && isWordy(r): // such as a date
		return false
	case r.Words == 0:
		return !isWordy(r) && (len(r.Kinds) > 1 || isDigitRun(r))
	}
	return len(r.Kinds) >= 3 && (r.Numbers > r.Words || r.Kinds[0] == table.Number || !isWordy(r) && r.Words == 1)
}

// startsSquare reports whether lines start with n rows of n, evenly spaced and named alike.
func startsSquare(lines []table.Row) bool {
	n := len(lines[0].Kinds)
	isUnlike := func(r table.Row) bool {
		return len(r.Kinds) != n || r.Words > 1 || r.Gaps != lines[1].Gaps || (r.Name == "") != (lines[1].Name == "")
	}
	return n >= 3 && len(lines) >= n && holdsCells(lines[0]) && !slices.ContainsFunc(lines[1:n], isUnlike)
}

// isBreak reports whether a title, a gap or a name parts lines[1] from a square that has so many rows of such a width.
func isBreak(lines []table.Row, height, width int) bool {
	previous, r := lines[0], lines[1]
	// Unlike a square on one line, a row of 9 or 16 cells goes on with no gap or name.
	isList := squareRoot(width) >= 3 && (r.Gaps > 0 || r.Name != "")
	switch {
	case height == 1 && (isList || len(previous.FoldedRows()) >= 3):
		return true
	case r.Gaps == 0 && r.Numbers > 0 && r.Name == "" && len(r.Kinds) == width && height < width:
		return false // it may have slips
	case r.Name == "" && areLabelledAlike(previous, r) && height < width-1:
		return false
	case !isVacant(r) && !holdsCells(r):
		return true
	case r.Gaps > 0:
		isDoubleSpaced := (height == 1 || previous.Gaps > 0) && (height < max(width, len(r.Kinds)) || len(lines) == 2)
		return !isDoubleSpaced
	case r.Name != "":
		return previous.Name == "" && !isTotal(r.Name)
	}
	return isVacant(previous) && !isVacant(r) && height >= max(width, 3)
}
