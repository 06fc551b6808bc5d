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
	switch {
	case h.solution != nil && h.solution.improving:
		h.lookInto(h.solution.Puzzle)
	case s.won():
		own := rotation.Result{Found: true, Moves: singly(s.Rule, s.moves()), AtLeast: 1}
		h.notes = h.notes.with(note{Puzzle: s.Puzzle, Result: own})
		h.lookInto(s.Puzzle)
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

func (h *help) stopSearch() {
	h.search.Drop()
	h.answer = worker.Answer[rotation.Result]{}
}

// lookInto solves a small puzzle at once, and sets the worker on any other.
func (h *help) lookInto(p rotation.Puzzle) {
	known := h.notes.about(p)
	switch {
	case known.final || known.Proven() && !h.searching(p): // a search goes on to keep its tables
		h.stopSearch()
	case small(p.From.Size()) || p.Goal.Met(p.From):
		h.stopSearch()
		h.notes = h.notes.with(solveAtOnce(p))
	default:
		h.searched, h.answer = p, h.search.Want(solveJob, requestFor(p))
		h.notes = h.notes.with(note{p, h.answer.Value, h.answer.Status == worker.Done})
	}
}

func solveAtOnce(p rotation.Puzzle) note {
	if p.Goal.Met(p.From) {
		return note{p, rotation.Result{Found: true}, true}
	}
	moves, err := rotation.Shortest(p)
	return note{p, rotation.Result{Found: err == nil, Moves: moves, AtLeast: len(moves)}, true}
}

// searching reports whether more may yet be found out about p.
func (h *help) searching(p rotation.Puzzle) bool {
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
	known := h.notes.about(shown.Puzzle)
	if !shown.improving { // the moves stay as they are while they are being played
		shown.AtLeast = max(shown.AtLeast, known.AtLeast)
		return
	}
	isNews := searchEnded || known.Found != shown.Found || known.final != shown.final
	shown.note = known
	if isNews && !h.searching(shown.Puzzle) {
		page.Announce(h.verdict() + "\n" + rotation.FormatMoves(shown.Moves, ", "))
	}
}
