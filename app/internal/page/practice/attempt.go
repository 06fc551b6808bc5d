package practice

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// maxEntry is the most characters that a cell takes.
const maxEntry = 16

// entries holds what the pupil wrote in each cell, row by row, as it was typed.
type entries [exercise.MaxOrder * exercise.MaxOrder]string

// parseEntries reads entries from a link, and reports whether they fit the order.
func parseEntries(text string, n int) (e entries, fits bool) {
	if strings.Count(text, ",") >= n*n {
		return entries{}, false
	}
	for cell, entry := range strings.Split(text, ",") {
		if len([]rune(entry)) > maxEntry {
			return entries{}, false
		}
		e[cell] = strings.ReplaceAll(entry, "_", ",")
	}
	return e, true
}

// entriesOf cuts a text that is too long for a cell, as a paste may be.
func entriesOf(texts []string) (e entries) {
	for cell, text := range texts {
		letters := []rune(text)
		e[cell] = string(letters[:min(len(letters), maxEntry)])
	}
	return e
}

// String puts commas between the cells, so a comma typed in one becomes an underscore.
func (e entries) String() string {
	for cell := range e {
		e[cell] = strings.ReplaceAll(e[cell], ",", "_")
	}
	return strings.TrimRight(strings.Join(e[:], ","), ",")
}

// An attempt is a puzzle as far as a pupil has got with it.
type attempt struct {
	exercise.Puzzle
	scale   scale
	entries entries
}

func (a *attempt) index(c magic.Cell) int { return c.Row*a.Order + c.Col }

func (a *attempt) cellName(cell int) msg.Text {
	return widget.CellName(magic.Cell{Row: cell / a.Order, Col: cell % a.Order})
}

// value returns the number in a cell, given or written, and whether there is one.
func (a *attempt) value(cell int) (grid.Number, bool) {
	if rank := a.Givens[cell]; rank != 0 {
		return a.scale.terms[rank-1], true
	}
	if a.entries[cell] == "" {
		return grid.Number{}, false
	}
	v, problem := a.scale.read(msg.Text{}, a.entries[cell])
	return v, problem.Empty()
}

// ranks returns the rank in each cell: 0 for a blank, and −1 for what is no term.
func (a *attempt) ranks() []int {
	ranks := make([]int, len(a.Givens))
	for cell, rank := range a.Givens {
		ranks[cell] = rank
		if rank == 0 {
			ranks[cell] = a.scale.rank(a.entries[cell])
		}
	}
	return ranks
}

// lineSum adds up the numbers in a line, and counts them. One too large to add counts as none.
func (a *attempt) lineSum(l magic.Line) (sum grid.Number, count int) {
	for i := range a.Order {
		if v, ok := a.value(a.index(l.Cell(a.Order, i))); ok {
			if more, ok := sum.Add(v); ok {
				sum, count = more, count+1
			}
		}
	}
	return sum, count
}

// An outcome is how an attempt stands.
type outcome int

const (
	unfinished   outcome = iota
	wrongSums            // full, but some line misses the sum
	wrongNumbers         // magic, but with other numbers than those listed
	solved
)

func (a *attempt) outcome() outcome {
	result := solved
	for cell, rank := range a.ranks() {
		if _, ok := a.value(cell); !ok {
			return unfinished
		} else if rank != a.Solution[cell] {
			result = wrongNumbers
		}
	}
	for _, l := range magic.Lines(a.Order) {
		if sum, count := a.lineSum(l); count < a.Order || sum != a.scale.sum {
			return wrongSums
		}
	}
	return result
}

func (a *attempt) isUnreadable(cell int) bool {
	_, isNumber := a.value(cell)
	return !isNumber && strings.TrimSpace(a.entries[cell]) != ""
}

// unreadable words the first entry that is no number, and is not excused.
func (a *attempt) unreadable(excused func(cell int) bool) msg.Text {
	for cell := range a.Givens {
		if a.isUnreadable(cell) && !excused(cell) {
			_, problem := a.scale.read(a.cellName(cell), a.entries[cell])
			return problem
		}
	}
	return msg.Text{}
}

// square returns the givens and the entries, and reports whether it could hold all of those.
func (a *attempt) square() (grid.Square, bool) {
	den, whole := int64(1), true
	for cell := range a.Givens {
		v, _ := a.value(cell)
		if common, fits := grid.CommonDen(v, grid.Fraction(1, den)); fits {
			den = common
		}
	}
	units := make([]int64, len(a.Givens))
	for cell := range units {
		v, filled := a.value(cell)
		u, fits := v.Units(den)
		if !filled || !fits || max(u, -u) > grid.MaxUnits(a.Order) {
			u, whole = grid.Blank, whole && !filled && !a.isUnreadable(cell)
		}
		units[cell] = u
	}
	square, _ := grid.New(a.Order, den, units) // every cell was checked
	return square, whole
}

// answered returns the puzzle with its solution written in.
func (a *attempt) answered() *attempt {
	full := *a
	for cell, rank := range a.Solution {
		full.entries[cell] = a.scale.plain(rank)
	}
	return &full
}

// placed returns the entries with a number put in a cell, and taken from any other.
func (a *attempt) placed(rank, cell int) entries {
	e := a.entries
	for other, held := range a.ranks() {
		if held == rank {
			e[other] = ""
		}
	}
	e[cell] = a.scale.plain(rank)
	return e
}
