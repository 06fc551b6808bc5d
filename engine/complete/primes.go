package complete

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

// effortPerSum is the least that is spent on a sum before the next is tried.
const effortPerSum = 30e6

// placePrimes searches with primes, and reports whether it found every way. Without a sum
// there is no end to them, so it tries sums from the least, and stops at the first that works.
func (t *task) placePrimes(effort int64, found func(board) bool) (all bool) {
	// The rows with a 2 and those without could not both have an odd sum, or both an even one.
	primes := t.unused(oddPrimes())
	if t.n > 1 && t.used[grid.Int(2)] > 0 {
		return true
	}
	if t.sum != nil {
		within, whole := t.primesWithin(primes, t.sum[itself].Num())
		all, _ = t.place(within, t.sum, effort, found)
		return all && whole
	}
	// Every line adds n odd numbers, and no less than its share of the least that all could add up to.
	n := int64(t.n)
	sum := (t.leastTotal(primes, len(t.blanks())) + n - 1) / n
	sum += (sum + n) % 2
	for ; effort > 0 && t.err == nil && t.ctx.Err() == nil; sum += 2 {
		within, _ := t.primesWithin(primes, sum)
		works := false
		_, steps := t.place(within, amount{itself: grid.Int(sum)}, min(effortPerSum, effort), func(board) bool {
			works = true
			return false
		})
		if works {
			t.place(within, amount{itself: grid.Int(sum)}, effort, found)
			break
		}
		effort -= steps + int64(1000*len(within))
	}
	return false
}

// primesWithin returns the primes that leave room for the least of the others in a square with
// some sum, and whether those are all of them.
func (t *task) primesWithin(primes []grid.Number, sum int64) (within []grid.Number, whole bool) {
	sum = min(max(sum, 0), grid.MaxUnits(t.n))
	largest := min(sum, int64(t.n)*sum-t.leastTotal(primes, len(t.blanks())-1))
	beyond, _ := slices.BinarySearchFunc(primes, grid.Int(largest+1), grid.Number.Cmp)
	return primes[:beyond], beyond < len(primes)
}

// leastTotal adds up the board and the first few primes.
func (t *task) leastTotal(primes []grid.Number, count int) int64 {
	return t.total(append(t.written(), primes[:count]...))[itself].Num()
}

// oddPrimes returns the first [MaxNumbers], by the sieve of Eratosthenes.
func oddPrimes() (primes []grid.Number) {
	isComposite := make([]bool, 11*MaxNumbers) // the last is 104,743
	for v := 3; len(primes) < MaxNumbers; v += 2 {
		if isComposite[v] {
			continue
		}
		primes = append(primes, grid.Int(int64(v)))
		for multiple := 3 * v; multiple < len(isComposite); multiple += 2 * v {
			isComposite[multiple] = true
		}
	}
	return primes
}
