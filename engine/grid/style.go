package grid

import (
	"bytes"
	"io"
	"strconv"
	"strings"
)

// A Style writes a square to be used in another program. It differs from [Write] with
// the same Format in three ways:
//
//   - A square has one notation: decimals if its denominator allows, and otherwise fractions.
//   - JSON has strings for the numbers that a float64 would change.
//   - LaTeX is a displayed formula, with \frac, and needs no package.
type Style struct {
	Format Format
	// DecimalComma writes 0,5 for 0.5 in TSV, Markdown and LaTeX. The other formats fix their own mark.
	DecimalComma bool
	// AsText writes each cell of CSV, SemicolonCSV or TSV as ="8/3", which a spreadsheet
	// shows unchanged but does not add up. It averts both [Risks].
	AsText bool
}

// maxArrayOrder keeps one array within TeX's memory. A larger square has an array for each row.
const maxArrayOrder = 100

// Write writes s to w, one call a row, holding only that row in memory.
func (st Style) Write(w io.Writer, s Rows) error {
	l := st.Format.layout(s.Order())
	if st.DecimalComma && (st.Format == TSV || st.Format == Markdown || st.Format == LaTeX) {
		l.point = ','
	}
	decimals := decimalScale(s, nil) != 0
	plain := func(line []byte, a Number) []byte {
		if decimals || a.Den() == 1 {
			return a.append(line, l.point)
		}
		return strconv.AppendInt(append(strconv.AppendInt(line, a.num, 10), '/'), a.Den(), 10)
	}
	l.rewrite = plain
	switch {
	case st.Format == LaTeX:
		l.open, l.close = "\\[\n"+l.open, l.close+"\\]\n"
		if !decimals {
			l.betweenRows = " \\\\[1ex]\n" // or the fractions of two rows touch
		}
		if s.Order() > maxArrayOrder {
			l.betweenRows = l.close + l.open
		}
		l.rewrite = func(line []byte, a Number) []byte { return appendLaTeX(line, plain(nil, a)) }
	case st.Format == JSON:
		l.rewrite = func(line []byte, a Number) []byte {
			if a.Den() == 1 && magnitude(a.num) <= 1<<53 || decimals && significantDigits(a) <= floatDigits {
				return plain(line, a)
			}
			return append(plain(append(line, '"'), a), '"')
		}
	case st.AsText && st.Format != Markdown:
		l.quoted = true
		l.rewrite = func(line []byte, a Number) []byte { return append(plain(append(line, `="`...), a), '"') }
	}
	return l.write(w, s)
}

// Text returns s as [Style.Write] writes it.
func (st Style) Text(s Rows) string {
	var b strings.Builder
	_ = st.Write(&b, s) // a Builder never fails
	return b.String()
}

func appendLaTeX(line, cell []byte) []byte {
	top, bottom, isFraction := bytes.Cut(cell, []byte("/"))
	if !isFraction {
		return append(line, bytes.ReplaceAll(cell, []byte(","), []byte("{,}"))...) // a bare comma gets a space after it
	}
	if top[0] == '-' {
		line, top = append(line, '-'), top[1:]
	}
	return append(line, `\frac{`+string(top)+"}{"+string(bottom)+"}"...)
}

// floatDigits is how many significant digits a float64, and so a spreadsheet, is sure to keep.
const floatDigits = 15

func significantDigits(a Number) int {
	return len(strings.TrimLeft(strings.Replace(a.String(), ".", "", 1), "-0"))
}
