package puzzle

import (
	"errors"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// caption returns the words under the board: whatever matters most just now.
func (m *model) caption() string {
	h := &m.help
	next, advised := h.advice()
	letter := widget.BlockLetter(next.Block)
	switch {
	case m.dealer.busy():
		return msg.T("puzzle.dealing")
	case h.unreachable():
		return msg.T("puzzle.unreachable")
	case m.graded() && m.won():
		return m.outcome().appraisal()
	case m.trick != 0 && m.won():
		return msg.T("coach.practised")
	case m.won():
		return h.praise()
	case m.met(m.board()):
		return msg.T("puzzle.already")
	case h.coaching.active():
		return h.coaching.caption()
	case h.solution != nil && h.solution.improving && h.searching(h.solution.task):
		return msg.T("puzzle.solving")
	case h.solution != nil && advised:
		return msg.T("puzzle.step", h.solution.step+1, len(h.solution.Moves), letter, way(next))
	case advised && h.hint.Proven():
		return msg.Sentences(msg.T("puzzle.hint.best", letter, way(next)), m.reasonFor(next))
	case advised:
		return msg.T("puzzle.hint.unproven", letter, way(next), len(h.hint.Moves))
	case h.hint != nil && h.searching(m.remaining()):
		return msg.T("puzzle.hint.searching")
	}
	return m.progress()
}

// reasonFor says what a good move does.
func (g game) reasonFor(move rotation.Move) string {
	gain := g.play(move).homeCount() - g.homeCount()
	switch {
	case g.play(move).won():
		return msg.T("puzzle.hint.wins")
	case gain > 0:
		return msg.T("puzzle.hint.gains", gain)
	case gain < 0:
		return msg.T("puzzle.hint.loses")
	}
	return msg.T("puzzle.hint.prepares")
}

func (g game) homeCount() (count int) {
	isHome := g.homes(g.board())
	for cell := range g.size().Cells() {
		if isHome(cell) {
			count++
		}
	}
	return count
}

// progress says how far play has got.
func (s state) progress() string {
	switch {
	case s.played == 0 && s.stage > 0:
		return msg.T("course.idea." + s.challenge.Chapter)
	case s.played == 0:
		return msg.T("puzzle.invitation")
	case s.magic():
		return msg.T("puzzle.lines", rightLines(s.picture().Tiles))
	}
	return msg.T("puzzle.home", s.homeCount(), s.size().Cells())
}

// praise compares the count of a won game with what is known of the minimum.
func (h *help) praise() string {
	known, count := h.notes.about(h.state.task), h.state.count()
	var comparison string
	switch {
	case count == known.AtLeast:
		comparison = msg.T("puzzle.won.fewest")
	case known.Proven():
		comparison = msg.T("puzzle.won.more", known.AtLeast)
	case h.searching(h.state.task):
		comparison = msg.T("puzzle.won.searching")
	case len(known.Moves) < count:
		comparison = msg.T("puzzle.won.beaten", len(known.Moves), known.AtLeast)
	case known.final:
		comparison = msg.T("puzzle.won.unbeaten", known.AtLeast)
	default:
		comparison = msg.T("puzzle.won.stopped", known.AtLeast)
	}
	return msg.Sentences(msg.T("puzzle.won", count), comparison)
}

// verdict says how good the solution on show is, or why there is none.
func (h *help) verdict() string {
	var unreachable *rotation.UnreachableError
	puzzle, isClassic := h.state.puzzle()
	switch shown := h.solution; {
	case h.unreachable() && !isClassic:
		return msg.T("puzzle.unreachable.variant")
	case isClassic && errors.As(puzzle.Check(), &unreachable):
		return msg.T("puzzle.unreachable.why", sizeName(unreachable.Size), unreachable.Reachable, unreachable.Total)
	case shown.Proven():
		return msg.T("puzzle.proven", len(shown.Moves))
	case shown.Found:
		return msg.T("puzzle.unproven", len(shown.Moves), max(shown.AtLeast, 1))
	default:
		return msg.T("puzzle.unfound", max(shown.AtLeast, 1))
	}
}

// proof says how much is known about the solution on show.
func (h *help) proof() string {
	switch {
	case h.unreachable():
		return "unsolvable"
	case h.searching(h.solution.task):
		return "searching"
	case h.solution.Proven():
		return "minimal"
	}
	return "unproven"
}

// toGo returns the meter's reading: a number if it is proven, and otherwise its bounds.
func (h *help) toGo() string {
	known := h.notes.about(h.state.remaining())
	least := strconv.Itoa(max(known.AtLeast, 1))
	switch {
	case h.unreachable():
		return "∞"
	case known.Proven() || h.state.won():
		return strconv.Itoa(len(known.Moves))
	case known.Found:
		return least + "–" + strconv.Itoa(len(known.Moves))
	}
	return "≥ " + least
}

func (h *help) meterNews() string { return msg.T("puzzle.to-go") + " " + h.toGo() }
