package check

import "github.com/loshu-lab/loshu/engine/grid"

// endsInSums reports whether the last row and column hold the sums of a smaller
// square. Together they still make a square, so the reader cannot drop them unasked.
func endsInSums(s grid.Square) bool {
	last := s.Order() - 1
	for i := range last {
		var across, down int64
		for k := range last {
			if s.Units(i, k) == grid.Blank {
				return false
			}
			across, down = across+s.Units(i, k), down+s.Units(k, i)
		}
		if across != s.Units(i, last) || down != s.Units(last, i) {
			return false
		}
	}
	return last >= defaultOrder
}
