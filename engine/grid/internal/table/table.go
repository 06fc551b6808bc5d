// Package table cuts a text into rows of fields, and tells what each field looks like.
//
// It knows no program by name. Lines, brackets, HTML or LaTeX mark out the rows, and
// the separator that yields the most numbers cuts them into fields.
package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
)

// The limits. They leave room for margins, and for a square printed a few columns at a time.
const (
	MaxOrder  = 3500
	maxFields = (MaxOrder + 100) * (MaxOrder + 100)
	maxRows   = 1 << 19
)

// ErrTooMany says that a text is past the limits.
var ErrTooMany = errors.New("too many rows or fields")

// A Row keeps a byte about each field. The fields are cut again when their values
// are needed, which costs less than to keep twelve million strings.
type Row struct {
	Gaps         int    // the empty lines before it
	Name         string // what stood before the fields, such as "b)" or "Row 1:"
	Text         string
	Sum, Comment string // what stood after them

	Separator               byte
	Kinds                   []Kind
	Numbers, Letters, Words int
	Marks                   numeral.Marks
}

// Rows cuts up text. It tells m of the first half of the work.
func Rows(text string, m *Meter) ([]Row, error) {
	if isTooWide(text) {
		return nil, ErrTooMany
	}
	m.Pass(len(text), 0.15)
	c := cutter{meter: m}
	c.addDocument(withoutHTML(numeral.Plain(text)))
	c.unfold()
	m.Pass(len(text), 0.5)
	separator, _ := bestSeparator(c.rows)
	for i, fields := 0, 0; i < len(c.rows) && m.Err == nil; i++ {
		r := &c.rows[i]
		r.scan(separator, m)
		// In a class's work, each pupil has a separator of their own.
		if len(r.Kinds) == 1 || r.Words > 0 && (separator == ',' || separator == ' ') || separator == ' ' && strings.Contains(r.Text, "\t") {
			if own, ownFit := bestSeparator(c.rows[i : i+1]); ownFit > max(0.5, fit(r.Text, separator)) && !strings.Contains(r.Text, "=") {
				r.scan(own, m)
			}
		}
		fields += len(r.Kinds)
		if fields > maxFields {
			m.Err = ErrTooMany
		}
	}
	return c.rows, m.Err
}

// isTooWide judges a long text by its first rows, to refuse a huge square at once.
func isTooWide(text string) bool {
	const sampled = 1 << 19
	if len(text) <= sampled {
		return false
	}
	rows, _ := Rows(text[:sampled], &Meter{}) // reading it all will meet any error again
	return len(rows) >= 5 && (rows[3].Numbers > MaxOrder+1 || rows[3].Numbers > MaxOrder && Ordinal(rows[3].Field(0)) != Ordinal(rows[2].Field(0))+1)
}

// scan fills in all that follows from the text and the separator.
func (r *Row) scan(separator byte, m *Meter) {
	r.Separator = separator
	count := r.Wholes(nil)
	r.Kinds, r.Numbers, r.Letters, r.Words, r.Marks = slices.Repeat([]Kind{Number}, count), count, 0, 0, 0
	if count > 0 {
		m.Add(len(r.Text))
		return
	}
	for _, field := range r.Fields {
		k, marks := inspect(field)
		r.Kinds, r.Marks = append(r.Kinds, k), r.Marks|marks
		switch k {
		case Number, Lost:
			r.Numbers++
		case Letter:
			r.Letters++
		case Word:
			r.Words++
		}
		m.Add(len(field) + 1)
		if m.Err != nil || len(r.Kinds) > maxFields {
			return
		}
	}
}

// WithText returns r with another text.
func (r Row) WithText(text string) Row {
	r.Text = text
	r.scan(r.Separator, &Meter{})
	return r
}

// String returns the start of the line that r came from.
func (r Row) String() string { return r.Name + " " + head(r.Text, glance) }

// Filled counts the fields that are not [Vacant].
func (r Row) Filled() int { return r.Numbers + r.Letters + r.Words }

// Kind returns the kind of field c, which is [Empty] past the end.
func (r Row) Kind(c int) Kind {
	if c >= len(r.Kinds) {
		return Empty
	}
	return r.Kinds[c]
}
