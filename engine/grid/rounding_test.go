package grid_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func TestRoundingExplains(t *testing.T) {
	fromR, err := os.ReadFile("testdata/homework/rounded-decimals.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		string(fromR): true,
		"2.67 0.33 2 / 1 1.67 2.33 / 1.33 3 0.67":                   true,
		"2.67 0.33 2 / 1 1.67 2.33 / 1.33 3 0.77":                   false, // a slip
		"2.67 0.33 2 / 1 1.67 2.33 / 1.33 3 _":                      false,
		"2.6667 0.3333 2 / 1 1.6667 2.3333 / 1.3333 3 0.67":         false, // more than the last digit
		"2 0.25 1.5 / 0.75 1.25 1.75 / 1 2.25 0.5":                  false, // magic as it is
		"0.8 0.1 0.6 / 0.3 0.5 0.7 / 0.4 0.9 0.3":                   false,
		"8 1 6 / 3 5 7 / 4 9 3":                                     false,
		"8/3 1/3 2 / 1 5/3 7/3 / 4/3 3 0.67":                        false,
		"26.7 3.33 20 / 10 16.7 23.3 / 13.3 30 6.67":                true, // three significant digits
		"0.800 0.100 0.600 / 0.300 0.500 0.700 / 0.400 0.900 0.250": false,
	} {
		if got := grid.RoundingExplains(square(t, text)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestRoundedMagicSquaresAreMagicOrExplained(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		first, step, format := rng.Float64(), rng.Float64(), fmt.Sprintf("%%.%df ", 3+rng.IntN(6))
		text := ""
		for _, rank := range []float64{8, 1, 6, 3, 5, 7, 4, 9, 2} {
			text += fmt.Sprintf(format, first+step*rank)
		}
		s := square(t, text)
		if verdict := magic.Sum(s).Verdict(); grid.RoundingExplains(s) == (verdict == magic.Magic) {
			t.Fatalf("%s is %s", text, verdict)
		}
	}
}
