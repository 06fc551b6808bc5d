package puzzle

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/coach"
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// coaching is the coach's plan for the board as it stands.
type coaching struct {
	plan      []coach.Step    // empty unless the coach is at work
	task      task            // that it was made for
	clicks    []rotation.Move // that had been played of that
	goalsOnly bool            // whether the player finds the turns alone
}

// coachable reports whether the coach's method applies.
func (s state) coachable() bool { return s.variant().Classic() && !s.magic() && !s.pupil && !s.onMap }

func (h *help) toggleCoach() {
	h.close()
	h.state.coached = !h.state.coached
	page.Reveal(".puzzle .caption")
}

// consultCoach plans again whenever the game has changed.
func (h *help) consultCoach() {
	s, c := h.state, &h.coaching
	clicks := s.clicks[:s.played]
	switch {
	case !s.coached || !s.coachable():
		*c = coaching{goalsOnly: c.goalsOnly}
		return
	case c.task == s.task && slices.Equal(c.clicks, clicks):
		return
	}
	// The coach reads the moves to tell what is under way, and the latest are enough for that.
	const stride = 100
	forgotten := max(len(clicks)/stride-1, 0) * stride
	recent := s.task
	recent.From = s.From.Turn(clicks[:forgotten]...)
	puzzle, _ := recent.puzzle()
	c.task, c.clicks = s.task, clicks
	c.plan, _ = coach.Plan(puzzle, clicks[forgotten:]) // the page says so if the goal is out of reach
	if c.active() {
		s.helpWith(course.Hinted)
	}
}

func (c *coaching) active() bool { return len(c.plan) > 0 }

func (c *coaching) moves() (all []rotation.Move) {
	for _, step := range c.plan {
		all = append(all, step.Moves...)
	}
	return all
}

// goal words the step in hand.
func (c *coaching) goal() string {
	step := c.plan[0]
	if step.Kind == coach.Home {
		return msg.T("coach.home", step.Tiles[0])
	}
	first, second := step.Tiles[0], step.Tiles[1]
	switch {
	case step.Kind == coach.Park:
		return msg.T("coach.park", first, second)
	case step.Kind == coach.Join:
		return msg.T("coach.join", first, second)
	case step.Kind == coach.Untrap:
		return msg.T("coach.untrap", first, second)
	case step.Kind == coach.Aim:
		return msg.T("coach.aim", first, second)
	case step.Kind == coach.Swap:
		return msg.T("coach.swap", first, second, trickName(step.Trick))
	case len(step.Tiles) == 2:
		return msg.T("coach.turn-in", first, second)
	}
	return msg.T("coach.last")
}

// caption words the goal, and the next turn unless the player wants to find it.
func (c *coaching) caption() string {
	if next := c.plan[0].Moves[0]; !c.goalsOnly {
		return msg.Sentences(c.goal(), msg.T("coach.turn", widget.BlockLetter(next.Block), way(next)))
	}
	return c.goal()
}

// mark shows on a board the tiles in question, where they are to go, and which are finished.
func (c *coaching) mark(b widget.Board) widget.Board {
	if !c.active() {
		return b
	}
	step, plainFace, target := c.plan[0], b.Face, c.task.target()
	b.Face = func(cell int) widget.Face {
		face := plainFace(cell)
		face.Marked = slices.Contains(step.Tiles, face.Number)
		face.Shaded = slices.ContainsFunc(step.Finished, func(home int) bool { return target.At(home) == face.Number })
		return face
	}
	for i, cell := range step.Cells {
		if len(step.Tiles) <= 2 && step.Kind != coach.Swap && b.Tiles.At(cell) != step.Tiles[i] {
			b.Spots = append(b.Spots, widget.Spot{Cell: cell, Number: step.Tiles[i]})
		}
	}
	return b
}

// The parts of the method.
const (
	rowsPart    = "rows"
	columnsPart = "columns"
	blockPart   = "block"
)

// outline lists the parts of the method that the size needs, and explains the one in hand.
func (c *coaching) outline() *ui.Node {
	step, size, current := c.plan[0], c.task.size(), rowsPart
	switch {
	case step.Trick != 0 || len(step.Tiles) > 2:
		current = blockPart
	case len(step.Finished) >= (size.Rows-2)*size.Cols:
		current = columnsPart
	}
	list := ui.El("ol.outline")
	for _, part := range []string{rowsPart, columnsPart, blockPart} {
		item := ui.El("li", ui.With("span", msg.T("coach.part."+part)))
		if part == current {
			item.Attr("aria-current", "step").Add(ui.With("small", msg.T("coach.part."+part+".how")))
		}
		needless := part == rowsPart && size.Rows == 2 || part == columnsPart && size.Cols == 2
		list.Add(ui.When(!needless, item))
	}
	return list
}

func (m *model) coachView() *ui.Node {
	c := &m.help.coaching
	if !c.active() {
		return nil
	}
	stop := widget.IconButton(widget.IconCross, msg.T("coach.stop"), func() {
		m.coached = false
		page.Focus(ui.Hooked("coach"))
	}).Class("quiet", true).Hook("stop-coach")
	moves := c.moves()
	return ui.El("div.notice.coach", ui.El("div",
		ui.El("div.heading", ui.With("strong", msg.T("puzzle.coach")), stop),
		ui.When(m.trick == 0, c.outline()),
		ui.When(!c.goalsOnly, moveList(c.plan[0].Moves, 0)),
		ui.When(m.trick == 0, ui.With("p.note", msg.T("coach.left", len(c.plan), len(moves)))),
		widget.Switch(msg.T("coach.show-turns"), !c.goalsOnly, func(on bool) { c.goalsOnly = !on }).Hook("show-turns"),
	)).Hook("solution").Attr("data-proof", "unproven").Attr("data-moves", rotation.FormatMoves(moves, " "))
}
