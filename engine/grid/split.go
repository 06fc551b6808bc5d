package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// A line is a row taken on its own, when nothing is known of the width or notation of its square.
type line struct {
	table.Row
	isRow bool // and not prose
}

// linesOf also takes three wordless lines together for rows, so that a square which cannot be read is still listed.
func linesOf(rows []table.Row) []line {
	lines := make([]line, len(rows))
	run, isWorking := 0, false
	for i, r := range rows {
		r = alone(r)
		lines[i] = line{r, holdsCells(r)}
		isWorking = isAddition(r) && (isWorking || i > 0 && lines[i-1].isRow && run == 0) // for the square above it
		switch {
		case lines[i].isRow, isVacant(r), isWorking, r.Words > 0 && isWordy(r) && !isAddition(r):
			run = 0
		case r.Gaps > 0:
			run = 1
		default:
			run++
		}
		if run >= 3 {
			lines[i-2].isRow, lines[i-1].isRow, lines[i].isRow = true, true, true
		}
	}
	return lines
}

// alone cuts r at a separator of its own if that of the text does not suit it, as in a class's work.
func alone(r table.Row) table.Row {
	const enoughNumbers = 100 // to show that the separator suits
	if r.Numbers < enoughNumbers && (r.Words > 0 || len(r.Kinds) == 1 && r.Text != r.Field(0) || r.Separator == ' ' && strings.Contains(r.Text, "\t")) {
		return table.Separate([]table.Row{r}, &table.Meter{})[0]
	}
	return r
}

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
		return !isWordy(r) && len(r.Kinds) > 1
	}
	return len(r.Kinds) >= 3 && (r.Numbers > r.Words || !isWordy(r))
}

// splitSquares cuts rows where each square would start, if they are several. Each
// keeps the words above it, and the last those below it too.
func splitSquares(rows []table.Row, lines []line) (parts [][]table.Row) {
	for len(lines) > 0 && !lines[len(lines)-1].isRow {
		lines = lines[:len(lines)-1]
	}
	from, height, width := 0, 0, 0 // of the part so far
	for i := 0; i < len(lines); i++ {
		if height > 0 && (height >= width && startsSquare(lines[i:]) || isBreak(lines[i-1:], height, width)) {
			parts, from, height, width = append(parts, rows[from:i]), i, 0, 0
		}
		if n := len(lines[i].Kinds); height == 0 && startsSquare(lines[i:]) {
			height, width, i = n, n, i+n-1
		} else if lines[i].isRow {
			height, width = height+1, max(width, n)
		}
	}
	return append(parts, rows[from:])
}

// startsSquare reports whether lines start with n rows of n, evenly spaced and named alike.
func startsSquare(lines []line) bool {
	n := len(lines[0].Kinds)
	isUnlike := func(l line) bool {
		isNextName := l.Kind(0) == table.Word && lines[1].Kind(0) == table.Empty
		return isNextName || len(l.Kinds) != n || l.Words > 1 || l.Gaps != lines[1].Gaps || (l.Name == "") != (lines[1].Name == "")
	}
	return n >= 3 && len(lines) >= n && lines[0].isRow && !slices.ContainsFunc(lines[1:n], isUnlike) && !areLists(lines[0], lines[1])
}

// areLists reports whether two lines have a small square's worth of numbers, and share one as two rows of a square would not.
func areLists(a, b line) bool {
	const mostOrder = 6
	order := squareRoot(max(a.Numbers, b.Numbers))
	if order < 3 || order > mostOrder {
		return false
	}
	for _, field := range b.Fields {
		if field != "" && field == a.Field(slices.Index(a.Kinds, table.Number)) {
			return true
		}
	}
	return false
}

// isBreak reports whether a title, a gap or a name parts lines[1] from a square that has so many rows of such a width.
func isBreak(lines []line, height, width int) bool {
	previous, l := lines[0], lines[1]
	isList := squareRoot(width) >= 3 && (l.Gaps > 0 || l.Name != "") || areLists(previous, l)
	isNameInMargin := l.Kind(0) == table.Word && previous.Kind(0) == table.Empty && len(lines) > 2 && lines[2].isRow && lines[2].Gaps == 0
	switch {
	case height == 1 && (isList || len(previous.FoldedRows()) >= 3):
		return true
	case isNameInMargin && height >= max(width-1, 3):
		return true
	case l.Gaps == 0 && l.Numbers > 0 && l.Name == "" && len(l.Kinds) == width && height < width:
		return false // it may have slips
	case l.Name == "" && areLabelledAlike(previous.Row, l.Row) && height < width-1:
		return false
	case !isVacant(l.Row) && !l.isRow:
		return true
	case l.Gaps > 0:
		isDoubleSpaced := (height == 1 || previous.Gaps > 0) && (height < max(width, len(l.Kinds)) || len(lines) == 2)
		return !isDoubleSpaced || height == 1 && startsSquare(lines[1:]) && lines[2].Gaps == 0
	case l.Name != "":
		return previous.Name == "" && !isTotal(l.Name)
	}
	return isVacant(previous.Row) && !isVacant(l.Row) && height >= max(width, 3)
}
