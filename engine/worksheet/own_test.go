package worksheet_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/worksheet"
)

// squareOf takes 0 for a blank.
func squareOf(n int, den int64, units ...int64) grid.Square {
	units = append(units, make([]int64, n*n-len(units))...)
	for cell, v := range units {
		if v == 0 {
			units[cell] = grid.Blank
		}
	}
	square, _ := grid.New(n, den, units)
	return square
}

func numbers(values ...int64) (list []grid.Number) {
	for _, v := range values {
		list = append(list, grid.Int(v))
	}
	return list
}

// checkOwn fails unless the puzzle has one answer, keeps the givens, and has working that ends.
func checkOwn(t *testing.T, problem complete.Problem, p worksheet.Puzzle, added []int) {
	t.Helper()
	if !hasOneAnswer(p) || len(p.Missing()) == 0 {
		t.Fatalf("%+v", p)
	}
	for cell := range p.Solution {
		given, isGiven := problem.Givens.At(cell/p.Order, cell%p.Order)
		if v, isPrinted := p.Printed(cell); isPrinted != (isGiven || slices.Contains(added, cell)) || isGiven && v != given {
			t.Fatalf("cell %d of %+v, with %v added", cell, p, added)
		}
	}
	found := make([]bool, len(p.Sought))
	for _, step := range p.Working() {
		if step.Cell != worksheet.TheSum {
			found[step.Cell] = true
		}
	}
	if !slices.Equal(found, p.Sought) {
		t.Fatalf("%+v has the working %+v", p, p.Working())
	}
}

func TestOwn(t *testing.T) {
	thirty := grid.Int(30)
	for name, c := range map[string]struct {
		problem           complete.Problem
		added             int
		listed, sumHidden bool
	}{
		"1 to 9":              {complete.Problem{Givens: squareOf(3, 1, 8, 1)}, 0, true, false},
		"a mirror is left":    {complete.Problem{Givens: squareOf(3, 1, 8)}, 1, true, false},
		"empty":               {complete.Problem{Givens: squareOf(3, 1)}, 2, true, false},
		"any numbers":         {complete.Problem{Givens: squareOf(3, 1, 0, 0, 0, 0, 0, 21, 0, 33, 14)}, 0, false, true},
		"any, and too few":    {complete.Problem{Givens: squareOf(3, 1, 20, 31)}, 1, false, true},
		"with the sum":        {complete.Problem{Givens: squareOf(3, 1, 13, 3), Sum: &thirty}, 0, false, false},
		"halves multiplied":   {complete.Problem{Givens: squareOf(3, 2, 2, 9, 12, 36), Product: true}, 0, false, true},
		"a list of blanks":    {complete.Problem{Givens: squareOf(3, 1, 16), Numbers: complete.Listed, List: numbers(2, 4, 6, 8, 10, 12, 14, 18)}, 1, true, false},
		"a list with repeats": {complete.Problem{Givens: squareOf(3, 1, 2, 1), Numbers: complete.Listed, List: numbers(1, 1, 1, 2, 2, 2, 3, 3, 3)}, 0, true, false},
		"primes":              {complete.Problem{Givens: squareOf(3, 1, 17, 89, 71), Numbers: complete.Primes}, 0, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			p, added, err := worksheet.Own(t.Context(), c.problem)
			if err != nil || len(added) != c.added || p.Listed != c.listed || p.SumHidden != c.sumHidden {
				t.Fatalf("%+v, %v, %v", p, added, err)
			}
			checkOwn(t, c.problem, p, added)
		})
	}
}

func TestOwnAddsGivensJustWhenTheyAreNeeded(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(60) {
		n := 3 + int(seed%2)
		p := deal(t, worksheet.Set{Order: n, Seed: seed, Sheets: 1, PerSheet: 1})[0][0]
		p.Listed, p.SumHidden = seed%3 == 0, seed%3 == 1
		units := make([]int64, n*n)
		for i, cell := range r.Perm(n * n) {
			p.Sought[cell] = i < 2*n+r.IntN(3)-1 || p.Listed && i < n*n-3
			if !p.Sought[cell] {
				units[cell] = p.Solution[cell].Num()
			}
		}
		problem := complete.Problem{Givens: squareOf(n, 1, units...), Numbers: complete.Any}
		if p.Listed {
			problem.Numbers, problem.List = complete.Listed, p.Solution
		} else if !p.SumHidden {
			problem.Sum = &p.Sum
		}
		own, added, err := worksheet.Own(t.Context(), problem)
		if err != nil || (added == nil) != hasOneAnswer(p) {
			t.Fatalf("%+v: %v, %v", p, added, err)
		}
		checkOwn(t, problem, own, added)
	}
}

func TestOwnSaysWhyNot(t *testing.T) {
	const big = 1 << 30
	for want, problem := range map[error]complete.Problem{
		exercise.ErrOrder:     {Givens: squareOf(2, 1)},
		worksheet.ErrFull:     {Givens: squareOf(3, 1, 8, 1, 6, 3, 5, 7, 4, 9, 2)},
		worksheet.ErrNoAnswer: {Givens: squareOf(3, 1, 1), Numbers: complete.Normal},
		grid.ErrTooLarge:      {Givens: squareOf(3, 1, big, big, big, big), Product: true},
	} {
		if _, _, err := worksheet.Own(t.Context(), problem); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
