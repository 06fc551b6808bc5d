package table

import (
	"strings"
	"unicode"
)

const (
	spaces = " \t\r\n\x00"
	digits = "0123456789"
	glance = 256     // as much of a line as tells what sort of line it is
	sample = 1 << 16 // as much of a text as tells its markup
)

// A cutter cuts a text into rows.
type cutter struct {
	rows  []Row
	gaps  int  // the empty lines since the last row
	ruled bool // a rule was drawn in this table
	meter *Meter
}

func (c *cutter) add(r Row) {
	if len(c.rows) == maxRows {
		c.meter.Err = ErrTooMany
		return
	}
	r.Gaps = c.gaps
	c.rows, c.gaps = append(c.rows, r), 0
	c.meter.Add(len(r.Text) + 1)
}

// emptyBrackets are the blanks of many worksheets.
var emptyBrackets = strings.NewReplacer("()", "□", "( )", "□", "(  )", "□", "(   )", "□", "(    )", "□", "[]", "□", "[ ]", "□", "[  ]", "□")

// addLines adds each line of text, and leaves out drawn rules.
func (c *cutter) addLines(text string, framed bool) {
	for s := range strings.Lines(text) {
		s = strings.Trim(s, " \r\n")
		if len(s) > 2 && s[0] == '"' && strings.IndexByte(s[1:], '"') == len(s)-2 {
			s = s[1 : len(s)-1] // a row that a spreadsheet saved as one cell
		}
		if strings.ContainsAny(head(s, glance), "([") && !hasWord(s) {
			s = emptyBrackets.Replace(s)
		}
		// Underscores with spaces between them are blanks.
		isRule := madeOf(s, "-=+:| \t") && strings.ContainsAny(s, "-=") || madeOf(s, "_|") && strings.Contains(s, "___")
		switch last := len(c.rows) - 1; {
		case s == "", isRule && !strings.ContainsAny(s, "|+"):
			c.gaps++
		case !isRule:
			name, cells := cutName(s)
			c.add(Row{Name: name, Text: cells, Framed: framed || strings.HasPrefix(cells, "|")})
		case !c.ruled && last >= 0 && madeOf(c.rows[last].Text, "| "):
			c.gaps, c.rows = c.rows[last].Gaps, c.rows[:last] // Markdown needs a header above its rule, even an empty one
		}
		c.ruled = isRule && strings.ContainsAny(s, "|+") || c.ruled && strings.Contains(head(s, glance), "|")
	}
}

// cutName takes the likes of "b)", "Row 1:" and "A =" off the front of several fields.
func cutName(s string) (name, fields string) {
	const longestName = 40
	end := strings.IndexAny(head(s, longestName), ":)=") + 1
	name, fields = s[:end], strings.TrimLeft(s[end:], " ")
	// Chinese puts no space after a colon.
	isSetOff := strings.HasPrefix(s[end:], " ") || strings.HasSuffix(name, ":") && hasWord(name) && strings.ContainsAny(head(fields, 1), digits+"-_?")
	isName := isSetOff && countNumbers(name) <= 1 && !strings.ContainsAny(name, "\t|&;,")
	areSeveral := countCells(fields) > 1 || strings.ContainsAny(fields, "\t|&;,") && !hasWord(fields)
	switch {
	case !isName, !areSeveral, strings.Contains(head(fields, glance), "= "):
		return "", s
	case fields[0] == '|' && !strings.HasSuffix(fields, "|"):
		return name, " " + fields // the bar is no frame, but follows a blank
	}
	return name, fields
}

// cutRemarks takes comments and sums off the ends of lines.
func cutRemarks(text string) (rest, remarks string) {
	var kept, cut strings.Builder
	copied, end := 0, 0
	for s := range strings.Lines(text) {
		end += len(s)
		if remark := remarkOf(s[max(len(s)-glance, 0):]); remark != "" {
			kept.WriteString(strings.TrimRight(text[copied:end-len(remark)], " \t") + "\n")
			cut.WriteString(remark)
			copied = end
		}
	}
	return kept.String() + text[copied:], cut.String()
}

// remarkOf returns the end of a line of numbers, if a mark sets it off as a comment or a sum.
func remarkOf(line string) string {
	for _, mark := range [...]string{"# ", "//", " % ", "<-", "←", "->", "→", "=", " ("} {
		before, after, found := strings.Cut(line, mark)
		if !found || mark == " (" && strings.Contains(before, "(") {
			continue
		}
		numbers, cells := countNumbers(before), countCells(before)
		isAddition := strings.Contains(before, "+") && strings.Count(before, "+") == max(numbers, cells)-1 // such as 4 + 9 + 2 = 15
		isRow := !hasWord(before) && (numbers > 1 || cells > 2)
		isSum := (isRow || numbers > 2) && !isAddition && classify(strings.TrimSpace(after)) == Number
		isComment := mark != "=" && (isRow || numbers == 1 && !hasWord(before)) && hasWord(after)
		if isSum || isComment {
			return mark + after
		}
	}
	return ""
}

// head returns at most the first n bytes of s.
func head(s string, n int) string { return s[:min(len(s), n)] }

// madeOf reports whether s has no character outside the set.
func madeOf(s, set string) bool { return strings.TrimLeft(s, set) == "" }

// countNumbers counts the runs of digits in s.
func countNumbers(s string) int {
	return len(strings.FieldsFunc(s, func(r rune) bool { return r < '0' || r > '9' }))
}

// hasWord reports whether the start of s has two letters in a row, or a Chinese character other than the one that stands in for a box.
func hasWord(s string) bool {
	previous := ' '
	for _, r := range head(s, glance) {
		if unicode.IsLetter(r) && (unicode.IsLetter(previous) || r >= '一' && r != '口') {
			return true
		}
		previous = r
	}
	return false
}

// IsPhrase reports whether s has a word, or is the likes of "n = 3", "3 x 3" or "Q 1".
func IsPhrase(s string) bool {
	s = strings.Trim(head(s, glance), separators)
	height, width, isSize := strings.Cut(strings.ReplaceAll(s, "×", "x"), " x ")
	isItem := len(s) > 2 && unicode.IsUpper(rune(s[0])) && s[1] == ' ' && madeOf(s[2:], digits)
	return hasWord(s) || strings.Contains(s, "= ") || isSize && height == width || isItem
}
