package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// A proseTest tells lines of words from rows.
type proseTest struct {
	usual      table.Row
	labelKinds table.Kind
	lastResort bool
}

// dropProse drops the lines of words above and below the cells, with any vacant
// rows beyond them. It also returns the nearest line that it dropped above.
func (s *shape) dropProse(rows []table.Row, lastResort bool) (body []table.Row, header table.Row) {
	p := proseTest{usualRow(rows), s.labelKinds, lastResort}
	isMargin := func(r table.Row) bool { return isVacant(r) && r.Kind(0) == table.Empty }
	spare := count(rows, func(r table.Row) bool { return !isMargin(r) && !p.isProse(r) }) - longestRun(p.usual)
	top, bottom := 0, len(rows)
	for i, r := range rows {
		if p.isSpare(r, spare) {
			spare--
		} else if !p.isProse(r) {
			if !isVacant(r) || r.Framed && p.usual.Numbers == 0 {
				break
			}
			continue
		}
		header, top = r, i+1
		s.noteAbove(r, p.usual)
	}
	for i := bottom - 1; i > top; i-- {
		r, kind := rows[i], SkippedFooter
		if isTotals(r) {
			kind = SkippedTotals
		}
		if p.isSpare(r, spare) {
			spare--
		} else if !p.isProse(r) && !isTotals(r) {
			if !isVacant(r) {
				break
			}
			continue
		}
		bottom = i
		s.notes.add(kind, r.String())
	}
	return rows[top:bottom], header
}

// isProse reports whether r is a line of words, however many rows there are.
func (p proseTest) isProse(r table.Row) bool {
	sameWidth := len(r.Kinds) == len(p.usual.Kinds)
	switch {
	case r.Numbers == 0 && r.Words > 0:
		return true
	case r.Numbers == 0 && r.Letters > 0:
		return p.labelKinds&table.Letter != 0 || !sameWidth
	case r.Numbers == 0:
		return r.KindSet == table.Symbol && len(r.Kinds) == 1 && len(p.usual.Kinds) > 1
	case isHeading(r), isScale(r):
		return true
	case p.lastResort && (isTotals(r) || p.usual.Framed && !r.Framed || isSize(r) && !sameWidth):
		return true
	case !isSentence(r, p.usual) || holdsRow(r, p.usual):
		return false
	}
	// If no square was found without it, it may be the missing row, full of slips.
	mayHaveSlips := sameWidth && r.Words+r.Letters <= r.Numbers+2 && (p.lastResort || !table.HasWord(r.Text))
	return !mayHaveSlips
}

// isSpare reports whether r, which might be a row, can go when a square of the usual
// width has so many rows to spare. If over two are spare, they may be another square.
func (p proseTest) isSpare(r table.Row, spare int) bool {
	switch {
	case spare <= 0 || p.isProse(r):
		return false
	case spare <= 2 && isSentence(r, p.usual):
		return true
	case !p.lastResort:
		return false
	}
	isLone := !r.Framed && r.Numbers == 1 && r.Text == r.Field(0) && len(p.usual.Kinds) >= 3
	isText := isWordy(r, p.usual) && (table.HasWord(r.Text) || strings.Contains(r.Text, " = ") || isSize(r) || len(r.Kinds) != len(p.usual.Kinds))
	return isText && !holdsRow(r, p.usual) || spare <= 2 && (isLone || isText)
}

// isSentence reports whether r has more words than the usual row, and is unlike it in its numbers or width.
func isSentence(r, usual table.Row) bool {
	otherWidth := len(r.Kinds) != len(usual.Kinds)
	startsWithWord := r.Kind(0)&(table.Word|table.Letter) != 0
	return (r.Words > 0 || isSize(r)) && r.Words+r.Letters > usual.Words && (2*r.Numbers < usual.Numbers || otherWidth && startsWithWord)
}

// isSize reports whether r is the likes of "3 x 3".
func isSize(r table.Row) bool {
	return len(r.Kinds) == 3 && r.Numbers == 2 && r.Kinds[1]&(table.Number|table.Empty|table.Blank) == 0 && r.Field(0) == r.Field(2)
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
	moreWords := r.Words > 0 && r.Words+r.Letters > usual.Words+usual.Letters
	hasOneSlip := len(r.Kinds) == len(usual.Kinds) && r.Numbers >= max(usual.Numbers-1, 3)
	return isSize(r) || moreWords && !hasOneSlip && (r.Kinds[0] != table.Number || r.Words >= r.Numbers)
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
	word := strings.ToLower(strings.TrimRight(excerpt(field), ":"))
	return slices.Contains([]string{"total", "totals", "totales", "sum", "sums", "suma", "sumas", "σ", "和", "合计", "总和", "总计"}, word)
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
