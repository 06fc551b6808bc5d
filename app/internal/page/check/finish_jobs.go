package check

import (
	"errors"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

const (
	// searchEffort is a few minutes on a laptop, so that a forgotten tab does not count all day.
	searchEffort = 20e9
	blameEffort  = 1e9
	// Ways beyond these limits are counted, but not kept to be shown or saved.
	mostKept      = 10_000
	mostKeptCells = 250_000
)

func keptLimit(n int) int { return min(mostKept, mostKeptCells/(n*n)) }

// A task is a square with blanks, and its rules.
type task struct {
	Cells string
	Rules rules
}

func (t task) problem() complete.Problem { return t.Rules.problem(parseSquare(t.Cells)) }

func parseSquare(cells string) grid.Square {
	typed, _ := parseSheet(cells)
	return squareOf(typed.order, typed.read())
}

type searchRequest struct {
	task
	OneWay bool
}

// ways are what a search has found so far.
type ways struct {
	Kept   []string // each as a link has its cells
	Count  int64
	Result *complete.Result // nil until the search ends
	Blamed *magic.Cell
	// Problem is why there was no search.
	Problem msg.Text
}

var searchJob = worker.Define("check.search", search).JoinedBy(func(sofar, more ways) ways {
	more.Kept = append(sofar.Kept, more.Kept...)
	return more
})

// A reporter is the context of a search. The engine often asks whether to go on, which is
// the moment to tell the page of new ways.
type reporter struct {
	*worker.Task
	ways
	hasNews bool
}

func (r *reporter) Err() error {
	if r.hasNews && r.Due() {
		r.Update(r.ways)
		r.Kept, r.hasNews = nil, false
	}
	return r.Task.Err()
}

func search(t *worker.Task, in searchRequest) (ways, error) {
	problem, r := in.problem(), &reporter{Task: t}
	limit := int64(keptLimit(problem.Givens.Order()))
	result, err := problem.Search(r, searchEffort, func(way grid.Square) bool {
		r.Count, r.hasNews = r.Count+1, true
		if r.Count <= limit {
			r.Kept = append(r.Kept, strings.Join(explain.Values(way), ","))
		}
		return !in.OneWay
	})
	if err != nil {
		return ways{Problem: wordRefusal(err, problem)}, t.Err()
	}
	r.Result, r.hasNews = &result, true
	if result.Obstacle == nil {
		return r.ways, nil
	}
	if cell, found := problem.Blame(r, result.Obstacle, blameEffort); found {
		r.Blamed = &cell
	}
	return r.ways, t.Err()
}

func wordRefusal(err error, p complete.Problem) msg.Text {
	n := p.Givens.Order()
	switch {
	case errors.Is(err, complete.ErrListLength):
		return msg.New("complete.too-few", len(p.List), n*n, countBlanks(p.Givens))
	case errors.Is(err, complete.ErrNotPositive):
		return msg.New("complete.not-positive")
	}
	return msg.New("complete.too-large")
}

type workingRequest struct {
	task
	Way string
}

var workingJob = worker.Define("check.working", func(t *worker.Task, in workingRequest) ([]complete.Step, error) {
	return in.problem().Working(t, parseSquare(in.Way)), t.Err()
})
