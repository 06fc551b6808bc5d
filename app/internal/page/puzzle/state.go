package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/engine/course"
)

// A state is all that a link holds.
type state struct {
	game
	place
	helped  course.Help // so far, in this try at a graded game
	level   level
	coached bool // whether the coach is on, wherever its method applies
	meter   bool
	pupil   bool // hides Solve, Hint, the meter and the setup
}

// A level is what Scramble deals: one of the constants, or an exact number of moves.
type level string

const (
	easy    level = "easy"
	medium  level = "medium"
	hard    level = "hard"
	hardest level = "hardest"
)

// distance returns the number of moves that the level names, or 0.
func (l level) distance() int {
	moves, _ := strconv.Atoi(string(l)) // a word names none
	return max(moves, 0)
}

// exact reports whether dealing needs every board's distance, as only small sizes allow.
func (l level) exact() bool { return l == hardest || l.distance() > 0 }

const magicName = "magic"

var rules = []string{"any", "quarter", "clockwise"}

func (s state) metered() bool { return s.meter && !s.pupil }

// withGame keeps the settings, as far as the game's size allows.
func (s state) withGame(g game) state {
	s.game = g
	if s.level.exact() && !s.small() {
		s.level = hard
	}
	return s
}

// helpWith notes help that the player has had, which costs stars.
func (s *state) helpWith(h course.Help) { s.helped = max(s.helped, h) }

// unplayed returns the same puzzle and level, and nothing else.
func (s state) unplayed() state {
	return state{game: game{task: s.task}, place: s.place, level: s.level}
}

// forPupils returns the same puzzle, unplayed and without help.
func (s state) forPupils() state {
	s = s.unplayed()
	s.pupil = true
	return s
}
