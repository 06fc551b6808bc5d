package worksheet

import (
	"context"
	"errors"
	"slices"

	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Why [Own] makes no puzzle.
var (
	ErrFull     = errors.New("the square has no blank")
	ErrNoAnswer = errors.New("no way to complete the square was found")
)

const (
	ownEffort = 20_000_000 // for each search, in the steps of package complete
	ownSample = 200        // the most ways that are compared to choose a given
)

// Own makes a puzzle of a partly filled square of order 3 to 6. Unless any numbers will do, the puzzle lists
// those that are missing. It hides the sum if the problem neither gives nor implies it by its numbers.
//
// The puzzle's answer is proven to be the only one. If that took more givens than the problem has,
// they are in the puzzle, and added names their cells. Besides its own errors, and [exercise.ErrOrder],
// it returns those of [complete.Problem.Search].
func Own(ctx context.Context, problem complete.Problem) (p Puzzle, added []int, err error) {
	n := problem.Givens.Order()
	if n < exercise.MinOrder || n > exercise.MaxOrder {
		return Puzzle{}, nil, exercise.ErrOrder
	}
	if problem.Numbers == "" {
		problem.Numbers = problem.Likely()
	}
	blank := make([]bool, n*n)
	for cell := range blank {
		_, given := problem.Givens.At(cell/n, cell%n)
		blank[cell] = !given
	}
	if !slices.Contains(blank, true) {
		return Puzzle{}, nil, ErrFull
	}
	ways, result, err := sample(ctx, problem)
	if err != nil {
		return Puzzle{}, nil, err
	}
	if len(ways) == 0 {
		return Puzzle{}, nil, ErrNoAnswer
	}
	p = Puzzle{Order: n, Solution: ways[0], Sought: blank, Product: problem.Product, Listed: problem.Numbers != complete.Any}
	p.SumHidden = problem.Sum == nil && !p.Listed
	if !p.setSum() {
		return Puzzle{}, nil, grid.ErrTooLarge
	}
	if problem.Numbers == complete.Listed && len(problem.List) < n*n {
		problem.List = p.Solution // a list for the blanks alone would not fit fewer of them
	}
	for result.Count != 1 || result.Proof != complete.Exact {
		cell := p.mostTelling(ways, result.Forced)
		if cell < 0 {
			break // the lines force every blank
		}
		p.Sought[cell], added = false, append(added, cell)
		problem.Givens = p.squareWithout(p.Sought)
		if ways, result, err = sample(ctx, problem); err != nil {
			return Puzzle{}, nil, err
		}
	}
	return p, added, nil
}

// sample returns the first few ways to complete a square.
func sample(ctx context.Context, problem complete.Problem) (ways [][]grid.Number, result complete.Result, err error) {
	n := problem.Givens.Order()
	result, err = problem.Search(ctx, ownEffort, func(way grid.Square) bool {
		cells := make([]grid.Number, n*n)
		for cell := range cells {
			cells[cell], _ = way.At(cell/n, cell%n)
		}
		ways = append(ways, cells)
		return len(ways) < ownSample
	})
	return ways, result, err
}

// setSum reports whether the numbers are small enough for a board to work with.
func (p *Puzzle) setSum() bool {
	b := p.board()
	units, den, fits := grid.Int(1), grid.Int(1), true
	for i := 0; i < p.Order && p.Product && fits; i++ {
		var denFits bool
		units, fits = units.Mul(grid.Int(b.values[i]))
		den, denFits = den.Mul(grid.Int(b.den))
		fits = fits && denFits
	}
	if fits {
		p.Sum = b.puzzle().Sum
	}
	return fits
}

// mostTelling returns the blank, of those not forced, at which the fewest ways agree with the solution, or −1 if there is none.
func (p Puzzle) mostTelling(ways [][]grid.Number, forced []magic.Cell) int {
	best, fewest := -1, len(ways)+1
	for cell, sought := range p.Sought {
		if !sought || slices.Contains(forced, magic.Cell{Row: cell / p.Order, Col: cell % p.Order}) {
			continue
		}
		agreeing := 0
		for _, way := range ways {
			if way[cell] == p.Solution[cell] {
				agreeing++
			}
		}
		if agreeing < fewest {
			best, fewest = cell, agreeing
		}
	}
	return best
}

// squareWithout returns the solution with some cells blank.
func (p Puzzle) squareWithout(blank []bool) grid.Square {
	b := p.board()
	for cell, isBlank := range blank {
		if isBlank {
			b.values[cell] = grid.Blank
		}
	}
	square, _ := grid.New(b.n, b.den, b.values) // the solution was such a square
	return square
}

// solverStep asks package complete for a step where the rules here find none.
func (p Puzzle) solverStep(b *board) Step {
	problem := complete.Problem{Givens: p.squareWithout(b.blank), Numbers: complete.Any, Product: p.Product}
	if p.Listed {
		problem.Numbers, problem.List = complete.Listed, p.Solution
	}
	if b.sumKnown {
		problem.Sum = &p.Sum
	}
	steps := problem.Working(context.Background(), p.squareWithout(nil))
	if b.sumKnown {
		steps = steps[1:] // the first only states the sum
	}
	step := Step{Reason: Solver, Cell: TheSum, Solver: &steps[0]}
	for _, at := range steps[0].Fills {
		step.Cell = at.Row*p.Order + at.Col
	}
	return step
}
