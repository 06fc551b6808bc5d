package magic_test

import (
	"fmt"
	"testing"

	"github.com/loshu-lab/loshu/engine/magic"
)

func TestCuriosities(t *testing.T) {
	for rows, want := range map[string]string{
		"8 1 6\n3 5 7\n4 9 2":                                "[]",
		"2 9 12\n36 6 1\n3 4 18":                             "[multiplicative]",
		"1/2 9/4 3\n9 3/2 1/4\n3/4 1 9/2":                    "[multiplicative]",
		"2 9 12\n36 6 1\n4 3 18":                             "[]",
		"0 1 1\n1 0 1\n1 1 0":                                "[]",
		"17 89 71\n113 59 5\n47 29 101":                      "[prime]",
		"17 89 71\n113 59 5\n47 29 561":                      "[]",
		"17 89 71\n113 59 5\n47 29 -101":                     "[]",
		"2 15 5 13\n16 3 7 12\n9 8 14 1\n6 4 11 10":          "[antimagic]",
		"1 2 3\n8 9 4\n7 6 5":                                "[]", // its sums differ, but with gaps
		"1 2 3\n2 3 1\n3 1 2":                                "[latin]",
		"1 2 3\n1 2 3\n4 2 0":                                "[]",
		"2 2 5\n2 5 2\n5 2 2":                                "[prime]",
		"2 3 5 7\n7 5 3 2\n3 2 7 5\n5 7 2 3":                 "[multiplicative prime latin]",
		"4294967296 4294967296\n4294967296 8589934592":       "[]", // the products agree in their last 64 bits
		"4294967296 4294967296\n4294967296 4294967296\n\n\n": "[multiplicative]",
	} {
		d := diagnose(t, typed(t, rows))
		if got := fmt.Sprint(d.Curiosities); got != want || d.Has(magic.IsLatin) != (want[len(want)-2] == 'n') {
			t.Errorf("%q: %s; want %s", rows, got, want)
		}
	}
}
