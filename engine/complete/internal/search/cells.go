package search

import (
	"math"
	"slices"

	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// A tree is a depth-first search, and the square as it has filled it so far.
type tree struct {
	*run
	// random is nil in the complete search.
	random *seeded.Source
	// solved takes a solution, and pause is called after each turn. Both report whether to go on.
	solved    func(numbers []int64) bool
	pause     func() bool
	stepsLeft int64
	ended     bool

	values []int64 // the different numbers, rising
	copies []int   // how many of each are unused
	unused int     // the total of copies

	written  []int64 // in each blank
	isFilled []bool
	empty    int     // how many blanks are not filled
	open     []int   // the same for each line
	totals   []int64 // of each line so far
	sum      int64
	hasSum   bool

	sets setSearch
}

func newTree(r *run, solved func([]int64) bool, pause func() bool) *tree {
	t := &tree{
		run: r, solved: solved, pause: pause, stepsLeft: turnSteps, unused: len(r.Numbers),
		written: make([]int64, r.Blanks), isFilled: make([]bool, r.Blanks), empty: r.Blanks, totals: slices.Clone(r.Filled),
	}
	for i, number := range r.Numbers {
		if i == 0 || number != r.Numbers[i-1] {
			t.values, t.copies = append(t.values, number), append(t.copies, 0)
		}
		t.copies[len(t.copies)-1]++
	}
	for _, blanks := range r.Lines {
		t.open = append(t.open, len(blanks))
	}
	if r.Sum != nil {
		t.sum, t.hasSum = *r.Sum, true
	}
	return t
}

func (t *tree) step(steps int) {
	t.stepsLeft -= int64(steps)
	if t.stepsLeft < 0 && !t.ended {
		t.stepsLeft = turnSteps
		t.ended = !t.pause()
	}
}

func (t *tree) report() {
	if !t.ended {
		t.ended = !t.solved(t.written)
	}
}

// fillCells tries every number that could go in one blank, and goes on from each.
func (t *tree) fillCells() {
	t.step(4 * len(t.Lines))
	if full := slices.Index(t.open, 0); !t.hasSum && full >= 0 {
		t.sum, t.hasSum = t.totals[full], true
		defer func() { t.hasSum = false }()
	}
	line, possible := t.tightestLine()
	switch {
	case !possible:
		return
	case t.empty == 0:
		t.report()
		return
	case t.open[line] > 1 && t.canListSets():
		t.chooseSets()
		return
	}
	blank := t.busiestBlank(line)
	first, last := t.candidates(blank)
	if first > last {
		return
	}
	// Numbers near the line's average leave it the most ways to finish.
	start, count := first, last-first+1
	if t.random != nil {
		start += t.random.Below(count)
	} else if t.hasSum {
		start += nearest(t.values[first:last+1], (t.sum-t.totals[line])/int64(t.open[line]))
	}
	t.step(count)
	for k := 0; k < count && !t.ended; k++ {
		if i := first + (start-first+k)%count; t.copies[i] > 0 {
			t.write(blank, i, 1)
			t.fillCells()
			t.write(blank, i, -1)
		}
	}
}

// write puts the ith value in a blank, or for a sign of −1 takes it out.
func (t *tree) write(blank, i, sign int) {
	t.written[blank], t.isFilled[blank] = t.values[i], sign > 0
	t.copies[i] -= sign
	t.unused -= sign
	t.empty -= sign
	for _, line := range t.linesOf[blank] {
		t.open[line] -= sign
		t.totals[line] += int64(sign) * t.values[i]
	}
}

// tightestLine returns the unfinished line with the fewest blanks or, of those with two, with the
// fewest ways to fill them. It returns false if some line can be seen to fail.
func (t *tree) tightestLine() (tightest int, possible bool) {
	fewest := math.MaxInt
	for line, open := range t.open {
		if open == 0 && t.totals[line] != t.sum {
			return 0, false
		}
		if open > 0 && open < fewest {
			tightest, fewest = line, open
		}
	}
	if fewest != 2 || !t.hasSum {
		return tightest, true
	}
	fewest = math.MaxInt
	for line, open := range t.open {
		if open != 2 {
			continue
		}
		if pairs := t.countPairs(t.sum - t.totals[line]); pairs < fewest {
			tightest, fewest = line, pairs
		}
	}
	return tightest, fewest > 0
}

// countPairs counts the ways to make up a need from two unused numbers.
func (t *tree) countPairs(need int64) (pairs int) {
	t.stepsLeft -= int64(len(t.values))
	for low, high := 0, len(t.values)-1; low <= high; {
		total := t.values[low] + t.values[high]
		if total == need && t.copies[low] > 0 && t.copies[high] > 0 && (low < high || t.copies[low] > 1) {
			pairs++
		}
		if total < need {
			low++
		} else {
			high--
		}
	}
	return pairs
}

// busiestBlank returns the blank of a line whose filling brings other lines nearest to their end.
func (t *tree) busiestBlank(line int) (busiest int) {
	best := 0
	for _, blank := range t.Lines[line] {
		if t.isFilled[blank] {
			continue
		}
		score := 0
		for _, other := range t.linesOf[blank] {
			score += 1024 / t.open[other]
		}
		if score > best {
			busiest, best = blank, score
		}
	}
	return busiest
}

// candidates returns the range of values that leave each line of a blank within reach of the sum.
func (t *tree) candidates(blank int) (first, last int) {
	if !t.hasSum {
		return 0, len(t.values) - 1
	}
	low, high := t.values[0], t.values[len(t.values)-1]
	for _, line := range t.linesOf[blank] {
		need, others := t.sum-t.totals[line], t.open[line]-1
		low = max(low, need-t.extremeTotal(others, len(t.values)-1, -1))
		high = min(high, need-t.extremeTotal(others, 0, 1))
	}
	first, _ = slices.BinarySearch(t.values, low)
	beyond, _ := slices.BinarySearch(t.values, high+1)
	return first, beyond - 1
}

// extremeTotal adds up so many unused numbers, from one end of the values.
func (t *tree) extremeTotal(count, from, direction int) (total int64) {
	for i := from; count > 0; i += direction {
		taken := min(count, t.copies[i])
		total += int64(taken) * t.values[i]
		count -= taken
		t.stepsLeft--
	}
	return total
}
