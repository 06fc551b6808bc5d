package table

import "strings"

// addText adds text that has no markup but brackets, a statement at a time.
func (c *cutter) addText(text string) {
	for text != "" && c.meter.Err == nil {
		end := statementLength(text)
		statement := c.withoutRemarks(text[:end])
		text = text[end:]
		if pair := rowBrackets(head(statement, sample)); pair != "" {
			c.addBrackets(statement, pair)
		} else {
			c.addLines(statement)
		}
	}
}

// statementLength measures the first line of text, with the lines after it that
// continue its brackets or open more of the same kind.
func statementLength(text string) int {
	depth, opener := 0, ""
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			depth, opener = depth+1, text[i:i+1]
		case ']', '}', ')':
			depth = max(depth-1, 0)
		case '\n':
			if depth == 0 && (opener == "" || !strings.HasPrefix(strings.TrimLeft(head(text[i:], glance), spaces), opener)) {
				return i + 1
			}
		}
	}
	return len(text)
}

func startsBracket(s string) bool {
	return strings.ContainsAny(head(strings.TrimLeft(head(s, glance), spaces), 1), "[{(")
}

// rowBrackets returns the pair of brackets that hold most of the numbers in s. It is
// "" if there is none, or they hold only a few within a sentence.
func rowBrackets(s string) string {
	for _, pair := range [...]string{"[]", "{}", "()"} {
		inside := 0
		for rest := s; strings.Contains(rest, pair[:1]); {
			var row string
			_, row, rest = cutRow(rest, pair)
			inside += countNumbers(row) + strings.Count(row, "null")
		}
		if inside > 0 && 2*inside > countNumbers(s) && (inside >= 4 || startsBracket(s) && !hasWord(s) || strings.Contains(s, "[[")) {
			return pair
		}
	}
	return ""
}

// cutRow finds the first brackets that hold a row. They hold no others like them, and are
// not an index as in a[3], a label as in [1,] and [,1], or (5), which may be an accountant's −5.
func cutRow(s, pair string) (before, row, after string) {
	for start, end := 0, 0; end < len(s); start = end + 1 {
		length := strings.IndexByte(s[start:], pair[1])
		if length < 0 {
			length = len(s) - start // the text was cut short
		}
		end = start + length
		open := start + strings.LastIndexByte(s[start:end], pair[0])
		if open < start {
			continue
		}
		row = s[open+1 : end]
		isIndex := open > 0 && madeOf(row, digits) && !strings.Contains("[{,"+spaces, s[open-1:open])
		isLabel := len(row) > 1 && strings.Trim(row, digits) == "," && strings.Trim(row, ",") != row
		isAside := pair == "()" && classify(row) == Number && strings.Count(row, ",") < 2 && !strings.Contains(row, " ")
		if !isIndex && !isLabel && !isAside && !startsBracket(row) {
			return s[:open], row, s[min(end+1, len(s)):]
		}
	}
	return s, "", ""
}

// addBrackets makes a row of what each pair holds, however many lines it runs over.
// A lone pair holds all the rows, between semicolons or line ends.
func (c *cutter) addBrackets(text, pair string) {
	for first := true; text != "" && c.meter.Err == nil; first = false {
		before, row, after := cutRow(text, pair)
		if strings.Contains(before, pair[1:]) {
			c.next.Gaps++ // a list of rows has ended
		}
		c.addLines(strings.Trim(before, "[]{}(),;"+spaces))
		if _, next, _ := cutRow(after, pair); first && next == "" {
			for rows := range strings.SplitSeq(row, ";") {
				c.addLines(strings.Trim(rows, " \r\n"))
			}
		} else if row != "" {
			c.add("", strings.TrimSpace(row))
		}
		text = after
	}
}
