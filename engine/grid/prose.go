package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// dropProse drops the lines of words above and below the cells, with any vacant
// rows beyond them. It also returns the nearest line that it dropped above.
func (s *shape) dropProse(rows []table.Row, lastResort bool) (body []table.Row, header table.Row) {
	usual := usualRow(rows)
	isProse := func(r table.Row) bool {
		sameWidth := len(r.Kinds) == len(usual.Kinds)
		if r.Numbers == 0 {
			return r.Words > 0 || r.Letters > 0 && (s.labelKinds&table.Letter != 0 || !sameWidth)
		}
		return isHeading(r) || isScale(r) || isTotals(r) || isWordy(r, usual) && !holdsRow(r, usual) && (!sameWidth || r.Words > r.Numbers+2)
	}
	// Any other wordy line goes only while a square of the usual width has rows to spare.
	// If it holds a row and over two are spare, they may be another square.
	spare := len(without(rows, func(r table.Row) bool { return isVacant(r) || isProse(r) })) - len(usual.Kinds) + usual.Words
	isSpare := func(r table.Row) bool {
		isLone := len(r.Kinds) == 1 && r.Numbers == 1 && len(usual.Kinds) >= 3
		return spare > 0 && !isProse(r) && (isWordy(r, usual) && !holdsRow(r, usual) || lastResort && spare <= 2 && (isLone || isWordy(r, usual)))
	}
	top, bottom := 0, len(rows)
	for i := 0; i < bottom && (isVacant(rows[i]) || isProse(rows[i]) || isSpare(rows[i])); i++ {
		if isSpare(rows[i]) {
			spare--
		}
		if !isVacant(rows[i]) {
			header, top = rows[i], i+1
			s.noteAbove(header, usual)
		}
	}
	for i := bottom - 1; i > top && (isVacant(rows[i]) || isProse(rows[i]) || isSpare(rows[i])); i-- {
		if isSpare(rows[i]) {
			spare--
		}
		if isTotals(rows[i]) {
			s.notes.add(SkippedTotals, rows[i].String())
			bottom = i
		} else if !isVacant(rows[i]) {
			s.notes.add(SkippedFooter, rows[i].String())
			bottom = i
		}
	}
	return rows[top:bottom], header
}

// holdsRow reports whether the cells in r could fill the place of a row, whatever else is on it.
func holdsRow(r, usual table.Row) bool {
	return longestRun(r) >= max(longestRun(usual), 2) && r.Numbers <= longestRun(usual)
}

// longestRun counts the most fields in a row that are not words.
func longestRun(r table.Row) (longest int) {
	start := 0
	for c, k := range r.Kinds {
		if k == table.Word {
			start = c + 1
		}
		longest = max(longest, c+1-start)
	}
	return longest
}

// isWordy reports whether r has words where the usual row has none, and is not merely a row with a slip.
func isWordy(r, usual table.Row) bool {
	isSize := len(r.Kinds) == 3 && r.Kinds[1]&(table.Number|table.Empty|table.Blank) == 0 && r.Field(0) == r.Field(2) // 3 x 3
	moreWords := r.Words > usual.Words || r.Words > 0 && r.Words+r.Letters > usual.Words+usual.Letters && r.Numbers < usual.Numbers-1
	return isSize || r.Name != "" && usual.Name == "" || moreWords && (r.Kinds[0] != table.Number || r.Words >= r.Numbers)
}

// isScale reports whether r is the likes of "1.0e+03 *", which multiplies every cell.
func isScale(r table.Row) bool {
	return len(r.Kinds) == 2 && r.Kinds[0] == table.Number && r.Field(1) == "*" && strings.Contains(r.Text, "e")
}

func isTotals(r table.Row) bool {
	first := slices.IndexFunc(r.Kinds, func(k table.Kind) bool { return k&table.Vacant == 0 })
	return isTotal(r.Name) || r.Filled() > r.Numbers && isTotal(r.Field(first))
}

func isTotal(field string) bool {
	words := strings.Split(strings.ToLower(strings.TrimRight(excerpt(field), ":")), " ")
	return slices.Contains([]string{"total", "totals", "totales", "sum", "sums", "suma", "sumas", "σ", "和", "合计", "总和", "总计"}, words[len(words)-1])
}

// noteAbove tells a header, which names the columns, from a factor or a title.
func (s *shape) noteAbove(r, usual table.Row) {
	isHeader := r.Filled() > 1 && r.Numbers == 0 && r.Filled()+1 >= usual.Numbers && !strings.Contains(r.Text, ":")
	if isScale(r) {
		s.scale = r.Field(0)
		s.notes.add(Scaled, s.scale)
	} else if isHeader && (r.Separator != ' ' || r.Words == 0) || strings.HasPrefix(r.Text, "[,") || strings.HasPrefix(r.Text, "V1 ") {
		s.notes.add(SkippedHeader, r.String())
	} else if !isHeading(r) {
		s.noteTitle(r.String())
	}
}

// noteTitle lets the nearest title name the square.
func (s *shape) noteTitle(text string) {
	s.notes.add(SkippedTitle, text)
	if words := strings.Trim(text, ",;|&:=#*\"` \t"); words != "" && words != "sep" {
		s.title = excerpt(words)
	}
}

// noteNames notes what stood before and after the cells. A name on the first row alone is a title.
func (s *shape) noteNames() {
	var names []string
	for _, r := range s.rows {
		if r.Name != "" {
			names = append(names, strings.TrimSuffix(r.Name, ":"))
		}
		if r.Comment != "" {
			s.notes.add(SkippedComment, r.Comment)
		}
		if r.Sum != "" && !s.notes.has(SkippedTotals) {
			s.notes.add(SkippedTotals, r.Sum)
		}
	}
	if len(names) == 1 && s.rows[0].Name != "" {
		s.noteTitle(s.rows[0].Name)
	} else if len(names) > 0 {
		s.notes = slices.Insert(s.notes, 0, Note{SkippedLabels, excerpt(strings.Join(names, " "))})
	}
}
