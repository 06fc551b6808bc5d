// Package table cuts a text into rows of fields, and tells what each field looks like.
//
// It knows no program by name. Lines, brackets, HTML or LaTeX mark out the rows, and
// the separator that yields the most numbers cuts them into fields.
package table

import (
	"errors"
	"slices"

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
	Framed       bool   // brackets, LaTeX or a drawn table mark it out, so it is one row and its empty cells are meant
	Name         string // what stood before the fields, such as "b)" or "Row 1:"
	Text         string
	Sum, Comment string // what stood after them

	Separator               byte
	Kinds                   []Kind
	KindSet                 Kind // all that occur
	Numbers, Letters, Words int
	Marks                   numeral.Marks
	Strict                  bool // letters, symbols and informal numbers count as words
}

// Rows cuts up a text that should hold whole squares. It tells m of the first half of the work.
// If strict, it expects one square of plain numbers and blanks.
func Rows(text string, strict bool, m *Meter) ([]Row, error) {
	if isTooWide(text) {
		return nil, ErrTooMany
	}
	c := cutter{meter: m, strict: strict}
	return c.cut(text), m.Err
}

// Fragment cuts up a text that may be only part of a square, as far as the limits allow.
func Fragment(text string) []Row {
	c := cutter{meter: &Meter{}, isFragment: true}
	return WithOwnSeparators(c.cut(text))
}

func (c *cutter) cut(text string) []Row {
	c.meter.Pass(len(text), 0.15)
	c.addDocument(withoutHTML(numeral.Plain(text)))
	c.cutMissedNames()
	c.unfold()
	c.meter.Pass(len(text), 0.5)
	separator, _ := bestSeparator(c.rows, doubtOfLetters(c.rows))
	for i, fields := 0, 0; i < len(c.rows) && c.meter.Err == nil; i++ {
		c.rows[i].scan(separator, c.meter)
		fields += len(c.rows[i].Kinds)
		if fields > maxFields {
			c.meter.Err = ErrTooMany
		}
	}
	return c.rows
}

// isTooWide judges a long text by its first rows, to refuse a huge square at once.
func isTooWide(text string) bool {
	const sampled = 1 << 19
	if len(text) <= sampled {
		return false
	}
	rows := Fragment(text[:sampled])
	return len(rows) >= 5 && (rows[3].Numbers > MaxOrder+1 || rows[3].Numbers > MaxOrder && Ordinal(rows[3].Field(0)) != Ordinal(rows[2].Field(0))+1)
}

// scan fills in all that follows from the text and the separator.
func (r *Row) scan(separator byte, m *Meter) {
	r.Separator = separator
	count, plainMarks := r.PlainNumbers(nil, 1, 0)
	r.Kinds, r.KindSet, r.Marks = slices.Repeat([]Kind{Number}, count), 0, plainMarks
	r.Numbers, r.Letters, r.Words = count, 0, 0
	if count > 0 {
		r.KindSet = Number
		m.Add(len(r.Text))
		return
	}
	for _, field := range r.Fields {
		k, marks := inspect(field)
		if r.Strict && (k&(Letter|Symbol) != 0 || marks&numeral.Informal != 0) {
			k, marks = Word, 0
		}
		r.Kinds, r.KindSet, r.Marks = append(r.Kinds, k), r.KindSet|k, r.Marks|marks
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

// AsStrict cuts rows again as if they had been Strict.
func AsStrict(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		rows[i].Strict = true
		if r.KindSet&(Letter|Symbol) != 0 {
			rows[i].Separator = 0 // which none will match
		}
	}
	return WithOneSeparator(rows)
}

// WithNameAsText returns r as if its name had never been taken off.
func (r Row) WithNameAsText() Row {
	name := r.Name
	r.Name = ""
	return r.WithText(name + " " + r.Text)
}

// String returns the start of the line that r came from.
func (r Row) String() string { return r.Name + " " + head(r.Text, glance) + r.Sum + " " + r.Comment }

// Filled counts the fields that are not [Vacant].
func (r Row) Filled() int { return r.Numbers + r.Letters + r.Words }

// Kind returns the kind of field c, which is [Empty] past the end.
func (r Row) Kind(c int) Kind {
	if c >= len(r.Kinds) {
		return Empty
	}
	return r.Kinds[c]
}
