package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// withStrayNamesAsText gives back their names to lines such as "Size: 3 x 3" and "Row sums: 15 15 15".
// A name belongs to a row if the row beside it has one too, or if it is the item mark of the first.
func withStrayNamesAsText(rows []table.Row, itemMarks bool) []table.Row {
	if !slices.ContainsFunc(rows, func(r table.Row) bool { return r.Name != "" }) {
		return rows
	}
	restored := slices.Clone(rows)
	for i, r := range rows {
		if r.Name == "" {
			continue
		}
		isAlike := func(j int) bool {
			return j >= 0 && j < len(rows) && rows[j].Name != "" && (len(rows[j].Kinds) == len(r.Kinds) || len(rows[j].Name) == len(r.Name))
		}
		namesRow := isAlike(i-1) || isAlike(i+1) || itemMarks && hasItemMark(rows, i) || isTotal(r.Name) && r.Numbers > 1
		if !namesRow || isSize(r) {
			restored[i] = r.WithNameAsText()
		}
	}
	return restored
}

// hasItemMark reports whether a square may start after the name of row i, as in "b) 8 1 6".
func hasItemMark(rows []table.Row, i int) bool {
	r, width := rows[i], len(rows[i].Kinds)
	if r.KindSet == table.Empty || r.Strict && table.HasWord(r.Name) || i > 0 && holdsCells(rows[i-1]) {
		return false
	}
	if past := i + width; past < len(rows) && isVacant(rows[past]) && rows[past].Kind(0) != table.Empty {
		return false // the square starts below it, and ends in a row of blanks
	}
	isList := squareRoot(width) > 1
	return isList || i+1 < len(rows) && len(rows[i+1].Kinds) == width && (rows[i+1].Numbers > 0 || rows[i+1].Words == 0)
}

var sumMarks = strings.NewReplacer("=", " ", "->", " ", "→", " ")

// noteNames notes what stood before and after the cells. A name on the first row alone is a title.
func (s *shape) noteNames() {
	var names, sums []string
	for _, r := range s.rows {
		if r.Name != "" {
			names = append(names, strings.TrimSuffix(r.Name, ":"))
		}
		if r.Comment != "" {
			s.notes.add(SkippedComment, r.Comment)
		}
		if r.Sum != "" {
			sums = append(sums, strings.Fields(sumMarks.Replace(r.Sum))...)
		}
	}
	if len(sums) > 0 {
		s.notes = slices.Insert(s.notes, 0, Note{SkippedTotals, excerpt(strings.Join(sums, " "))})
	}
	if len(names) == 1 && s.rows[0].Name != "" {
		s.noteTitle(s.rows[0].Name)
	} else if len(names) > 0 {
		s.notes = slices.Insert(s.notes, 0, Note{SkippedLabels, excerpt(strings.Join(names, " "))})
	}
}
