package search

import (
	"math"
	"slices"
)

const (
	// movesPerTurn is how many swaps are weighed in a turn. Each costs about stepsPerMove.
	movesPerTurn = 1 << 15
	stepsPerMove = 32
)

// temperatures are how much worse a swap may typically be, in gaps between neighbouring numbers.
// No one of them suits every square, so the turns take them in order, again and again.
var temperatures = []float64{0.6, 0.45, 0.35, 0.25}

// An annealer fills every blank at once, and swaps numbers to bring the lines' errors
// down. It allows a swap for the worse now and then, so as not to get stuck.
type annealer struct {
	*run
	// A place is a blank or, from Blanks on, one for a number that is left over.
	numberAt []int // the index in Numbers of what each place holds
	placeOf  []int // the inverse
	// through holds the row, column and two diagonals of each place, or for each that it lacks, a line past the last.
	through [][4]int
	errors  []int64 // each line's total less the sum
	cost    int64   // the total size of the errors
	gap     int64   // a middling one between neighbouring numbers
	// allowances are how much worse a swap may be, to be drawn from at random.
	allowances [256]int64
	// It starts afresh after patience turns, in case it chose a sum that cannot be made.
	turns, patience int
}

func newAnnealer(r *run) *annealer {
	a := &annealer{run: r, placeOf: make([]int, len(r.Numbers)), through: make([][4]int, len(r.Numbers)), errors: make([]int64, len(r.Lines)+1), patience: 4}
	none := len(r.Lines)
	for place := range a.through {
		a.through[place] = [4]int{none, none, none, none}
	}
	for blank, lines := range r.linesOf {
		a.through[blank][0], a.through[blank][1] = lines[0], lines[1]
		for _, diagonal := range lines[2:] {
			a.through[blank][4+diagonal-none] = diagonal
		}
	}
	var gaps []int64
	for i, number := range r.Numbers[1:] {
		if number != r.Numbers[i] {
			gaps = append(gaps, number-r.Numbers[i])
		}
	}
	slices.Sort(gaps)
	if len(gaps) > 0 {
		a.gap = gaps[len(gaps)/2]
	}
	a.shuffle()
	return a
}

func (a *annealer) shuffle() {
	a.numberAt, a.turns = a.random.Shuffled(len(a.Numbers)), 0
	for place, i := range a.numberAt {
		a.placeOf[i] = place
	}
	totals := a.errors[:len(a.Lines)]
	copy(totals, a.Filled)
	for line, blanks := range a.Lines {
		for _, blank := range blanks {
			totals[line] += a.Numbers[a.numberAt[blank]]
		}
	}
	sum := a.sumFor(totals)
	a.cost = 0
	for line := range totals {
		a.errors[line] -= sum
		a.cost += abs(a.errors[line])
	}
}

// sumFor returns the puzzle's sum or, if any will do, a middling one of some totals.
func (a *annealer) sumFor(totals []int64) int64 {
	if a.Sum != nil {
		return *a.Sum
	}
	sorted := slices.Clone(totals)
	slices.Sort(sorted)
	return sorted[len(sorted)/2]
}

// anneal takes a turn.
func (r *run) anneal() {
	if r.annealer == nil {
		r.annealer = newAnnealer(r)
	}
	a := r.annealer
	temperature := temperatures[a.turns%len(temperatures)] * float64(a.gap)
	for i := range a.allowances {
		a.allowances[i] = int64(-temperature * math.Log((float64(i)+0.5)/256))
	}
	a.turns++
	if a.Sum == nil && a.turns > a.patience {
		a.patience += a.patience / 4
		a.shuffle()
	}
	for range movesPerTurn {
		if a.cost == 0 {
			numbers := make([]int64, r.Blanks)
			for blank := range numbers {
				numbers[blank] = r.Numbers[a.numberAt[blank]]
			}
			r.foundBySampling(numbers)
			a.shuffle()
			break
		}
		a.move()
	}
	r.spend(movesPerTurn * stepsPerMove)
}

// move weighs one swap of a number from a line that is wrong.
func (a *annealer) move() {
	bits := a.random.Next()
	// draw takes a number below n from sixteen of the bits.
	draw := func(from, n int) int { return int(bits >> from & 0xffff * uint64(n) >> 16) }
	line := draw(0, len(a.Lines))
	for a.errors[line] == 0 {
		line++
		if line == len(a.Lines) {
			line = 0
		}
	}
	blanks := a.Lines[line]
	if len(blanks) == 0 {
		return
	}
	place := blanks[draw(16, len(blanks))]
	i := a.numberAt[place]
	var other int
	switch kind := bits >> 48 & 3; kind {
	case 0: // for the number that would put the line right
		other = a.placeOf[nearest(a.Numbers, a.Numbers[i]-a.errors[line])]
	case 1: // for one that is a little nearer to that
		by := 1 + draw(32, 3)
		if a.errors[line] > 0 {
			by = -by
		}
		other = a.placeOf[min(max(i+by, 0), len(a.Numbers)-1)]
	default: // along the row or the column, which that leaves as it is
		along := a.through[place][kind&1]
		if along == line {
			along = a.through[place][kind&1^1]
		}
		other = a.Lines[along][draw(32, len(a.Lines[along]))]
	}
	j := a.numberAt[other]
	gain, worse := a.Numbers[j]-a.Numbers[i], int64(0)
	here, there, none := &a.through[place], &a.through[other], len(a.Lines)
	for k, up := range here {
		down := there[k]
		if up == down {
			continue
		}
		if up != none {
			worse += abs(a.errors[up]+gain) - abs(a.errors[up])
		}
		if down != none {
			worse += abs(a.errors[down]-gain) - abs(a.errors[down])
		}
	}
	if worse > a.allowances[bits>>56] {
		return
	}
	for k, up := range here {
		a.errors[up] += gain
		a.errors[there[k]] -= gain
	}
	a.cost += worse
	a.numberAt[place], a.numberAt[other], a.placeOf[i], a.placeOf[j] = j, i, other, place
}

func abs(v int64) int64 { return max(v, -v) }
