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
	Gaps   int    // the empty lines before it
	Framed bool   // brackets, LaTeX or a drawn table mark it out, so it is one row and its empty cells are meant
	Name   string // what stood before the fields, such as "b)" or "Row 1:"
	Text   string
	Remark string // the comment or sum that stood after them

	// The rest is set by [Separate].
	Separator      byte
	Kinds          []Kind
	KindSet        Kind // all that occur
	Numbers, Words int
	Marks          numeral.Marks
	AreWhole       bool // [Row.Wholes] can read them
}

// Rows cuts a text into rows, whose fields are not yet known. If m.Err is set, they are incomplete.
func Rows(text string, m *Meter) []Row {
	c := cutter{meter: m}
	c.addDocument(withoutHTML(numeral.Plain(text)))
	return c.rows
}

// Separate returns the rows of one square, cut at the separator that suits them best.
func Separate(rows []Row, m *Meter) []Row {
	rows = slices.Clone(rows)
	separator := bestSeparator(rows)
	for i, fields := 0, 0; i < len(rows) && m.Err == nil; i++ {
		if rows[i].Separator != separator {
			rows[i].scan(separator, m)
		}
		fields += len(rows[i].Kinds)
		if fields > maxFields {
			m.Err = ErrTooMany
		}
	}
	return rows
}

// IsTooWide judges a long text by its first rows, to refuse a huge square at once.
func IsTooWide(text string) bool {
	const sampled = 1 << 19
	if len(text) <= sampled {
		return false
	}
	rows := Separate(Rows(text[:sampled], &Meter{}), &Meter{})
	return len(rows) >= 5 && (rows[3].Numbers > MaxOrder+1 || rows[3].Numbers > MaxOrder && Ordinal(rows[3].Field(0)) != Ordinal(rows[2].Field(0))+1)
}

// scan fills in all that follows from the text and the separator.
func (r *Row) scan(separator byte, m *Meter) {
	*r = Row{Gaps: r.Gaps, Framed: r.Framed, Name: r.Name, Text: r.Text, Remark: r.Remark, Separator: separator}
	if r.Numbers = r.Wholes(nil); r.Numbers > 0 {
		r.Kinds, r.KindSet, r.AreWhole = slices.Repeat([]Kind{Number}, r.Numbers), Number, true
		m.Add(len(r.Text))
		return
	}
	for _, field := range r.Fields {
		k, marks := inspect(field)
		r.Kinds, r.KindSet, r.Marks = append(r.Kinds, k), r.KindSet|k, r.Marks|marks
		switch k {
		case Number, Lost:
			r.Numbers++
		case Word:
			r.Words++
		}
		m.Add(len(field) + 1)
		if m.Err != nil || len(r.Kinds) > maxFields {
			return
		}
	}
}

// WithText returns r with another text, cut at spaces.
func (r Row) WithText(text string) Row {
	r.Text = text
	r.scan(' ', &Meter{})
	return r
}

// String returns the start of the line that r came from.
func (r Row) String() string { return r.Name + " " + head(r.Text, glance) + " " + r.Remark }

// Has reports whether some field is of a kind in the set.
func (r Row) Has(set Kind) bool { return r.KindSet&set != 0 }

// Kind returns the kind of field c, which is [Empty] past the end.
func (r Row) Kind(c int) Kind {
	if c >= len(r.Kinds) {
		return Empty
	}
	return r.Kinds[c]
}
