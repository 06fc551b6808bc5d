package table

import (
	"strings"
	"unicode"
)

const (
	spaces = " \t\r\n"
	digits = "0123456789"
	glance = 256     // as much of a line as tells what sort of line it is
	sample = 1 << 16 // as much of a text as tells its markup
)

// A cutter cuts a text into rows, whose fields are not yet known.
type cutter struct {
	rows  []Row
	next  Row  // what is known of the row to come
	ruled bool // a rule was drawn in this table
	meter *Meter
}

func (c *cutter) add(name, text string) {
	if len(c.rows) == maxRows {
		c.meter.Err = ErrTooMany
		return
	}
	c.next.Name, c.next.Text = name, text
	c.rows, c.next = append(c.rows, c.next), Row{}
	c.meter.Add(len(text) + 1)
}

// addLines adds each line of text, and leaves out drawn rules.
func (c *cutter) addLines(text string) {
	for s := range strings.Lines(text) {
		s = strings.Trim(s, " \r\n")
		// Underscores with spaces between them are blanks.
		isRule := madeOf(s, "-=+:| \t") && strings.ContainsAny(s, "-=") || madeOf(s, "_|") && strings.Contains(s, "___")
		switch last := len(c.rows) - 1; {
		case s == "", isRule && !strings.ContainsAny(s, "|+"):
			c.next.Gaps++
		case len(s) > 2 && s[0] == '"' && strings.IndexByte(s[1:], '"') == len(s)-2:
			c.add(cutName(s[1 : len(s)-1])) // a row that a spreadsheet saved as one cell
		case !isRule:
			c.add(cutName(s))
		case !c.ruled && last >= 0 && madeOf(c.rows[last].Text, "| "):
			c.next, c.rows = c.rows[last], c.rows[:last] // Markdown needs a header above its rule, even an empty one
		}
		c.ruled = isRule || c.ruled && strings.Contains(head(s, glance), "|")
	}
}

// cutName takes the likes of "b)", "Row 1:" and "A =" off the front of several cells.
func cutName(s string) (name, cells string) {
	const longestName = 40
	end := strings.IndexAny(head(s, longestName), ":)=") + 1
	name, cells = s[:end], strings.TrimLeft(s[end:], " ")
	if end == 0 || countNumbers(name) > 1 || strings.ContainsAny(strings.TrimLeft(name, separators), "\t|&;,") || !strings.HasPrefix(s[end:], " ") ||
		hasWord(head(cells, glance)) || !strings.ContainsAny(head(cells, glance), separators) {
		return "", s
	}
	return name, cells
}

// withoutRemarks takes comments and sums off the ends of lines, and gives them to the row to come.
func (c *cutter) withoutRemarks(text string) string {
	var out strings.Builder
	copied, end := 0, 0
	for s := range strings.Lines(text) {
		tail := s[max(len(s)-glance, 0):]
		end += len(s)
		for _, mark := range [...]string{"# ", "//", " % ", "<-", "←", "->", "→", "=", " ("} {
			before, after, found := strings.Cut(tail, mark)
			if found && mark != "# " && countNumbers(before) >= 3 && classify(strings.TrimSpace(after)) == Number {
				c.next.Sum = after
			} else if found && mark != "=" && countNumbers(before) > 0 && !hasWord(before) && hasWord(after) {
				c.next.Comment = mark + after
			} else {
				continue
			}
			out.WriteString(strings.TrimRight(text[copied:end-len(tail)+len(before)], " \t") + "\n")
			copied = end
			break
		}
	}
	return out.String() + text[copied:]
}

// head returns at most the first n bytes of s.
func head(s string, n int) string { return s[:min(len(s), n)] }

// madeOf reports whether s has no character outside the set.
func madeOf(s, set string) bool { return strings.TrimLeft(s, set) == "" }

// countNumbers counts the runs of digits in s.
func countNumbers(s string) int {
	return len(strings.FieldsFunc(s, func(r rune) bool { return r < '0' || r > '9' }))
}

// hasWord reports whether s has two letters in a row.
func hasWord(s string) bool {
	previous := ' '
	for _, r := range s {
		if unicode.IsLetter(previous) && unicode.IsLetter(r) {
			return true
		}
		previous = r
	}
	return false
}
