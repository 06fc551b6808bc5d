package table

import (
	"cmp"
	"strings"
)

const betweenRows = "[]{}(),;" + spaces

var pairs = [...]string{"[]", "{}", "()"}

// addText adds text that has no markup but brackets, a statement at a time.
func (c *cutter) addText(text string) {
	first, hasBrackets := len(c.rows), false
	closesParentheses := len(text) > sample || strings.Contains(text, ")")
	mainPair := rowBrackets(head(text, sample))
	for text != "" && c.meter.Err == nil {
		end := statementLength(text, closesParentheses)
		statement := c.withoutRemarks(text[:end])
		text = text[end:]
		pair := rowBrackets(head(statement, sample))
		if pair != "" && (pair == mainPair || !c.strict && !isListInSentence(statement, pair)) {
			c.addBrackets(statement, pair)
			hasBrackets = true
		} else {
			c.addLines(statement, false)
		}
	}
	// Among rows in brackets, a line in brackets may be a row with a slip.
	for i := first; hasBrackets && i < len(c.rows); i++ {
		c.rows[i].Text = withoutBrackets(c.rows[i].Text)
	}
}

// isListInSentence reports whether s is the likes of "Use (1, 2, 3, 4, 5)".
func isListInSentence(s, pair string) bool {
	return HasWord(s) && strings.Count(s, pair[1:]) == 1 && !strings.ContainsAny(strings.TrimSpace(s), ";\n")
}

// statementLength measures the first line of text, with the lines after it that
// continue its brackets or open more of the same kind.
func statementLength(text string, closesParentheses bool) int {
	firstLine := text[:cmp.Or(strings.IndexByte(text, '\n')+1, len(text))]
	if !opensBrackets(firstLine) {
		return len(firstLine)
	}
	depth, opener := 0, ""
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			if text[i] != '(' || closesParentheses {
				depth, opener = depth+1, text[i:i+1]
			}
		case ']', '}', ')':
			depth = max(depth-1, 0)
		case '\n':
			if depth == 0 && (opener == "" || !opensRow(head(text[i:], glance), opener)) {
				return i + 1
			}
		}
	}
	return len(text)
}

// opensBrackets judges a long line by its start.
func opensBrackets(line string) bool { return strings.ContainsAny(head(line, 8*glance), "[{(") }

// opensRow reports whether s starts with the opener, and is no remark such as "(see cell (1, 2))".
func opensRow(s, opener string) bool {
	s, opens := strings.CutPrefix(strings.TrimLeft(s, spaces), opener)
	words, _, nested := strings.Cut(s, opener)
	return opens && (!nested || !HasWord(words) || strings.ContainsAny(words, "]})"))
}

// withoutBrackets drops the pair that encloses all of s, if one does.
func withoutBrackets(s string) string {
	for _, pair := range pairs {
		if inner, rest := cutGroup(s, pair); rest == "" && strings.HasSuffix(s, pair[1:]) {
			return inner
		}
	}
	return s
}

func startsBracket(s string) bool {
	return strings.ContainsAny(head(strings.TrimLeft(head(s, glance), spaces), 1), "[{(")
}

// rowBrackets returns the pair of brackets that hold most of the numbers in s. It is
// "" if there is none, or they hold only a few within a sentence.
func rowBrackets(s string) string {
	if !opensBrackets(s) {
		return ""
	}
	for _, pair := range pairs {
		inside := 0
		for rest := s; strings.Contains(rest, pair[:1]); {
			var row string
			_, row, rest = cutRow(rest, pair, false)
			inside += CountNumbers(row) + strings.Count(row, "null")
		}
		if inside == 0 {
			continue
		}
		inSentence := inside < 4 && (!startsBracket(s) || HasWord(s)) && !strings.Contains(s, "\n"+pair[:1]) && !strings.Contains(s, "[[")
		if 2*inside > CountNumbers(s) && !inSentence {
			return pair
		}
	}
	return ""
}

// cutRow finds the first brackets that hold a row. They hold no others like them, and are
// not an index as in a[3]. Unless among other rows, neither are they a label as in [1,] and
// [,1], or (5), which may be an accountant's −5.
func cutRow(s, pair string, amongRows bool) (before, row, after string) {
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
		if !isIndex && (amongRows || !isLabel && !isAside) && !startsBracket(row) {
			return s[:open], row, s[min(end+1, len(s)):]
		}
	}
	return s, "", ""
}

func hasRow(s, pair string) bool {
	_, row, _ := cutRow(s, pair, true)
	return row != ""
}

// addBrackets makes a row of what each pair holds, however many lines it runs over.
// A lone pair holds all the rows, between semicolons or line ends.
func (c *cutter) addBrackets(text, pair string) {
	if !strings.Contains(text, pair[1:]) {
		c.addLines(strings.Trim(text, betweenRows), false)
		return
	}
	sum, comment := c.next.Sum, c.next.Comment // they belong to the rows, not to words before them
	c.next.Sum, c.next.Comment = "", ""
	for first := true; text != "" && c.meter.Err == nil; first = false {
		before, row, after := cutRow(text, pair, true)
		if strings.Contains(before, pair[1:]) {
			c.next.Gaps++ // a list of rows has ended
		}
		c.addLines(strings.Trim(before, betweenRows), false)
		if first {
			c.next.Sum, c.next.Comment = sum, comment
		}
		if first && !hasRow(after, pair) {
			for rows := range strings.SplitSeq(row, ";") {
				c.addLines(strings.Trim(rows, " \r\n"), true)
			}
		} else if row != "" {
			c.next.Framed = true
			c.add("", strings.TrimSpace(row))
		}
		text = after
	}
}
