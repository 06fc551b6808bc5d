package puzzle

import (
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// A game is a puzzle and what has been played of it. Its methods return new values.
type game struct {
	task
	clicks []rotation.Move // unmerged, so that Undo takes back one at a time
	played int             // how many clicks count; Redo brings back the others
}

func (g game) board() twiddle.Board   { return g.From.Turn(g.clicks[:g.played]...) }
func (g game) moves() []rotation.Move { return rotation.Merge(g.clicks[:g.played]) }
func (g game) count() int             { return g.Rule.Cost(g.clicks[:g.played]) }

// won reports whether play has reached a goal that the start did not meet.
func (g game) won() bool { return g.met(g.board()) && !g.met(g.From) }

// remaining returns the puzzle that is left to solve.
func (g game) remaining() task {
	g.From = g.board()
	return g.task
}

// play adds clicks, and forgets those that were undone.
func (g game) play(clicks ...rotation.Move) game {
	g.clicks = append(g.clicks[:g.played:g.played], clicks...)
	g.played = len(g.clicks)
	return g
}

// wind redoes so many clicks, or undoes them if negative, as far as there are any.
func (g game) wind(clicks int) game {
	g.played = min(max(g.played+clicks, 0), len(g.clicks))
	return g
}

// pose changes the puzzle. What was played is kept only if just the rule differs.
func (g game) pose(p task) game {
	if p.From != g.From || p.Goal != g.Goal {
		return game{task: p}
	}
	g.task = p
	return g
}
