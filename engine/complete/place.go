package complete

import (
	"maps"
	"slices"

	"github.com/loshu-lab/loshu/engine/complete/internal/search"
	"github.com/loshu-lab/loshu/engine/grid"
)

// place searches for the ways to put some rising numbers in the blanks. The sum may be nil.
// It reports whether it found them all, and its steps. The board that found gets is reused.
func (t *task) place(numbers []grid.Number, sum amount, effort int64, found func(board) bool) (all bool, steps int64) {
	blanks := t.blanks()
	if len(numbers) < len(blanks) || t.isRoot(sum) {
		return true, 1
	}
	puzzle := t.puzzle(numbers, sum)
	if t.err != nil {
		return false, effort
	}
	way := t.clone()
	return search.Run(t.ctx, puzzle, effort, func(weights []int64) bool {
		for blank, weight := range weights {
			i, _ := slices.BinarySearch(puzzle.Numbers, weight)
			way.write(blanks[blank], numbers[i])
		}
		if t.product && !t.agree(way, sum) { // their logarithms were only close
			return true
		}
		return found(way)
	})
}

// puzzle weighs the board and some rising numbers for its blanks.
func (t *task) puzzle(numbers []grid.Number, sum amount) search.Puzzle {
	den, fits := grid.CommonDen(slices.Concat(numbers, t.written(), []grid.Number{sum[itself]})...)
	if !fits && !t.product {
		t.fail(grid.ErrTooLarge)
		return search.Puzzle{}
	}
	blanks := t.blanks()
	p := search.Puzzle{Blanks: len(blanks)}
	for line, cells := range t.lines {
		var places []int
		for _, cell := range t.blanksAmong(cells) {
			place, _ := slices.BinarySearch(blanks, cell)
			places = append(places, place)
		}
		p.Lines, p.Filled = append(p.Lines, places), append(p.Filled, t.weight(t.filled(t.board, line), den))
	}
	for i, v := range numbers {
		p.Numbers = append(p.Numbers, t.weight(t.amount(v), den))
		if i > 0 && v != numbers[i-1] && p.Numbers[i] <= p.Numbers[i-1] {
			t.fail(grid.ErrTooLarge) // too alike for their logarithms to tell apart
		}
	}
	if sum != nil {
		p.Sum = new(t.weight(sum, den))
	}
	return p
}

// agree reports whether every line of a full board has one sum, which may be nil for any.
func (t *task) agree(way board, sum amount) bool {
	if sum == nil {
		sum = t.filled(way, 0)
	}
	for line := range way.lines {
		if !maps.Equal(t.filled(way, line), sum) {
			return false
		}
	}
	return true
}

// canMake reports whether so many of some rising weights might add up to a need. Past three,
// or for three out of many, it only compares the need with the least and the most.
func canMake(need int64, count int, weights []int64) bool {
	if count > len(weights) {
		return false
	}
	var least, most int64
	for i := range count {
		least, most = least+weights[i], most+weights[len(weights)-1-i]
	}
	switch {
	case need < least || need > most:
		return false
	case count == 1:
		_, found := slices.BinarySearch(weights, need)
		return found
	case count == 0 || count > 3 || count == 3 && len(weights) > fewNumbers:
		return true
	}
	for i, weight := range weights {
		if canMake(need-weight, count-1, weights[i+1:]) {
			return true
		}
	}
	return false
}

// fewNumbers is how many a person might try one by one.
const fewNumbers = 64
