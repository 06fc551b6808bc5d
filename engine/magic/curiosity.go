package magic

import (
	"context"
	"math/big"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/internal/prime"
)

// The curiosities are properties that have nothing to do with equal sums.
const (
	IsMultiplicative Property = "multiplicative" // all lines share a product that is not 0; tested up to [MaxProductOrder]
	IsPrime          Property = "prime"          // every cell is a prime
	IsAntimagic      Property = "antimagic"      // normal; the lines' sums differ, and are consecutive
	IsLatin          Property = "latin"          // the same n numbers stand once in each row and column
)

// MaxProductOrder bounds the squares whose lines are multiplied, as the time grows with its cube.
const MaxProductOrder = 100

// Curiosities returns the properties that [Properties] leaves out.
func Curiosities() []Property { return []Property{IsMultiplicative, IsPrime, IsAntimagic, IsLatin} }

// Product multiplies the cells of a line exactly, leaving out blanks.
func Product(s grid.Square, l Line) *big.Rat {
	num, den := big.NewInt(1), big.NewInt(1)
	for i := range s.Order() {
		c := l.Cell(s.Order(), i)
		if v, filled := s.At(c.Row, c.Col); filled {
			num.Mul(num, big.NewInt(v.Num()))
			den.Mul(den, big.NewInt(v.Den()))
		}
	}
	return new(big.Rat).SetFrac(num, den)
}

func productsAgree(s grid.Square) bool {
	want := Product(s, Line{Kind: Row})
	return want.Sign() != 0 && !slices.ContainsFunc(Lines(s.Order()), func(l Line) bool { return Product(s, l).Cmp(want) != 0 })
}

func allPrime(ctx context.Context, s grid.Square) bool {
	n := s.Order()
	var last grid.Number
	for i := range n * n {
		v, _ := s.At(i/n, i%n)
		if i > 0 && v == last {
			continue
		}
		if v.Den() != 1 || !prime.Is(v.Num()) || ctx.Err() != nil {
			return false
		}
		last = v
	}
	return true
}

func (s Sums) areConsecutive() bool {
	sorted := slices.Clone(s.units)
	slices.Sort(sorted)
	for i, sum := range sorted {
		if sum != sorted[0]+int64(i)*s.den {
			return false
		}
	}
	return true
}

func isLatin(ctx context.Context, s grid.Square) bool {
	n := s.Order()
	symbols := make([]int64, n)
	s.Row(0, symbols)
	slices.Sort(symbols)
	lastLine := make([]int, n) // that each symbol was met in, counting from 1
	for i, line := range Lines(n)[:2*n] {
		for k := range n {
			c := line.Cell(n, k)
			symbol, found := slices.BinarySearch(symbols, s.Units(c.Row, c.Col))
			if !found || lastLine[symbol] > i {
				return false
			}
			lastLine[symbol] = i + 1
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}
