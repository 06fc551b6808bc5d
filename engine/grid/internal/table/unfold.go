package table

import "strings"

// unfold splits each line such as "4 9 2 / 3 5 7 / 8 1 6" into its rows.
func (c *cutter) unfold() {
	lines, gapsAfter := c.rows, 0
	c.rows = make([]Row, 0, len(lines))
	for i, line := range lines {
		texts := foldedRows(lines, i)
		c.next = line
		c.next.Gaps += max(gapsAfter, min(len(texts)-1, 1))
		for _, text := range texts {
			c.add(c.next.Name, text)
		}
		gapsAfter = min(len(texts)-1, 1)
	}
}

// foldedRows returns the texts of the rows in line i.
func foldedRows(lines []Row, i int) []string {
	text, start := lines[i].Text, head(lines[i].Text, glance)
	for rank, mark := range [...]string{" / ", ";", "|", "/", ",", " "} {
		// A bare slash, comma or space may be part of a number or a sentence, so only a perfect fit will do.
		bare := rank >= 3
		// Beside another row, a mark more likely parts cells than rows.
		isRow := func(j int) bool {
			if j < 0 || j >= len(lines) || lines[j].Name != "" {
				return false
			}
			other := head(lines[j].Text, glance)
			return madeOf(other, digits+spaces+`+-./,;|"`) || strings.Contains(other, mark) && (!hasWord(other) || !bare && countNumbers(other) > 0)
		}
		if rank > 0 && (isRow(i-1) || isRow(i+1)) || !strings.Contains(head(text, sample), mark) || countNumbers(start) == 0 {
			continue
		}
		rows := strings.SplitN(strings.Trim(text, mark), mark, MaxOrder+2)
		inCell := bare && len(rows) == 2 && (len(lines) > 1 || strings.ContainsAny(start, "\t|&;"))
		if len(rows) > 1 && len(rows) <= MaxOrder+1 && !inCell && looksLikeRows(rows, bare) {
			return rows
		}
	}
	return []string{text}
}

func looksLikeRows(rows []string, exactly bool) bool {
	wide := 0
	for _, text := range rows {
		count := len(strings.FieldsFunc(head(text, 2*sample), func(r rune) bool { return strings.ContainsRune(" \t,;", r) }))
		if count == len(rows) || !exactly && count >= min(len(rows), 3) {
			wide++
		}
	}
	return wide == len(rows) || !exactly && 2*wide >= len(rows)
}
