package table

import (
	"cmp"
	"slices"
	"strings"
)

const betweenRows = "[]{}(),;" + spaces

// addText adds text that has no markup but brackets, a statement at a time.
func (c *cutter) addText(text string) {
	for text != "" && c.meter.Err == nil {
		first, end := len(c.rows), statementLength(text)
		statement, remarks := cutRemarks(text[:end])
		if pair := rowBrackets(head(statement, sample)); pair != "" {
			c.addBrackets(statement, pair)
		} else {
			c.addLines(statement, false)
		}
		if len(c.rows) > first {
			c.rows[len(c.rows)-1].Remark = remarks
		}
		text = text[end:]
	}
}

// statementLength measures the first line of text, with the lines that continue its
// brackets. Once brackets have run over a line, more on the next line continue it too.
func statementLength(text string) int {
	firstLine := cmp.Or(strings.IndexByte(text, '\n')+1, len(text))
	if !strings.ContainsAny(head(text[:firstLine], glance), "[{(") {
		return firstLine
	}
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			depth++
		case ']', '}', ')':
			depth = max(depth-1, 0)
		case '\n':
			if depth == 0 && (i < firstLine || !strings.HasPrefix(text[i:], "\n[")) {
				return i + 1
			}
		}
	}
	return len(text)
}

func startsBracket(s string) bool {
	return strings.ContainsAny(head(strings.TrimLeft(s, spaces), 1), "[{(")
}

// rowBrackets returns the pair of brackets that hold most of the cells in s. It is
// "" if there is none, or they hold only one within a sentence.
func rowBrackets(s string) string {
	if !strings.ContainsAny(head(s, glance), "[{(") && !hasWord(s) {
		return "" // which spares the long rows of a large file three searches each
	}
	for _, pair := range [...]string{"[]", "{}", "()"} {
		inside := 0
		for _, row, rest := cutRow(s, pair); row != ""; _, row, rest = cutRow(rest, pair) {
			inside += countCells(row)
		}
		if (inside > 1 || inside == 1 && startsBracket(s)) && 2*inside > countCells(s) {
			return pair
		}
	}
	return ""
}

// countCells counts the numbers and blanks at the start of s, whatever separates them.
func countCells(s string) int {
	fields := strings.FieldsFunc(head(s, glance), func(r rune) bool { return strings.ContainsRune(betweenRows+`|"'`, r) })
	return len(slices.DeleteFunc(fields, func(field string) bool { return classify(field) == Word }))
}

// cutRow finds the first brackets that hold a row. They hold no others like them, and are not an
// index as in a[3], R's heading [,1], or (5), which may be an accountant's −5.
func cutRow(s, pair string) (before, row, after string) {
	for start, end := 0, 0; end < len(s); start = end + 1 {
		closed, _, found := strings.Cut(s[start:], pair[1:])
		end = start + len(closed)
		// Other brackets may have been cut short, but an open parenthesis is more likely ":(".
		if !strings.Contains(closed, pair[:1]) || !found && pair == "()" {
			continue
		}
		open := start + strings.LastIndexByte(closed, pair[0])
		row = s[open+1 : end]
		isIndex := madeOf(row, digits) && (pair == "()" || open > 0 && !strings.Contains("[{,"+spaces, s[open-1:open]))
		isHeading := len(row) > 1 && strings.TrimRight(row, digits) == ","
		if row != "" && !isIndex && !isHeading && !startsBracket(row) {
			return s[:open], row, s[min(end+1, len(s)):]
		}
	}
	return s, "", ""
}

// addBrackets makes a row of what each pair holds, however many lines it runs over.
// A lone pair holds all the rows, between semicolons or line ends.
func (c *cutter) addBrackets(text, pair string) {
	before, row, after := cutRow(text, pair)
	if _, second, _ := cutRow(after, pair); second == "" && (strings.Contains(row, ";") || strings.Contains(row, "\n")) {
		c.addLines(strings.Trim(before, betweenRows), false)
		for rows := range strings.SplitSeq(row, ";") {
			c.addLines(strings.Trim(rows, " \r\n"), true)
		}
		before, row = after, ""
	}
	for ; row != "" && c.meter.Err == nil; before, row, after = cutRow(after, pair) {
		if strings.Contains(before, pair[1:]) {
			c.gaps++ // a list of rows has ended
		}
		own := strings.LastIndexAny(before, "[{\n") + 1 // the words before this are about all the rows
		c.addLines(strings.Trim(before[:own], betweenRows), false)
		c.add(Row{Name: strings.Trim(before[own:], betweenRows), Text: strings.TrimSpace(row), Framed: true})
	}
	c.addLines(strings.Trim(before, betweenRows), false)
}
