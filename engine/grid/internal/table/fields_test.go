package table

import (
	"math"
	"math/big"
	"testing"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
)

func FuzzTheFastPathAgreesWithTheSlow(f *testing.F) {
	for _, text := range []string{
		"1,-20,003", "| 1 | 2 |", "1  2 3 ", "1\t2\t", "1, 2 ,3", "1 234,5", "- 1", "9999999999999999999", "999999999999999999",
		"0.5;-1,25;7/3", "1.234 1234.125", "8, 1,", "1/0 1/", "1/7",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const den = 3000
		for _, separator := range []byte(separators) {
			r, units := Row{Text: text, Separator: separator}, make([]int64, len(text)+1)
			count, marks := r.PlainNumbers(nil, 1, 0)
			stored, _ := r.PlainNumbers(units, den, math.MaxInt64)
			slowCount, slowMarks := 0, numeral.Marks(0)
			for c, field := range r.Fields {
				n, _ := numeral.Scan(field)
				slowCount, slowMarks = c+1, slowMarks|n.Marks
				if count > 0 && classify(field) != Number || stored > 0 && big.NewRat(units[c], den).Cmp(big.NewRat(n.Num, n.Den)) != 0 {
					t.Fatalf("%q cut at %q: %q is not %d/%d", text, separator, field, units[c], den)
				}
			}
			if count > 0 && (count != slowCount || marks != slowMarks) {
				t.Errorf("%q cut at %q: %d fields with marks %b, not %d with %b", text, separator, count, marks, slowCount, slowMarks)
			}
		}
	})
}
