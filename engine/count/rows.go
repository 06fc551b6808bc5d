package count

import (
	"math/bits"
	"slices"
)

// A rowSearch splits the numbers into rows. Its lists are kept, by depth, so that nothing is allocated.
type rowSearch struct {
	rows [maxOrder]set
	// With so many rows chosen, apart holds the lines that meet none, and crossing those that meet each once.
	apart, crossing [maxOrder][]set
	columns         columnSearch
}

// addRow takes a row from the numbers that are left, and goes on with each that could be next.
func (s *rowSearch) addRow(depth int, row, left set) {
	s.rows[depth] = row
	left &^= row
	depth++
	s.crossing[depth] = keepMeeting(s.crossing[depth], s.crossing[depth-1], row, 1)
	if depth == s.columns.n-1 { // what is left has the magic sum too
		s.rows[depth] = left
		s.columns.split(s.rows[:depth+1], s.crossing[depth])
		return
	}
	s.apart[depth] = keepMeeting(s.apart[depth], s.apart[depth-1], row, 0)
	for _, next := range s.apart[depth] {
		if next&lowest(left) != 0 {
			s.addRow(depth, next, left)
		}
	}
}

// keepMeeting copies the lines that have so many numbers in common with another.
func keepMeeting(into, lines []set, other set, common int) []set {
	into = slices.Grow(into[:0], len(lines))[:len(lines)]
	kept := 0
	for _, line := range lines {
		into[kept] = line
		kept += int(1 - oneIfAny(uint64(bits.OnesCount64(line&other)^common)))
	}
	return into[:kept]
}
