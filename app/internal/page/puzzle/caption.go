package puzzle

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// caption returns the words under the board: whatever matters most just now.
func (s *screen) caption() string {
	next, advised := s.advice()
	switch {
	case s.setup.swapping != noBoard:
		return s.setup.prompt()
	case s.dealing.Active():
		return msg.T("puzzle.dealing")
	case s.Check() != nil:
		return msg.T("puzzle.unreachable")
	case s.won():
		return s.praise()
	case s.Goal.Met(s.board()):
		return msg.T("puzzle.already")
	case s.solution != nil && s.searching(s.solution.Puzzle):
		return msg.T("puzzle.solving")
	case s.solution != nil && advised:
		return msg.T("puzzle.step", s.solution.step+1, len(s.solution.Moves), letter(next.Block), way(next))
	case advised:
		known := s.notes.about(s.remaining())
		if known.Proven() {
			return msg.T("puzzle.hint.best", letter(next.Block), way(next))
		}
		return msg.T("puzzle.hint.unproven", letter(next.Block), way(next), len(known.Moves))
	case s.hinted && s.search.Active():
		return msg.T("puzzle.hint.searching")
	case s.played == 0:
		return msg.T("puzzle.invitation")
	case s.magic():
		return msg.T("puzzle.lines", rightLines(s.board()))
	}
	home := 0
	for cell := range s.size().Cells() {
		if s.home(s.board(), cell) {
			home++
		}
	}
	return msg.T("puzzle.home", home, s.size().Cells())
}

// praise compares the count of a won game with what is known of the minimum.
func (s *screen) praise() string {
	known, count := s.notes.about(s.Puzzle), s.count()
	var comparison string
	switch {
	case count == known.AtLeast:
		comparison = msg.T("puzzle.won.fewest")
	case known.Proven():
		comparison = msg.T("puzzle.won.more", known.AtLeast)
	case s.searching(s.Puzzle):
		comparison = msg.T("puzzle.won.searching")
	case len(known.Moves) < count:
		comparison = msg.T("puzzle.won.beaten", len(known.Moves), known.AtLeast)
	default:
		comparison = msg.T("puzzle.won.unbeaten", known.AtLeast)
	}
	return msg.Sentences(msg.T("puzzle.won", count), comparison)
}

// verdict says how good the solution on show is, or why there is none.
func (s *screen) verdict() string {
	var unreachable *rotation.UnreachableError
	switch {
	case errors.As(s.Check(), &unreachable):
		return msg.T("puzzle.unreachable.why", sizeName(unreachable.Size), unreachable.Reachable, unreachable.Total)
	case s.solution.Proven():
		return msg.T("puzzle.proven", len(s.solution.Moves))
	case s.solution.Found:
		return msg.T("puzzle.unproven", len(s.solution.Moves), max(s.solution.AtLeast, 1))
	}
	return msg.T("puzzle.unfound", max(s.solution.AtLeast, 1))
}
