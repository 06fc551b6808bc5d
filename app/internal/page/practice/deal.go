package practice

import (
	"context"
	"errors"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/turns"
)

// An order asks for puzzles of one kind or the other. A puzzle on screen is a
// set of one, and so is the first of the worksheet with the same seed.
type order struct {
	Squares exercise.ClassSet
	Turns   turns.Set
}

// A batch is the puzzles of each sheet, or why there are none.
type batch struct {
	Squares [][]exercise.Puzzle
	Turns   [][]turns.Puzzle
	Problem msg.Text
}

func (s state) order() order {
	squares := exercise.ClassSet{Order: s.n, Level: s.level, Seed: uint64(s.seed), Sheets: 1, PerSheet: 1}
	switch s.view {
	case viewBirthday:
		return order{}
	case viewRotation:
		return order{Turns: turns.Set{
			Size: s.size, Rule: s.rule, Moves: s.moves, Mixed: s.mixed, Seed: uint64(s.seed), Sheets: s.sheets, PerSheet: s.perSheet,
		}}
	case viewWorksheet:
		squares.Sheets, squares.PerSheet = s.sheets, s.perSheet
	}
	return order{Squares: squares}
}

// quick reports whether an order is sure to be filled too fast to need the worker.
func (o order) quick() bool {
	c := o.Squares
	return c.Sheets == 1 && (c.Order <= 4 || c.PerSheet == 1 && c.Level != exercise.Hard)
}

func (o order) fill(ctx context.Context, progress func(fraction float64)) (b batch, err error) {
	total := o.Squares.Sheets*o.Squares.PerSheet + o.Turns.Sheets*o.Turns.PerSheet
	count := func(made int) { progress(float64(made) / float64(total)) }
	if o.Squares.Sheets > 0 {
		b.Squares, err = o.Squares.Make(ctx, count)
		return b, err
	}
	b.Turns, err = o.Turns.Make(ctx, count)
	var far turns.TooFarError
	var few turns.TooFewError
	switch {
	case errors.As(err, &far):
		return batch{Problem: msg.New("practice.too-far", o.Turns.Moves, far.Most)}, nil
	case errors.As(err, &few):
		return batch{Problem: msg.New("practice.too-few", few.Boards, o.Turns.Moves)}, nil
	}
	return b, err
}

var dealJob = worker.Define("practice.deal", func(t *worker.Task, o order) (batch, error) {
	return o.fill(t, t.Progress)
})

// A dealer keeps the puzzles for the latest order.
type dealer struct {
	batch
	order order
	run   *worker.Run
}

// deal drops the puzzles in hand and makes others, then calls done, perhaps at once.
func (d *dealer) deal(o order, done func()) {
	d.run.Cancel()
	*d = dealer{order: o}
	receive := func(b batch, err error) {
		if d.batch = b; err != nil {
			d.Problem = msg.New("worker.failed")
		}
		done()
	}
	switch {
	case o == order{}:
	case o.quick():
		receive(o.fill(context.Background(), func(float64) {}))
	default:
		d.run = dealJob.Start(o, worker.Hooks[batch]{Done: receive})
	}
}

func (d *dealer) ready() bool { return d.Squares != nil || d.Turns != nil }

// hintJob is for hard puzzles, where a hint lists every way to finish every line.
var hintJob = worker.Define("practice.hint", func(_ *worker.Task, q question) (exercise.Hint, error) {
	hint, _ := q.Puzzle.Hint(q.Ranks)
	return hint, nil
})

type question struct {
	Puzzle exercise.Puzzle
	Ranks  []int
}
