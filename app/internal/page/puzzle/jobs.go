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

func ask(p rotation.Puzzle, l level, seed uint64) request {
	return request{page.Query(state{game: game{Puzzle: p}, level: l}.link()), seed}
}

func (r request) state() state {
	s, _ := readLink(page.ParseLink(r.Query))
	return s
}

// A survey is how many boards lie at each distance, and one at the level asked for, if any is.
type survey struct {
	Census []int
	Tiles  []int
}

var (
	solveJob  = worker.Define("puzzle.solve", runSolver)
	surveyJob = worker.Define("puzzle.survey", runSurvey)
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

func runSurvey(t *worker.Task, r request) (survey, error) {
	s := r.state()
	if s.From = s.target(); s.Puzzle != atlasFor {
		made, err := rotation.NewAtlas(t, s.Goal, s.Rule)
		if err != nil {
			return survey{}, err
		}
		atlas, atlasFor = made, s.Puzzle
	}
	out, distance := survey{Census: atlas.Census()}, s.level.distance()
	if s.level == hardest {
		distance = len(out.Census) - 1
	}
	if b, ok := atlas.Deal(distance, r.Seed); ok {
		out.Tiles = b.Tiles()
	}
	return out, nil
}
