package puzzle

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// hintPatience is how long a hint waits for a better solution than the first that is found.
const hintPatience = 2 * time.Second

// help is what the solver knows, and what the user has asked of it.
type help struct {
	state *state
	notes notes
	// search is the worker's run on one puzzle. What it finds goes into the notes
	// under that puzzle, so it cannot be mistaken for an answer about another board.
	search   worker.Query[request, rotation.Result]
	searched task
	answer   worker.Answer[rotation.Result]
	reach    worker.Query[string, bool]

	hint     *hint     // nil unless one is asked for
	solution *solution // nil unless one is shown
	player   widget.Player
	coaching coaching
}

// A hint is settled once, and then stays as it is while it is read.
type hint struct {
	note
	settled  bool
	patience page.Timer
}

// A solution is a note on show, and how far the player has stepped into it.
type solution struct {
	note
	step int
	// improving is whether a shorter one is to take its place, as after Solve and before the first move.
	improving bool
	// playsItself is whether it starts to play once it is proven shortest.
	playsItself bool
}

func (h *help) close() {
	h.player.Pause()
	h.hint, h.solution = nil, nil
}

// follow takes a move by hand. A solution stays in view for as long as it is being
// followed, and then starts from the new board.
func (h *help) follow() {
	remaining := h.state.remaining()
	following := h.solution != nil && len(h.notes.about(remaining).Moves) > 0
	h.close()
	if h.state.small() && (following || h.state.metered()) {
		h.lookInto(remaining)
	}
	if following {
		h.solution = &solution{note: h.notes.about(remaining)}
	}
}

func (h *help) askHint() {
	h.close()
	h.search.Retry()
	h.hint, h.state.coached = &hint{}, false
	h.state.helpWith(course.Hinted)
	page.Reveal(".puzzle .caption")
}

// solve shows the shortest way from the board, or after a win from the start.
func (h *help) solve() {
	h.close()
	h.search.Retry()
	if h.state.won() {
		page.Checkpoint()
		h.state.game = h.state.wind(-h.state.played)
	}
	h.state.coached = false
	h.state.helpWith(course.Revealed)
	h.solution = &solution{note: note{task: h.state.remaining()}, improving: true}
	page.Announce(msg.T("puzzle.searching"))
	if page.Presenting {
		return
	}
	page.Focus(ui.Hooked("play")) // so that Space plays it
	page.Reveal(".answer")
	if browser.IsPhone() { // where all from the target down to the answer just fits
		page.Reveal(".target .label")
	}
}

func (h *help) cancel() {
	h.search.Cancel()
	page.Focus(widget.CursorPivot + ", " + resultButton)
}

func (h *help) track() widget.Track {
	return widget.Track{Step: int64(h.solution.step), Last: int64(len(h.solution.Moves)), Seek: h.stepTo}
}

// stepTo plays the solution, or takes it back, up to a step.
func (h *help) stepTo(step int64) {
	from, to := h.solution.step, int(step)
	if to > from {
		h.state.game = h.state.play(h.solution.Moves[from:to]...)
	} else {
		h.state.game = h.state.wind(to - from)
	}
	h.solution.step, h.solution.improving = to, h.solution.improving && to == from
}

// playable reports whether a solution with steps is on show.
func (h *help) playable() bool { return h.solution != nil && len(h.solution.Moves) > 0 }

// advice returns the move that the board points out, if there is one.
func (h *help) advice() (rotation.Move, bool) {
	var ahead []rotation.Move
	switch {
	case h.solution != nil:
		ahead = h.solution.Moves[h.solution.step:]
	case h.hint != nil:
		ahead = h.hint.Moves
	case h.coaching.active() && !h.coaching.goalsOnly:
		ahead = h.coaching.plan[0].Moves
	}
	if len(ahead) == 0 {
		return rotation.Move{}, false
	}
	return ahead[0], true
}
