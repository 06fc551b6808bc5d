package table

import (
	"slices"
	"strings"
)

// unfold splits each line such as "4 9 2 / 3 5 7 / 8 1 6" into its rows.
func (c *cutter) unfold() {
	lines, gapsAfter := c.rows, 0
	c.rows = make([]Row, 0, len(lines))
	for i, line := range lines {
		texts := c.foldedRows(lines, i)
		c.next = line
		c.next.Gaps += max(gapsAfter, min(len(texts)-1, 1))
		for _, text := range texts {
			c.add(c.next.Name, text)
		}
		gapsAfter = min(len(texts)-1, 1)
	}
}

// foldedRows returns the texts of the rows in line i.
func (c *cutter) foldedRows(lines []Row, i int) []string {
	text, start := lines[i].Text, head(lines[i].Text, glance)
	var beside []string
	for _, j := range [...]int{i - 1, i + 1} {
		// A line with a name of its own is no row of a line that holds a whole square.
		if j >= 0 && j < len(lines) && (lines[j].Name == "" || lines[i].Name != "" && countCells(start) < 9) {
			beside = append(beside, head(lines[j].Text, glance))
		}
	}
	for rank, mark := range [...]string{" / ", ";", "|", "/", ",", " "} {
		// A bare slash, comma or space may be part of a number or a sentence, so only a perfect fit will do.
		bare := rank >= 3
		// Beside another row, a mark more likely parts cells than rows.
		isRow := func(other string) bool {
			if madeOf(other, digits+spaces+`+-./,;|"'`) {
				return true
			}
			isAlike := 2*countCells(other) > countCells(start) && (!HasWord(other) || HasWord(start)) && !strings.Contains(other, " = ")
			return strings.Contains(other, mark) && (isAlike || !bare && (!HasWord(other) || countCells(other) > 0))
		}
		if lines[i].Framed || rank > 0 && slices.ContainsFunc(beside, isRow) || !strings.Contains(head(text, sample), mark) || CountNumbers(start) == 0 {
			continue
		}
		rows := strings.SplitN(strings.Trim(text, mark), mark, MaxOrder+2)
		// "Order 3, sum 15" has two halves of two fields only by chance.
		byChance := bare && len(rows) == 2 && (len(lines) > 1 && countCells(start) < 3 && HasWord(start) || c.isOneRow(start, beside))
		if len(rows) > 1 && len(rows) <= MaxOrder+1 && !byChance && looksLikeRows(rows, bare) {
			return rows
		}
	}
	return []string{text}
}

// isOneRow reports whether a line such as "8;1 234;6" is a row, though it could be cut in two.
func (c *cutter) isOneRow(line string, beside []string) bool {
	if c.isFragment && (len(beside) > 0 || strings.ContainsAny(line, "\t|&;")) {
		return true
	}
	for _, other := range beside {
		for _, separator := range strings.Split(separators, "") {
			count := strings.Count(line, separator)
			if count == strings.Count(other, separator) && (!HasWord(other) || HasWord(line)) && (count > 1 || count == 1 && countCells(other) > 0) {
				return true
			}
		}
	}
	return false
}

// countCells counts the numbers and blanks in s, whatever separates them.
func countCells(s string) (count int) {
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(separators+`="`, r) }) {
		if classify(field)&(Number|Blank) != 0 {
			count++
		}
	}
	return count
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
