package table

import (
	"slices"
	"strings"
	"unicode"
)

const (
	spaces = " \t\r\n\x00"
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

	strict     bool // its rows are Strict, and it knows no comments
	isFragment bool // the text may be only part of a square
}

func (c *cutter) add(name, text string) {
	if len(c.rows) == maxRows {
		c.meter.Err = ErrTooMany
		return
	}
	c.next.Name, c.next.Text, c.next.Strict = name, text, c.strict
	c.rows, c.next = append(c.rows, c.next), Row{}
	c.meter.Add(len(text) + 1)
}

// addLines adds each line of text, and leaves out drawn rules.
func (c *cutter) addLines(text string, framed bool) {
	for s := range strings.Lines(text) {
		s = strings.Trim(s, " \r\n")
		// Underscores with spaces between them are blanks.
		isRule := madeOf(s, "-=+:| \t") && strings.ContainsAny(s, "-=") || madeOf(s, "_|") && strings.Contains(s, "___")
		c.next.Framed = framed || c.ruled && strings.Contains(head(s, glance), "|")
		switch last := len(c.rows) - 1; {
		case s == "", isRule && !c.strict && !strings.ContainsAny(s, "|+"):
			c.next.Gaps++
		case len(s) > 2 && s[0] == '"' && strings.IndexByte(s[1:], '"') == len(s)-2:
			c.add(cutName(s[1 : len(s)-1])) // a row that a spreadsheet saved as one cell
		case !isRule:
			c.add(cutName(s))
		case !c.ruled && last >= 0 && madeOf(c.rows[last].Text, "| "):
			c.next, c.rows = c.rows[last], c.rows[:last] // Markdown needs a header above its rule, even an empty one
		}
		c.ruled = isRule && strings.ContainsAny(s, "|+") || c.ruled && strings.Contains(head(s, glance), "|")
	}
}

// cutName takes the likes of "b)", "Row 1:" and "A =" off the front of several cells.
func cutName(s string) (name, cells string) {
	const longestName = 40
	end := strings.IndexAny(head(s, longestName), ":)=") + 1
	name, cells = s[:end], strings.TrimLeft(s[end:], " ")
	isName := end > 0 && strings.HasPrefix(s[end:], " ") && CountNumbers(name) <= 1 && !strings.ContainsAny(strings.TrimLeft(name, separators), "\t|&;,")
	start := head(cells, glance)
	if !isName || !strings.ContainsAny(start, separators) || HasWord(start) || strings.Contains(start, "=") || startsWithBlankCell(cells) {
		return "", s
	}
	return name, cells
}

// startsWithBlankCell reports whether s starts with a bar that no other closes into a frame.
func startsWithBlankCell(s string) bool {
	return strings.HasPrefix(strings.TrimLeft(s, " "), "|") && !strings.HasSuffix(s, "|")
}

// cutMissedNames takes the name off a row that a slip made look like words, if it is
// numbered like that of the row beside it.
func (c *cutter) cutMissedNames() {
	for i, r := range c.rows {
		name, _, found := strings.Cut(head(r.Text, glance), ": ")
		isAlike := func(beside Row) bool {
			stem := strings.TrimRight(beside.Name, digits+":")
			return stem != "" && strings.HasSuffix(strings.TrimRight(name, digits), stem)
		}
		if found && r.Name == "" && HasWord(name) && slices.ContainsFunc(c.rows[max(i-1, 0):min(i+2, len(c.rows))], isAlike) {
			c.rows[i].Name, c.rows[i].Text = name+":", r.Text[len(name)+len(": "):] // a space that is left keeps a bar from being a frame
		}
	}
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
			if !found {
				continue
			}
			words, _, _ := strings.Cut(after, ")")
			isTuple := mark == " (" && strings.Contains(before, "(")
			if mark != "# " && isSummed(before) && classify(strings.TrimSpace(after)) == Number {
				c.next.Sum += tail[len(strings.TrimRight(before, " \t")):]
			} else if !c.strict && mark != "=" && !isTuple && CountNumbers(before) > 0 && !HasWord(before) && HasWord(words) {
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

// isSummed reports whether s may be the cells before a sum, and is no addition such as "4 + 9 + 2".
func isSummed(s string) bool {
	count := CountNumbers(s)
	return (count >= 3 || count == 2 && !HasWord(s)) && strings.Count(s, "+") != count-1
}

// head returns at most the first n bytes of s.
func head(s string, n int) string { return s[:min(len(s), n)] }

// madeOf reports whether s has no character outside the set.
func madeOf(s, set string) bool { return strings.TrimLeft(s, set) == "" }

// CountNumbers counts the runs of digits in s.
func CountNumbers(s string) int {
	return len(strings.FieldsFunc(s, func(r rune) bool { return r < '0' || r > '9' }))
}

// HasWord reports whether the start of s has two letters in a row, other than in the NaN of a failed cell.
func HasWord(s string) bool {
	previous := ' '
	for _, r := range strings.ReplaceAll(head(s, glance), "NaN", "") {
		if unicode.IsLetter(previous) && unicode.IsLetter(r) {
			return true
		}
		previous = r
	}
	return false
}
