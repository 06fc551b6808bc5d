package worksheet

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A board is a puzzle as far as it is solved. Its numbers are whole multiples of 1/den.
// Cells are numbered row by row, and lines as in [magic.Lines].
type board struct {
	n        int
	lines    [][]int
	den      int64
	values   []int64 // the solution. No rule looks at a blank's, except through the list
	blank    []bool
	product  bool
	sumKnown bool
	listed   bool
}

func newBoard(n int, den int64, values []int64, product bool) *board {
	return &board{n: n, lines: linesOf(n), den: den, values: values, blank: make([]bool, n*n), product: product}
}

func linesOf(n int) (lines [][]int) {
	for _, line := range magic.Lines(n) {
		cells := make([]int, n)
		for i := range cells {
			at := line.Cell(n, i)
			cells[i] = at.Row*n + at.Col
		}
		lines = append(lines, cells)
	}
	return lines
}

// board returns the puzzle unstarted.
func (p Puzzle) board() *board {
	den, _ := grid.CommonDen(p.Solution...)
	values := make([]int64, len(p.Solution))
	for cell, v := range p.Solution {
		values[cell], _ = v.Units(den)
	}
	b := newBoard(p.Order, den, values, p.Product)
	b.blank, b.sumKnown, b.listed = slices.Clone(p.Sought), !p.SumHidden, p.Listed
	return b
}

func (b *board) puzzle() Puzzle {
	p := Puzzle{Order: b.n, Solution: b.numbers(b.values), Sought: b.blank, Product: b.product, SumHidden: !b.sumKnown, Listed: b.listed}
	den := b.den
	for i := 1; b.product && i < b.n; i++ {
		den *= b.den
	}
	p.Sum = grid.Fraction(b.sum(), den)
	return p
}

func (b *board) numbers(values []int64) (numbers []grid.Number) {
	for _, v := range values {
		numbers = append(numbers, grid.Fraction(v, b.den))
	}
	return numbers
}

// sum returns what each line makes.
func (b *board) sum() int64 {
	total := b.values[0]
	for _, v := range b.values[1:b.n] {
		if b.product {
			total *= v
		} else {
			total += v
		}
	}
	return total
}

// without takes a number out of a total, and reports whether a whole number is left.
func (b *board) without(total, v int64) (rest int64, whole bool) {
	if b.product {
		return total / v, total%v == 0
	}
	return total - v, true
}

// blanks counts the blanks of a line, and returns the last of them.
func (b *board) blanks(line int) (count, last int) {
	for _, cell := range b.lines[line] {
		if b.blank[cell] {
			count, last = count+1, cell
		}
	}
	return count, last
}

// known returns the numbers in a line so far.
func (b *board) known(line int) (values []int64) {
	for _, cell := range b.lines[line] {
		if !b.blank[cell] {
			values = append(values, b.values[cell])
		}
	}
	return values
}

// sharedBlank returns the blank at which two lines cross, if they do so at one.
func (b *board) sharedBlank(one, other int) (cell int, found bool) {
	for _, cell := range b.lines[one] {
		if b.blank[cell] && slices.Contains(b.lines[other], cell) {
			return cell, true
		}
	}
	return 0, false
}

// unused returns the listed numbers that are not yet placed, least first.
func (b *board) unused() (values []int64) {
	for cell, blank := range b.blank {
		if blank {
			values = append(values, b.values[cell])
		}
	}
	slices.Sort(values)
	return values
}

func (b *board) isSolved() bool { return b.sumKnown && !slices.Contains(b.blank, true) }
