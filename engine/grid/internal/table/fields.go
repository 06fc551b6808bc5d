package table

import (
	"math"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
)

// Fields yields each field and its number, without the space and quotes around it.
// The separator ' ' stands for any run of white space.
func (r Row) Fields(yield func(int, string) bool) {
	s, separator := withoutFrame(r.Text, r.Separator), r.Separator
	for c, end := 0, 0; s != "" && end <= len(s); c, end = c+1, end+1 {
		for end < len(s) && s[end] <= ' ' && (s[end] != separator || separator == ' ') {
			end++
		}
		start := end
		for end < len(s) && s[end] == '"' { // a doubled quote starts another round
			end += len(`""`) + strings.IndexByte(s[end+1:], '"')
		}
		for end < len(s) && s[end] != separator && (separator != ' ' || s[end] > ' ') {
			end++
		}
		field := s[start:end]
		if field != "" && !numeral.IsDigit(s[end-1]) {
			field = unwrap(strings.TrimRight(field, spaces))
		}
		if !yield(c, field) {
			return
		}
	}
}

// Field returns one field, or "" past the end.
func (r Row) Field(wanted int) string {
	for c, field := range r.Fields {
		if c == wanted {
			return field
		}
	}
	return ""
}

// withoutFrame drops the marks that end a row and the bars round it, which are not separators.
func withoutFrame(s string, separator byte) string {
	s = strings.TrimRightFunc(s, func(r rune) bool { return r != rune(separator) && strings.ContainsRune(`;/\`+spaces, r) })
	if len(s) > 1 && s[0] == '|' {
		s = strings.TrimSuffix(s[1:], "|")
	}
	if separator == ' ' {
		return strings.TrimRight(s, ",;"+spaces)
	}
	return s
}

// unwrap removes quotes, Markdown's emphasis, a spreadsheet's ="…", and NumPy's np.int64(…).
func unwrap(s string) string {
	for len(s) > 2 && s[0] == s[len(s)-1] && strings.IndexByte("\"'*_`$", s[0]) >= 0 {
		s = strings.TrimSpace(s[1 : len(s)-1])
	}
	if s == `""` || s == "''" || strings.HasPrefix(s, `="`) {
		return strings.Trim(s[1:], `"'`)
	}
	if name, inner, ok := strings.Cut(s, "("); ok && (strings.HasPrefix(name, "np.int") || strings.HasPrefix(name, "np.float")) {
		return strings.TrimSuffix(inner, ")")
	}
	return s
}

// PlainNumbers counts the fields if all are short and plain, such as -12, 0.5 or 1/3, as
// in nearly every large file, and otherwise returns 0. It does in one loop what [Row.Fields]
// and [numeral.Scan] do in several calls a field, which are dear in wasm.
//
// Unless units is nil, it stores each number there as a count of 1/den, and also returns 0
// if one is not whole or is past the limit.
func (r Row) PlainNumbers(units []int64, den, limit int64) (count int, marks numeral.Marks) {
	const mostDigits = 18
	s, separator := withoutFrame(r.Text, r.Separator), r.Separator
	largest := math.MaxInt64 / den
	for i := 0; count < 2*MaxOrder; i++ { // a longer row must be able to pause
		for i < len(s) && s[i] == ' ' {
			i++
		}
		sign := int64(1)
		if i < len(s) && s[i] == '-' {
			sign, i = -1, i+1
		}
		start, top, bottom := i, int64(0), int64(1)
		for ; i < len(s) && numeral.IsDigit(s[i]); i++ {
			top = 10*top + int64(s[i]-'0')
		}
		lead := i - start
		if i < len(s) && s[i] != separator && (s[i] == '.' || s[i] == ',' || s[i] == '/') {
			mark, tail := s[i], int64(0)
			for i++; i < len(s) && numeral.IsDigit(s[i]); i++ {
				tail, bottom = 10*tail+int64(s[i]-'0'), 10*bottom
			}
			switch {
			case mark == '/':
				bottom = tail
			case bottom == 1, bottom == 1000 && lead <= 3: // "8," and "1.234" need a closer look
				return 0, 0
			case mark == '.':
				top, marks = top*bottom+tail, marks|numeral.Point
			default:
				top, marks = top*bottom+tail, marks|numeral.Comma
			}
		}
		if lead == 0 || i-start > mostDigits || bottom == 0 {
			break
		}
		if units != nil {
			value := top * den
			if bottom != 1 {
				value /= bottom
			}
			if top > largest || value*bottom != top*den || value > limit {
				break
			}
			units[count] = sign * value
		}
		count++
		for separator != ' ' && i < len(s) && s[i] == ' ' {
			i++
		}
		if i == len(s) {
			return count, marks
		}
		if s[i] != separator {
			break
		}
	}
	return 0, 0
}
