package worksheet

import "slices"

// A pupil can be asked to list the ways to finish a line only if both are few.
const (
	maxListedBlanks = 3
	maxListedWays   = 4
)

// A deduction finds a cell, or the sum, from one line or two.
//
// Which puzzle a seed gives depends on what these rules find, and in what order.
type deduction struct {
	reason Reason
	cell   int
	lines  []int
}

// deduce returns the simplest deduction that lists no line with more than so many blanks.
// Filling a cell rightly never takes one away, so the pupil's order does not matter.
func (b *board) deduce(listedBlanks int) (deduction, bool) {
	for line := range b.lines {
		switch count, cell := b.blanks(line); {
		case count == 0 && !b.sumKnown:
			return deduction{FullLine, TheSum, []int{line}}, true
		case count == 1 && b.sumKnown:
			return deduction{LastBlank, cell, []int{line}}, true
		}
	}
	if !b.sumKnown {
		return b.compareLines()
	}
	for most := 2; most <= listedBlanks && b.listed; most++ {
		if d, ok := b.crossLists(most); ok {
			return d, true
		}
	}
	return deduction{}, false
}

// compareLines finds a line with one blank, which it shares with a line that has two.
func (b *board) compareLines() (deduction, bool) {
	for one := range b.lines {
		count, shared := b.blanks(one)
		if count != 1 {
			continue
		}
		for other, cells := range b.lines {
			if count, _ := b.blanks(other); count == 2 && slices.Contains(cells, shared) {
				i := slices.IndexFunc(cells, func(cell int) bool { return b.blank[cell] && cell != shared })
				return deduction{SharedBlank, cells[i], []int{one, other}}, true
			}
		}
	}
	return deduction{}, false
}

// crossLists finds two lines that cross at a blank, and whose ways of being finished have just
// one number in common. It prefers the shortest lists.
func (b *board) crossLists(mostBlanks int) (best deduction, found bool) {
	lists := make([][]int64, len(b.lines))
	for line := range lists {
		if count, _ := b.blanks(line); count > 0 && count <= mostBlanks {
			lists[line] = slices.Concat(b.ways(line)...)
		}
	}
	shortest := 0
	for other := range lists {
		for one := range other {
			length := len(lists[one]) + len(lists[other])
			if countCommon(lists[one], lists[other]) != 1 || found && length >= shortest {
				continue
			}
			if cell, ok := b.sharedBlank(one, other); ok {
				best, found, shortest = deduction{Crossing, cell, []int{one, other}}, true, length
			}
		}
	}
	return best, found
}

// countCommon counts the different numbers that are in both lists.
func countCommon(one, other []int64) (count int) {
	for i, v := range one {
		if slices.Contains(other, v) && !slices.Contains(one[:i], v) {
			count++
		}
	}
	return count
}

// ways returns each choice of unused numbers that would finish a line, or nothing if there are too many.
func (b *board) ways(line int) (ways [][]int64) {
	need, known := b.sum(), b.known(line)
	for _, v := range known {
		need, _ = b.without(need, v)
	}
	var choose func(chosen, from []int64, need int64)
	choose = func(chosen, from []int64, need int64) {
		if len(known)+len(chosen) == b.n-1 {
			if _, found := slices.BinarySearch(from, need); found {
				ways = append(ways, append(slices.Clone(chosen), need))
			}
			return
		}
		for i, v := range from {
			if rest, whole := b.without(need, v); whole && (i == 0 || v != from[i-1]) {
				choose(append(chosen, v), from[i+1:], rest)
			}
		}
	}
	choose(make([]int64, 0, b.n), b.unused(), need)
	if len(ways) > maxListedWays {
		return nil
	}
	return ways
}

// learn writes in a cell, or the sum.
func (b *board) learn(cell int) {
	if cell == TheSum {
		b.sumKnown = true
	} else {
		b.blank[cell] = false
	}
}

// trySolving reports whether deductions solve the board, and how many of them take two lines.
func (b *board) trySolving(listedBlanks int) (solved bool, twoLineSteps int) {
	scratch := *b
	scratch.blank = slices.Clone(b.blank)
	for !scratch.isSolved() {
		d, ok := scratch.deduce(listedBlanks)
		if !ok {
			return false, 0
		}
		scratch.learn(d.cell)
		twoLineSteps += len(d.lines) - 1
	}
	return true, twoLineSteps
}
