package puzzle

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// graded returns the engine's name for a level that is not exact.
func (l level) graded() rotation.Level {
	switch l {
	case easy:
		return rotation.Easy
	case medium:
		return rotation.Medium
	}
	return rotation.Hard
}

// scramble deals a new start at the user's wish, so that Back returns to the old one.
func (s *screen) scramble() {
	s.dealThen(func(p rotation.Puzzle) {
		s.begin(p)
		page.Announce(msg.Sentences(msg.T("puzzle.scrambled"), describe(p.From)))
	})
}

// deal supplies the start that a link leaves open.
func (s *screen) deal() {
	s.dealThen(func(p rotation.Puzzle) {
		problem := s.problem
		s.game = game{Puzzle: p}
		s.posed()
		s.problem = problem
	})
}

func (s *screen) dealThen(take func(rotation.Puzzle)) {
	s.dealing.Cancel()
	p, seed := s.Puzzle, uint64(time.Now().UnixNano())
	if !s.level.exact() {
		p.From = rotation.Scramble(p.Goal, p.Rule, s.level.graded(), seed)
		take(p)
		return
	}
	s.dealing = surveyJob.Start(ask(p, s.level, seed), worker.Hooks[survey]{Done: func(found survey, err error) {
		if err != nil {
			s.complain(msg.New("worker.failed"))
			return
		}
		s.chart.subject, s.chart.census = subjectOf(s.game), found.Census
		if p.From, err = rotation.NewBoard(s.size(), found.Tiles); err != nil {
			if s.Goal.Met(s.From) { // a link asked for it, and has no board yet
				p.From = rotation.Scramble(p.Goal, p.Rule, rotation.Medium, seed)
				take(p)
			}
			s.complain(msg.New("puzzle.bad.distance", msg.Clip(string(s.level)), len(found.Census)-1))
			return
		}
		take(p)
	}})
}

func (s *screen) resize(text string) {
	size, _ := rotation.ParseSize(text) // the list offers only valid ones
	if s.level.distance() > 0 {
		s.level = medium // the new size may have no board so far away
	}
	s.begin(rotation.Puzzle{From: rotation.Sorted(size), Goal: inOrder(size), Rule: s.Rule})
	s.scramble()
}
