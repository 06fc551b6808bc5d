package grid

import (
	"math"
	"slices"
)

// RoundingExplains reports whether s is full and not magic, but its rows, columns and
// diagonals could share a sum if each cell were off by up to half of its last digit.
//
// It goes by the values alone, so it serves a typed square as well as a pasted one. As
// 2.50 is then 2.5, a short cell counts as rounded to as many places as the longest.
// Under two places nothing is put down to rounding: a miss of 0.1 is more likely a slip.
func RoundingExplains(s Square) bool {
	scale := decimalScale(s, nil)
	if scale == 0 || s.Den()*scale < 100 || !s.Full() {
		return false
	}
	// From here on, a cell is counted in the last place that the denominator needs.
	finest, longest := int64(math.MaxInt64), int64(0)
	for _, units := range s.units {
		place := lastPlace(units*scale, s.Den()*scale)
		finest, longest = min(finest, place), max(longest, max(units, -units)*scale/place)
	}
	if s.Den()*scale/finest < 100 {
		return false
	}
	// Programs that print so many significant digits give larger cells fewer places.
	long := min(int64(math.Pow10(int(math.Log10(float64(longest))))), 10_000)
	n := s.n
	sums, slack := make([]int64, 2*n+2), make([]float64, 2*n+2)
	for i, units := range s.units {
		place := lastPlace(units*scale, s.Den()*scale)
		if place == s.Den()*scale || max(units, -units)*scale/place < long {
			place = finest
		}
		r, c := i/n, i%n
		lines := []int{r, n + c, 2 * n, 2*n + 1}
		for j, crosses := range [...]bool{true, true, r == c, r+c == n-1} {
			if crosses {
				sums[lines[j]] += units
				slack[lines[j]] += float64(place) / 2
			}
		}
	}
	low, high := math.Inf(-1), math.Inf(1)
	for i, sum := range sums {
		offset := float64(sum-sums[0]) * float64(scale)
		low, high = max(low, offset-slack[i]), min(high, offset+slack[i])
	}
	return low < high && slices.Min(sums) != slices.Max(sums)
}

// lastPlace returns the place value of the last decimal of digits/one that is not 0; one, if it is whole.
func lastPlace(digits, one int64) int64 {
	place := int64(1)
	for place < one && digits%(10*place) == 0 {
		place *= 10
	}
	return place
}
