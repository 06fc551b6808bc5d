package grid_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/loshu-lab/loshu/engine/grid"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]string{
		" 7 ": "7", "07": "7", "７": "7", "+7": "7", "−4": "-4", "-0": "0", ".5": "0.5", "0,5": "0.5", "0,125": "0.125",
		"2.50": "2.5", "1e3": "1000", "8.000000000000000000e+00": "8", "25e-2": "0.25", "2/6": "1/3", "-3/4": "-0.75",
	} {
		if got, err := grid.ParseNumber(text); err != nil || got.String() != want {
			t.Errorf("ParseNumber(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]error{
		"": grid.ErrNotNumber, "abc": grid.ErrNotNumber, "1/0": grid.ErrNotNumber, "--1": grid.ErrNotNumber, "1.2.3": grid.ErrNotNumber,
		"1,234": grid.ErrAmbiguous, "1e30": grid.ErrTooLarge, "1e-19": grid.ErrTooLarge, "1e99999": grid.ErrTooLarge,
		"99999999999999999999": grid.ErrTooLarge,
	} {
		if _, err := grid.ParseNumber(text); !errors.Is(err, want) {
			t.Errorf("ParseNumber(%q) fails with %v; want %v", text, err, want)
		}
	}
}

func TestParseNumberTakesNoThousandsOrMixedFractions(t *testing.T) {
	for text, want := range map[string]string{"1.000/3": "1/3", "6 / +4.0": "1.5", "1.234": "1.234", ",5": "0.5", "5,": "5"} {
		if got, err := grid.ParseNumber(text); err != nil || got.String() != want {
			t.Errorf("%q gives %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"2 1/2", "½", "1 234", "1'234", "1,234,567", "- 5", "_6", "¯6", "1,0/3"} {
		if got, err := grid.ParseNumber(text); !errors.Is(err, grid.ErrNotNumber) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestAFieldAndAPasteShareOneGrammar(t *testing.T) {
	for text, want := range map[string]string{
		"1 234,5": "1234.5", "1'234": "1234", ",5": "0.5", "1.234.567,5": "1234567.5", "1,234,567": "1234567", "1\u202f000": "1000",
		"- 5": "-5", "¯6": "-6", "_6": "-6", "1 3/4": "1.75", "-1 1/2": "-1.5", "½": "0.5", "2⅓": "7/3", "1 234/5": "246.8", "8.": "8",
	} {
		typed, err := grid.ParseNumberWith(text, 0)
		if pasted := summary(text + "\t1\n2\t3"); err != nil || typed.String() != want || pasted != want+" 1 / 2 3" {
			t.Errorf("%q is typed as %v, %v and pasted as %s; want %s", text, typed, err, pasted, want)
		}
	}
}

func TestParseNumberWithFails(t *testing.T) {
	for _, c := range []struct {
		text  string
		value int64
		err   error
	}{
		{"1.750", 0, grid.ErrAmbiguous}, {"1,750", 0, grid.ErrAmbiguous},
		{"1 23", 0, grid.ErrNotNumber}, {"1 5/4", 0, grid.ErrNotNumber}, {"1.000/3", 0, grid.ErrNotNumber}, {"1,234,5", 0, grid.ErrNotNumber},
		{"1e30", math.MaxInt64, grid.ErrTooLarge}, {"-99999999999999999999", -math.MaxInt64, grid.ErrTooLarge},
		{"0.12345678901234567890123", 0, grid.ErrTooLarge}, {"9223372036854775807 1/2", 0, grid.ErrTooLarge},
		{"92233720368547758087e-9", 0, grid.ErrTooLarge}, {"234700000000000000000000.1 ½", 0, grid.ErrNotNumber},
	} {
		if got, err := grid.ParseNumberWith(c.text, 0); got != grid.Int(c.value) || !errors.Is(err, c.err) {
			t.Errorf("%q gives %v, %v; want %d, %v", c.text, got, err, c.value, c.err)
		}
	}
}

func rat(a grid.Number) *big.Rat { return big.NewRat(a.Num(), a.Den()) }

func TestArithmeticAgreesWithBigRat(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	draw := func() grid.Number {
		return grid.Fraction(int64(rng.Uint64())>>(1+rng.IntN(63)), 1+rng.Int64N(1<<rng.IntN(40)))
	}
	answered := 0
	for range 20000 {
		a, b := draw(), draw()
		check := func(name string, got grid.Number, ok bool, want *big.Rat) {
			if ok {
				answered++
				if rat(got).Cmp(want) != 0 {
					t.Fatalf("%v %s %v = %v; want %v", a, name, b, got, want)
				}
			}
		}
		sum, ok := a.Add(b)
		check("+", sum, ok, new(big.Rat).Add(rat(a), rat(b)))
		difference, ok := a.Sub(b)
		check("-", difference, ok, new(big.Rat).Sub(rat(a), rat(b)))
		product, ok := a.Mul(b)
		check("*", product, ok, new(big.Rat).Mul(rat(a), rat(b)))
		if got, want := a.Cmp(b), rat(a).Cmp(rat(b)); got != want {
			t.Fatalf("Cmp(%v, %v) = %d; want %d", a, b, got, want)
		}
		if back, err := grid.ParseNumber(a.String()); err != nil || back != a {
			t.Fatalf("%v reads back as %v, %v", a, back, err)
		}
	}
	if answered < 20000 {
		t.Errorf("only %d of 60000 operations fitted", answered)
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"7", "-0,5", "1/3", "1.5e-3", "１２"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := grid.ParseNumber(text)
		if err != nil {
			return
		}
		if back, err := grid.ParseNumber(a.String()); err != nil || back != a {
			t.Fatalf("%q is %v, which reads back as %v, %v", text, a, back, err)
		}
	})
}
