package complete

import (
	"slices"
)

// A system is a square's lines as equations in its blanks and its sum, solved as far as they go.
// It depends only on which cells are blank, so it knows nothing of their numbers: each equation
// records which lines were added up to make it.
type system struct {
	// unknowns holds the cell of each, or [theSum].
	unknowns []int
	// solved each have an unknown, their pivot, that no other has.
	solved []equation
	// checks have no unknowns left, so their numbers must cancel too.
	checks []equation
}

// theSum stands for the sum among cells.
const theSum = -1

// An equation is a weighted total of lines, each of which says "the cells, less the sum, make 0".
type equation struct {
	factors []int64 // of each unknown
	weights []int64 // of each line
	pivot   int
}

func newSystem(b board, sumIsKnown bool) *system {
	s := &system{unknowns: b.blanks()}
	// The first unknown of an equation is its pivot. So the sum is never free, and the free cells come first.
	if !sumIsKnown {
		s.unknowns = append(s.unknowns, theSum)
	}
	slices.Reverse(s.unknowns)
	place := map[int]int{}
	for i, cell := range s.unknowns {
		place[cell] = i
	}
	// Taking the fullest lines first keeps each explanation short.
	for blanks := range b.n + 1 {
		for line, cells := range b.lines {
			if b.countBlanks(cells) != blanks {
				continue
			}
			e := equation{factors: make([]int64, len(s.unknowns)), weights: make([]int64, len(b.lines))}
			e.weights[line] = 1
			for _, cell := range b.blanksAmong(cells) {
				e.factors[place[cell]] = 1
			}
			if !sumIsKnown {
				e.factors[place[theSum]] = -1
			}
			s.add(e)
		}
	}
	return s
}

// add is a step of Gauss–Jordan elimination.
func (s *system) add(e equation) {
	for _, other := range s.solved {
		e.cancel(other)
	}
	e.pivot = slices.IndexFunc(e.factors, isNonzero)
	if e.pivot < 0 {
		s.checks = append(s.checks, e)
		return
	}
	for _, other := range s.solved {
		other.cancel(e)
	}
	s.solved = append(s.solved, e)
}

// cancel rids e of another equation's pivot. The factors stay small, as rows and columns alone
// never need any but ±1, and there are only two diagonals.
func (e equation) cancel(other equation) {
	mine, theirs := e.factors[other.pivot], other.factors[other.pivot]
	if mine == 0 {
		return
	}
	for i, factor := range other.factors {
		e.factors[i] = e.factors[i]*theirs - factor*mine
	}
	var common int64 // of the weights, and so of the factors, which are totals of them
	for i, weight := range other.weights {
		e.weights[i] = e.weights[i]*theirs - weight*mine
		for rest := e.weights[i]; rest != 0; {
			common, rest = rest, common%rest
		}
	}
	if common == 1 || common == -1 {
		return
	}
	for i := range e.factors {
		e.factors[i] /= common
	}
	for i := range e.weights {
		e.weights[i] /= common
	}
}

// deciding returns the equations whose pivot is their only unknown, those of the fewest lines first.
func (s *system) deciding() (equations []equation) {
	for _, e := range s.solved {
		if slices.ContainsFunc(e.factors[e.pivot+1:], isNonzero) {
			continue
		}
		place := len(equations)
		for place > 0 && len(equations[place-1].lines()) > len(e.lines()) {
			place--
		}
		equations = slices.Insert(equations, place, e)
	}
	return equations
}

// lines returns those that the equation was made from.
func (e equation) lines() (lines []int) {
	for line, weight := range e.weights {
		if weight != 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *system) freedom() int { return len(s.unknowns) - len(s.solved) }

func isNonzero(v int64) bool { return v != 0 }
