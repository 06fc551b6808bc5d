package grid

import (
	"cmp"
	"context"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// ReadOptions adjusts [Read]. The zero value suits most callers.
type ReadOptions struct {
	// Decimal, if '.' or ',', is the mark that starts the decimals in numbers
	// such as 1,234 and 1.234. It answers an [Ambiguous] error.
	Decimal byte
	// Progress, if not nil, is told the share of the work done, from 0 to 1.
	Progress func(done float64)
}

// Read finds the one square in data: text, or the bytes of a file in UTF-8, UTF-16,
// Windows-1252 or GBK. It takes letters for labels or slips, never for blanks,
// and refuses mixed fractions.
//
// The notes list all that was skipped or interpreted, even if reading fails.
// The error is a [*ReadError] or that of ctx.
//
// Deprecated: Read guesses the encoding, and cannot offer several squares or
// readings. Decode the bytes and call [ReadAll].
func Read(ctx context.Context, data string, opts ReadOptions) (Square, []Note, error) {
	if len(data) > MaxReadBytes {
		return Square{}, nil, &ReadError{Problem: TooManyBytes}
	}
	rows, meter, err := readRows(ctx, guessText(data), opts.Progress)
	if err != nil {
		return Square{}, nil, err
	}
	s := newShape(rows, table.Text)
	s.err = cmp.Or(s.find(table.Lost), s.find(table.Text), s.err)
	if s.err != nil && s.err.Problem == Undecodable {
		s.err.Problem = NotNumber
	}
	marks, proven := s.decimalMarks(false)
	how := notation{marks[0], proven, numeral.Informal}
	if opts.Decimal == '.' || opts.Decimal == ',' {
		how.decimal, how.proven = opts.Decimal, true
	} else if len(marks) > 1 {
		how.decimal = 0
	}
	r := s.read(how, meter)
	if meter.Err != nil {
		return Square{}, r.Notes, meter.Err
	}
	if strings.Contains(data[:min(len(data), 1<<16)], `\begin{`) { // round a LaTeX matrix, only a line with digits is noted
		r.Notes = without(r.Notes, func(n Note) bool {
			return (n.Kind == SkippedTitle || n.Kind == SkippedFooter) && !strings.ContainsAny(n.Text, "0123456789")
		})
	}
	return r.Square, r.Notes, r.Err
}
