package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A search is the worker's run on one puzzle. What it finds goes into the notes
// under that puzzle, so it cannot be mistaken for an answer about another board.
type search struct {
	*worker.Run
	puzzle    rotation.Puzzle
	preparing bool
}

// A solution is a note on show, and how far the player has stepped into it.
type solution struct {
	note
	step int
}

func (s *screen) metered() bool { return s.meter && !s.pupil }

// searching reports whether more may yet be found out about p.
func (s *screen) searching(p rotation.Puzzle) bool { return s.search.Active() && s.search.puzzle == p }

// moved drops the work on the board as it was, and starts what the new one needs.
func (s *screen) moved() {
	s.hinted = false
	s.search.Cancel()
	s.dealing.Cancel()
	s.study()
}

// study finds out what the page shows without being asked.
func (s *screen) study() {
	switch {
	case s.won():
		own := rotation.Result{Found: true, Moves: singly(s.Rule, s.moves()), AtLeast: 1}
		s.notes = s.notes.with(note{Puzzle: s.Puzzle, Result: own})
		s.lookInto(s.Puzzle)
	case s.metered() || s.chart.open && small(s.size()):
		s.lookInto(s.remaining())
	}
}

// lookInto solves a small puzzle at once, and sets the worker on any other.
func (s *screen) lookInto(p rotation.Puzzle) {
	if known := s.notes.about(p); known.Proven() || known.final || s.searching(p) {
		return
	}
	if small(p.From.Size()) || p.Goal.Met(p.From) {
		s.record(solveAtOnce(p))
		return
	}
	s.search.Cancel()
	s.search = search{puzzle: p, Run: solveJob.Start(ask(p, medium, 0), worker.Hooks[rotation.Result]{
		Update: func(r rotation.Result) {
			s.search.preparing = r.Preparing
			s.record(note{Puzzle: p, Result: r})
		},
		Done: func(r rotation.Result, err error) {
			if err != nil {
				s.complain(msg.New("worker.failed"))
				return
			}
			s.record(note{p, r, true})
			s.announceProof()
		},
	})}
}

func solveAtOnce(p rotation.Puzzle) note {
	if p.Goal.Met(p.From) {
		return note{p, rotation.Result{Found: true}, true}
	}
	moves, err := rotation.Shortest(p)
	return note{p, rotation.Result{Found: err == nil, Moves: moves, AtLeast: len(moves)}, true}
}

func (s *screen) record(n note) {
	s.notes = s.notes.with(n)
	if s.solution == nil {
		return
	}
	if known := s.notes.about(s.solution.Puzzle); s.solution.step == 0 {
		s.solution.note = known
	} else { // the moves stay as they are while they are being played
		s.solution.AtLeast = max(s.solution.AtLeast, known.AtLeast)
	}
}

func (s *screen) solve() {
	s.player.Pause()
	s.hinted, s.setup.swapping = false, noBoard
	s.lookInto(s.remaining())
	s.showSolution()
	s.announceProof()
	s.reveal = ".answer"
}

func (s *screen) showSolution() {
	if small(s.size()) {
		s.lookInto(s.remaining())
	}
	s.solution = &solution{note: s.notes.about(s.remaining())}
}

// announceProof has screen readers say how a search ended.
func (s *screen) announceProof() {
	switch {
	case s.search.Active():
	case s.solution != nil:
		page.Announce(s.verdict() + "\n" + rotation.FormatMoves(s.solution.Moves, ", "))
	case s.metered():
		page.Announce(s.meterNews())
	}
}

func (s *screen) meterNews() string { return msg.T("puzzle.to-go") + " " + s.toGo() }

func (s *screen) hideSolution() {
	s.solution = nil
	s.player.Pause()
	s.moved()
	s.focus = "#solve"
}

func (s *screen) hint() {
	s.player.Pause()
	s.hinted, s.solution = true, nil
	s.lookInto(s.remaining())
}

func (s *screen) cancel() {
	s.search.Cancel()
	s.announceProof()
	s.focus = tabStop
}

// stepTo plays the solution, or takes it back, up to a step.
func (s *screen) stepTo(step int64) {
	from, to := s.solution.step, int(step)
	if to == from {
		return
	}
	if to > from {
		s.game = s.play(s.solution.Moves[from:to]...)
	} else {
		s.game = s.wind(to - from)
	}
	s.solution.step = to
	s.moved()
}

// advice returns the move that the board points out, if there is one.
func (s *screen) advice() (rotation.Move, bool) {
	var ahead []rotation.Move
	if s.solution != nil {
		ahead = s.solution.Moves[s.solution.step:]
	} else if s.hinted {
		ahead = s.notes.about(s.remaining()).Moves
	}
	if len(ahead) == 0 {
		return rotation.Move{}, false
	}
	return ahead[0], true
}

// proof says how much is known about the solution on show.
func (s *screen) proof() string {
	switch {
	case s.Check() != nil:
		return "unsolvable"
	case s.searching(s.solution.Puzzle):
		return "searching"
	case s.solution.Proven():
		return "minimal"
	}
	return "unproven"
}

// toGo returns the meter's reading: a number if it is proven, and otherwise its bounds.
func (s *screen) toGo() string {
	known := s.notes.about(s.remaining())
	least := strconv.Itoa(max(known.AtLeast, 1))
	switch {
	case s.Check() != nil:
		return "∞"
	case known.Proven() || s.won():
		return strconv.Itoa(len(known.Moves))
	case known.Found:
		return least + "–" + strconv.Itoa(len(known.Moves))
	}
	return "≥ " + least
}
