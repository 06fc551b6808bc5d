package practice

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/turns"
)

// A request asks for puzzles of one kind or the other. A puzzle on screen is a
// set of one, and so is the first of the worksheet with the same seed.
type request struct {
	Squares exercise.ClassSet
	Turns   turns.Set
}

// A batch is the puzzles of each sheet, or why there are none.
type batch struct {
	Squares [][]exercise.Puzzle
	Turns   [][]turns.Puzzle
	Problem msg.Text
}

func (b batch) ready() bool { return b.Squares != nil || b.Turns != nil }

func (s state) request() request {
	squares := exercise.ClassSet{Order: s.n, Level: s.level, Seed: uint64(s.seed), Sheets: 1, PerSheet: 1}
	switch s.view {
	case viewRotation:
		return request{Turns: turns.Set{
			Size: s.size, Rule: s.rule, Moves: s.moves, Mixed: s.mixed, Seed: uint64(s.seed), Sheets: s.sheets, PerSheet: s.perSheet,
		}}
	case viewWorksheet:
		squares.Sheets, squares.PerSheet = s.sheets, s.perSheet
	}
	return request{Squares: squares}
}

// quick reports whether the puzzles are sure to be made too fast to need the worker.
func (r request) quick() bool {
	c := r.Squares
	return c.Sheets == 1 && (c.Order <= 4 || c.PerSheet == 1 && c.Level != exercise.Hard)
}

var dealJob = worker.Define("practice.deal", deal).QuickIf(request.quick)

func deal(t *worker.Task, r request) (batch, error) {
	if c := r.Squares; c.Sheets > 0 {
		squares, err := c.Make(t, func(made int) { t.Progress(float64(made) / float64(c.Sheets*c.PerSheet)) })
		return batch{Squares: squares}, err
	}
	sheets, err := r.Turns.Make(t, t.Progress)
	if far, ok := errors.AsType[turns.TooFarError](err); ok {
		return batch{Problem: msg.New("practice.too-far", r.Turns.Moves, far.Most)}, nil
	}
	if few, ok := errors.AsType[turns.TooFewError](err); ok {
		return batch{Problem: msg.New("practice.too-few", few.Boards, r.Turns.Moves)}, nil
	}
	return batch{Turns: sheets}, err
}

// A question asks for a hint. It has arrays in place of slices, as a job's input must be comparable.
type question struct {
	Order                   int
	Givens, Solution, Ranks [len(entries{})]int
	// Quick is false for a hard puzzle, where a hint lists every way to finish every line.
	Quick bool
}

func (a *attempt) question(quick bool) question {
	q := question{Order: a.Order, Quick: quick}
	copy(q.Givens[:], a.Givens)
	copy(q.Solution[:], a.Solution)
	copy(q.Ranks[:], a.ranks())
	return q
}

var hintJob = worker.Define("practice.hint", func(_ *worker.Task, q question) (exercise.Hint, error) {
	cells := q.Order * q.Order
	hint, _ := exercise.Puzzle{Order: q.Order, Givens: q.Givens[:cells], Solution: q.Solution[:cells]}.Hint(q.Ranks[:cells])
	return hint, nil
}).QuickIf(func(q question) bool { return q.Quick })
