package puzzle

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A request carries a puzzle to the worker, as its link.
type request struct {
	Query string
	Seed  uint64
}

func requestFor(p rotation.Puzzle) request {
	return request{Query: page.Query(state{game: game{Puzzle: p}, level: medium}.link())}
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
	solveJob = worker.Define("puzzle.solve", runSolver)
	atlasJob = worker.Define("puzzle.atlas", consultAtlas)
)

// What the worker keeps from one job to the next.
var (
	solver   = rotation.Solver{Store: browserStore{}}
	atlas    *rotation.Atlas
	atlasFor rotation.Puzzle
)

// browserStore keeps the solver's tables for the next visit.
type browserStore struct{}

func (browserStore) Load(name string) ([]byte, error)    { return browser.LoadBytes(name), nil }
func (browserStore) Save(name string, data []byte) error { return browser.SaveBytes(name, data) }

func runSolver(t *worker.Task, r request) (rotation.Result, error) {
	var sent rotation.Result
	return solver.Solve(t, r.state().Puzzle, func(now rotation.Result) {
		if now.Preparing {
			t.Progress(now.Prepared)
		}
		if shorter(now, sent) || now.AtLeast != sent.AtLeast || now.Preparing != sent.Preparing {
			sent = now
			t.Update(now)
		}
	})
}

func consultAtlas(t *worker.Task, r request) (atlasPage, error) {
	s := r.state()
	s.From = s.target()
	if s.Puzzle != atlasFor {
		made, err := rotation.NewAtlas(t, s.Goal, s.Rule)
		if err != nil {
			return atlasPage{}, err
		}
		atlas, atlasFor = made, s.Puzzle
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
