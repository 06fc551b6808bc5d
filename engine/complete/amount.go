package complete

import (
	"math"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// An amount is a number in the form in which lines add it up. In a multiplication square,
// that is the power of each prime in it. Otherwise it is the number itself, under the key [itself].
// It has no entries of 0.
type amount map[int64]grid.Number

// keys rise, so that nothing depends on the order of a map.
func (a amount) keys() (keys []int64) {
	for key := range a {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

const (
	itself = 1
	// mostTried bounds trial division, so the largest prime factor may have twelve digits.
	mostTried = 1_000_000
	// logScale turns logarithms into whole numbers that a line can add up.
	logScale = 1 << 46
)

// An arithmetic works with amounts. It keeps its first error, after which its answers mean nothing.
type arithmetic struct {
	product  bool
	factored map[grid.Number]amount
	err      error
}

func (m *arithmetic) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

func (m *arithmetic) checked(v grid.Number, fits bool) grid.Number {
	if !fits {
		m.fail(grid.ErrTooLarge)
	}
	return v
}

// add adds a multiple of one amount to another.
func (m *arithmetic) add(to, a amount, times grid.Number) {
	for key, v := range a {
		to[key] = m.checked(to[key].Add(m.checked(v.Mul(times))))
		if to[key] == grid.Int(0) {
			delete(to, key)
		}
	}
}

// share returns an amount divided by a whole number.
func (m *arithmetic) share(a amount, among int64) amount {
	part := amount{}
	m.add(part, a, grid.Fraction(among/max(among, -among), max(among, -among)))
	return part
}

func (m *arithmetic) total(numbers []grid.Number) amount {
	total := amount{}
	for _, v := range numbers {
		m.add(total, m.amount(v), grid.Int(1))
	}
	return total
}

// amount returns a number's, which must not be changed.
func (m *arithmetic) amount(v grid.Number) amount {
	switch {
	case m.product && v.Num() <= 0:
		m.fail(ErrNotPositive)
		return amount{}
	case v.Num() == 0:
		return amount{}
	case !m.product:
		return amount{itself: v}
	case m.factored[v] == nil:
		m.factored[v] = amount{}
		m.factor(m.factored[v], v.Num(), 1)
		m.factor(m.factored[v], v.Den(), -1)
	}
	return m.factored[v]
}

func (m *arithmetic) factor(into amount, v, sign int64) {
	for divisor := int64(2); v > 1 && m.err == nil; divisor += 1 + divisor%2 {
		if divisor*divisor > v {
			divisor = v
		} else if divisor > mostTried {
			m.fail(grid.ErrTooLarge)
		}
		for ; v%divisor == 0; v /= divisor {
			into[divisor] = grid.Int(into[divisor].Num() + sign)
		}
	}
}

// isRoot reports whether an amount is no fraction, as a prime's power in it is not whole.
func (m *arithmetic) isRoot(a amount) bool {
	for _, power := range a {
		if m.product && power.Den() != 1 {
			return true
		}
	}
	return false
}

// number returns an amount's, and false if that is a root or is too large to hold.
func (m *arithmetic) number(a amount) (grid.Number, bool) {
	if !m.product {
		return a[itself], true
	}
	v, fits := grid.Int(1), !m.isRoot(a)
	for _, prime := range a.keys() {
		factor, times := grid.Int(prime), a[prime].Num()
		if times < 0 {
			factor, times = grid.Fraction(1, prime), -times
		}
		for ; fits && times > 0; times-- {
			v, fits = v.Mul(factor)
		}
	}
	return v, fits
}

// weight returns the whole number that stands for an amount in a search: its count of 1/den or,
// prime by prime, its rounded logarithm. So equal products weigh the same, and others rarely do.
func (m *arithmetic) weight(a amount, den int64) (weight int64) {
	if !m.product {
		units, fits := a[itself].Units(den)
		if !fits || max(units, -units) > grid.MaxUnits(2*MaxOrder) {
			m.fail(grid.ErrTooLarge)
		}
		return units
	}
	for prime, power := range a {
		weight += power.Num() * int64(math.Round(logScale*math.Log(float64(prime))))
	}
	return weight
}
