package complete

import (
	"math"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// example returns one of infinitely many ways: if it can, in different whole numbers that are
// positive and near the givens. It fails only if every way that it tries is too long to write.
func (t *task) example(effort int64) (board, bool) {
	attempt := *t // whose errors are not the problem's
	effort = min(effort/4, int64(20e6+200e3*len(t.values)))
	for reach := range int64(4) {
		numbers, sum := attempt.nearNumbers(reach)
		if t.product {
			numbers, sum = attempt.divisors(reach)
		}
		var way board
		attempt.place(attempt.unused(numbers), sum, effort, func(found board) bool {
			way = found
			return false
		})
		if way.n != 0 {
			return way, true
		}
		attempt.err = nil
	}
	return attempt.sample()
}

// nearNumbers returns a run of numbers that takes in the givens, and a sum for them. It is longer
// for a greater reach, and at the last may go below 1. There are none if the run is too long.
func (t *task) nearNumbers(reach int64) (numbers []grid.Number, sum amount) {
	den, fits := grid.CommonDen(append(t.written(), t.sum[itself])...)
	if !fits || t.product {
		return nil, nil
	}
	n, cells := int64(t.n), int64(len(t.values))
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for _, v := range t.written() {
		units := t.weight(t.amount(v), den)
		least, most = min(least, units), max(most, units)
	}
	// Twice the middle is whole even if the order is even.
	twiceMiddle := cells + 1
	switch {
	case t.sum != nil:
		twiceMiddle = 2 * t.weight(t.sum, den) / n
	case least < 1 || most > cells:
		twiceMiddle = 2 * max((least+most)/2, min(least, 1)+cells/2)
	}
	sum = t.sum
	if sum == nil {
		twiceMiddle += 2 * reach * (1 + cells/4)
		sum = amount{}
		t.add(sum, amount{itself: grid.Fraction(n*twiceMiddle/2, den)}, grid.Int(1))
	}
	least, most = min(least, twiceMiddle/2), max(most, twiceMiddle/2)
	width := max(cells-1, 2*most-twiceMiddle, twiceMiddle-2*least) * (1 + reach)
	first := (twiceMiddle - width) / 2
	if least > 0 && reach < 3 {
		first = max(first, 1)
	}
	for units := first; width >= 0 && width < MaxNumbers && units <= first+width; units++ {
		numbers = append(numbers, grid.Fraction(units, den))
	}
	return numbers, sum
}

// divisors is nearNumbers for a multiplication square. If the product is free, the middle is a
// multiple of every given, and the numbers pair off round it as the divisors of its square do.
func (t *task) divisors(reach int64) (numbers []grid.Number, product amount) {
	product, divided := t.sum, t.sum
	if product == nil {
		middle := t.total([]grid.Number{grid.Int([]int64{1, 6, 30, 210}[reach])})
		for _, v := range t.written() {
			for prime, power := range t.amount(v) {
				middle[prime] = grid.Int(max(middle[prime].Num(), power.Num()))
			}
		}
		product, divided = amount{}, amount{}
		t.add(product, middle, grid.Int(int64(t.n)))
		t.add(divided, middle, grid.Int(2))
	} else if reach > 0 {
		return nil, nil
	}
	numbers = []grid.Number{grid.Int(1)}
	for _, prime := range divided.keys() {
		for _, v := range numbers {
			for range divided[prime].Num() {
				next, fits := v.Mul(grid.Int(prime))
				if !fits || next.Num() > mostTried*mostTried || len(numbers) == MaxNumbers {
					break
				}
				v, numbers = next, append(numbers, next)
			}
		}
	}
	slices.SortFunc(numbers, grid.Number.Cmp)
	return numbers, product
}
