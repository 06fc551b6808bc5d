package puzzle

import (
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// work finds out what the page needs to know, and brings the hint and the solution up
// to date. Charted is whether the chart marks how far the board is.
func (h *help) work(charted bool) {
	s, wasRunning := h.state, h.answer.Status == worker.Running
	h.checkReach()
	h.consultCoach()
	switch {
	case h.unreachable():
		h.stopSearch()
	case h.solution != nil && h.solution.improving:
		h.lookInto(h.solution.task)
	case s.won() && !s.graded():
		own := rotation.Result{Found: true, Moves: s.Rule.Split(s.moves()...), AtLeast: 1}
		h.notes = h.notes.with(note{task: s.task, Result: own})
		h.lookInto(s.task)
	case h.hint != nil && !h.hint.settled || s.metered() || charted:
		h.lookInto(s.remaining())
	default:
		h.stopSearch()
	}
	ended := wasRunning && h.answer.Status != worker.Running
	h.settleHint()
	h.improveSolution(ended)
	if ended && h.solution == nil && s.metered() {
		page.Announce(h.meterNews())
	}
}

// checkReach has the worker prove whether a variant's board can be solved. No move changes that.
func (h *help) checkReach() {
	if s := h.state; s.variant().Classic() || s.graded() || s.met(s.From) {
		h.reach.Drop()
	} else {
		h.reach.Want(unreachableJob, s.From.String())
	}
}

// unreachable reports whether it is known that no moves meet the goal.
func (h *help) unreachable() bool {
	if !h.state.variant().Classic() {
		return h.reach.For(h.state.From.String()).Value
	}
	p, _ := h.state.puzzle()
	return p.Check() != nil
}

func (h *help) stopSearch() {
	h.search.Drop()
	h.answer = worker.Answer[rotation.Result]{}
}

// lookInto solves a small puzzle at once, and sets the worker on any other.
func (h *help) lookInto(p task) {
	known := h.notes.about(p)
	switch {
	case known.final || known.Proven() && !h.searching(p): // a search goes on to keep its tables
		h.stopSearch()
	case p.small() || p.met(p.From):
		h.stopSearch()
		h.notes = h.notes.with(solveAtOnce(p))
	default:
		h.searched, h.answer = p, h.search.Want(solveJob, requestFor(p))
		h.notes = h.notes.with(note{p, h.answer.Value, h.answer.Status == worker.Done})
	}
}

func solveAtOnce(p task) note {
	if p.met(p.From) {
		return note{p, rotation.Result{Found: true}, true}
	}
	puzzle, _ := p.puzzle()
	moves, err := rotation.Shortest(puzzle)
	return note{p, rotation.Result{Found: err == nil, Moves: moves, AtLeast: len(moves)}, true}
}

// searching reports whether more may yet be found out about p.
func (h *help) searching(p task) bool {
	return h.answer.Status == worker.Running && h.searched == p
}

func (h *help) settleHint() {
	asked := h.hint
	if asked == nil || asked.settled {
		return
	}
	remaining := h.state.remaining()
	settle := func() { asked.note, asked.settled = h.notes.about(remaining), true }
	switch known := h.notes.about(remaining); {
	case !known.Found:
	case known.Proven() || !h.searching(remaining):
		asked.patience.Stop()
		settle()
	case !asked.patience.Running():
		asked.patience.Start(hintPatience, settle)
	}
}

func (h *help) improveSolution(searchEnded bool) {
	shown := h.solution
	if shown == nil {
		return
	}
	known := h.notes.about(shown.task)
	if !shown.improving { // the moves stay as they are while they are being played
		shown.AtLeast = max(shown.AtLeast, known.AtLeast)
		return
	}
	isNews := searchEnded || known.Found != shown.Found || known.final != shown.final
	shown.note = known
	if isNews && !h.searching(shown.task) {
		page.Announce(h.verdict() + "\n" + rotation.FormatMoves(shown.Moves, ", "))
	}
	if shown.playsItself && shown.Proven() {
		shown.playsItself = false
		h.player.Start()
	}
}
