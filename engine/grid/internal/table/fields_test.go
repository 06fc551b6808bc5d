package table

import (
	"slices"
	"strconv"
	"testing"
)

func FuzzTheFastPathAgreesWithTheSlow(f *testing.F) {
	for _, text := range []string{"1,-20,003", "| 1 | 2 |", "1  2 3 ", "1\t2\t", "1, 2 ,3", "1 234,5", "- 1", "9999999999999999999"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, separator := range []byte(separators) {
			r, fast := Row{Text: text, Separator: separator}, make([]int64, len(text))
			fast = fast[:r.Wholes(fast)]
			var slow []int64
			allWhole := true
			for _, field := range r.Fields {
				v, err := strconv.ParseInt(field, 10, 64)
				slow, allWhole = append(slow, v), allWhole && err == nil
			}
			if len(fast) > 0 && (!allWhole || !slices.Equal(fast, slow)) {
				t.Errorf("%q cut at %q: %v, not %v", text, separator, fast, slow)
			}
		}
	})
}
