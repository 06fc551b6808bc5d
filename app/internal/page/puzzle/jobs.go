package puzzle

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// A request carries a puzzle to the worker, as its link.
type request struct {
	Query string
	Seed  uint64
}

func requestFor(p task) request {
	return request{Query: page.Query(state{game: game{task: p}, level: medium}.link())}
}

func (r request) state() state {
	s, _ := readLink(page.ParseLink(r.Query))
	return s
}

// An atlasPage is how many boards lie at each distance, and one at the level asked for, if any is.
type atlasPage struct {
	Census []int
	Tiles  []int
}

var (
	solveJob       = worker.Define("puzzle.solve", runSolver)
	atlasJob       = worker.Define("puzzle.atlas", consultAtlas)
	scrambleJob    = worker.Define("puzzle.scramble", scrambleVariant)
	unreachableJob = worker.Define("puzzle.unreachable", proveUnreachable)
)

// What the worker keeps from one job to the next.
var (
	solver   = rotation.Solver{Store: browserStore{}}
	variants twiddle.Solver
	atlas    *rotation.Atlas
	atlasFor task
)

// browserStore keeps the solver's tables for the next visit.
type browserStore struct{}

func (browserStore) Load(name string) ([]byte, error)    { return browser.LoadBytes(name), nil }
func (browserStore) Save(name string, data []byte) error { return browser.SaveBytes(name, data) }

func runSolver(t *worker.Task, r request) (rotation.Result, error) {
	var sent rotation.Result
	report := func(now rotation.Result) {
		if now.Preparing {
			t.Progress(now.Prepared)
		}
		if shorter(now, sent) || now.AtLeast != sent.AtLeast || now.Preparing != sent.Preparing {
			sent = now
			t.Update(now)
		}
	}
	s := r.state()
	if puzzle, isClassic := s.puzzle(); isClassic {
		return solver.Solve(t, puzzle, report)
	}
	result, err := variants.Solve(t, s.From, s.Rule, report)
	if errors.Is(err, twiddle.ErrUnreachable) { // which unreachableJob tells
		err = nil
	}
	return result, err
}

// scrambleVariant returns the ID of a new board.
func scrambleVariant(_ *worker.Task, r request) (string, error) {
	s := r.state()
	return twiddle.Scramble(s.variant(), s.Rule, s.level.graded(), r.Seed).String(), nil
}

func proveUnreachable(_ *worker.Task, id string) (bool, error) {
	b, err := twiddle.ParseID(id)
	return err == nil && b.Check() != nil, err
}

func consultAtlas(t *worker.Task, r request) (atlasPage, error) {
	s := r.state()
	s.From = s.target()
	if s.task != atlasFor {
		made, err := rotation.NewAtlas(t, s.Goal, s.Rule)
		if err != nil {
			return atlasPage{}, err
		}
		atlas, atlasFor = made, s.task
	}
	out, distance := atlasPage{Census: atlas.Census()}, s.level.distance()
	if s.level == hardest {
		distance = len(out.Census) - 1
	}
	if b, ok := atlas.Deal(distance, r.Seed); ok {
		out.Tiles = b.Tiles()
	}
	return out, nil
}
