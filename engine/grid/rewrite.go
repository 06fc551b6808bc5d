package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// mostListed bounds the columns of numbers that a person may have copied from a table.
const mostListed = 100

// rewrittenShapes returns the shapes that rows make if a loose mark, an empty line or a run of digits is taken another way.
func rewrittenShapes(rows []table.Row) (shapes []*shape) {
	try := func(rewritten []table.Row, note Note, fits func(*shape) bool) {
		for _, s := range shapesOfLetters(rewritten) {
			if s.err == nil && (fits == nil || fits(s)) {
				s.notes.add(note.Kind, note.Text)
				shapes = append(shapes, s)
			}
		}
	}
	usual := usualRow(rows)
	if slices.ContainsFunc(rows, hasLooseSign) {
		try(rewrite(rows, hasLooseSign, "- ", "-", -1), Note{Kind: JoinedSigns}, nil)
	}
	if mark, times := markInEveryRow(rows, usual); mark != "" {
		try(rewrite(rows, func(r table.Row) bool { return r.Numbers > 0 }, mark, " ", times), Note{SkippedMarks, mark}, nil)
	}
	if len(usual.Kinds) == 1 && len(rows) <= mostListed {
		try(withGapsAsBlanks(rows), Note{Kind: EmptyLines}, func(s *shape) bool { return s.order >= 3 && len(s.rows) > count(rows, isLoneCell) })
	}
	if isDigitRun(usual) {
		try(rewrite(rows, isDigitRun, "", " ", -1), Note{SplitDigits, usual.Text}, func(s *shape) bool { return len(s.rows) == len(usual.Text) })
	}
	return shapes
}

func isLoneCell(r table.Row) bool { return len(r.Kinds) == 1 && !r.Has(table.Word) }

// hasLooseSign reports whether r has the likes of "- 5", which is −5 or a blank and 5.
func hasLooseSign(r table.Row) bool {
	return r.Separator == ' ' && r.Words == 0 && r.Numbers > 0 && r.Numbers < len(r.Kinds) && strings.Contains(r.Text, "- ")
}

// isDigitRun reports whether r is the likes of 294, which may be three cells.
func isDigitRun(r table.Row) bool {
	return len(r.Text) >= 3 && len(r.Text) <= 9 && strings.Trim(r.Text, "0123456789") == ""
}

// withGapsAsBlanks puts a blank for each empty line between two numbers, as a table leaves when it is copied a cell a line.
func withGapsAsBlanks(rows []table.Row) (filled []table.Row) {
	blank := table.Row{}.WithText("_")
	for i, r := range rows {
		if i > 0 && r.KindSet == table.Number && rows[i-1].KindSet == table.Number {
			filled = append(filled, slices.Repeat([]table.Row{blank}, min(r.Gaps, mostListed))...)
		}
		r.Gaps = 0
		filled = append(filled, r)
	}
	return filled
}

// markInEveryRow finds a bullet that starts every row, or a dash between every two cells, and says how often a row has it.
func markInEveryRow(rows []table.Row, usual table.Row) (mark string, times int) {
	rows = without(rows, func(r table.Row) bool { return len(r.Kinds) != len(usual.Kinds) || r.Numbers == 0 })
	inEveryRow := func(has func(table.Row) bool) bool { return len(rows) > 2 && count(rows, has) == len(rows) }
	for _, bullet := range [...]string{"- ", "* ", "• ", "· "} {
		if inEveryRow(func(r table.Row) bool { return strings.HasPrefix(r.Text, bullet) }) {
			return bullet, 1
		}
	}
	if inEveryRow(func(r table.Row) bool { return hasLooseSign(r) && 2*strings.Count(r.Text, " - ")+1 == len(r.Kinds) }) {
		return " - ", -1
	}
	return "", 0
}

// rewrite replaces one text by another in the chosen rows, as [strings.Replace] does, and cuts them anew.
func rewrite(rows []table.Row, chosen func(table.Row) bool, from, to string, times int) []table.Row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		if chosen(r) {
			rows[i].Text, rows[i].Separator = strings.Replace(r.Text, from, to, times), 0
		}
	}
	return table.Separate(rows, &table.Meter{})
}
