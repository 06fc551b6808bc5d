package puzzle

import "github.com/loshu-lab/loshu/engine/rotation"

// A game is a puzzle and what has been played of it. Its methods return new values.
type game struct {
	rotation.Puzzle
	clicks []rotation.Move // unmerged, so that Undo takes back one at a time
	played int             // how many clicks count; Redo brings back the others
}

var classicSize = rotation.Size{Rows: 3, Cols: 3}

// classic returns the challenge that the page opens on.
func classic(rule rotation.Rule) rotation.Puzzle {
	target, _ := rotation.NewBoard(classicSize, []int{5, 4, 1, 6, 2, 3, 7, 8, 9}) // the tiles are valid
	return rotation.Puzzle{From: rotation.Sorted(classicSize), Goal: rotation.To(target), Rule: rule}
}

// inOrder returns the goal of a sorted board.
func inOrder(size rotation.Size) rotation.Goal { return rotation.To(rotation.Sorted(size)) }

// small reports whether boards of a size are solved at once, without the worker.
func small(size rotation.Size) bool { return size.Cells() <= rotation.SmallCells }

func (g game) size() rotation.Size    { return g.From.Size() }
func (g game) magic() bool            { return g.Goal == rotation.Magic() }
func (g game) board() rotation.Board  { return g.From.Turn(g.clicks[:g.played]...) }
func (g game) moves() []rotation.Move { return rotation.Merge(g.clicks[:g.played]) }
func (g game) count() int             { return g.Rule.Cost(g.clicks[:g.played]) }

// target returns the board to reach; of the magic squares, the Lo Shu.
func (g game) target() rotation.Board { return g.Goal.Boards()[0] }

// won reports whether play has reached a goal that the start did not meet.
func (g game) won() bool { return g.Goal.Met(g.board()) && !g.Goal.Met(g.From) }

// homes returns a function that reports whether the tile in a cell of b is where the goal wants it.
func (g game) homes(b rotation.Board) func(cell int) bool {
	target, met := g.target(), g.Goal.Met(b)
	return func(cell int) bool { return met || !g.magic() && b.At(cell) == target.At(cell) }
}

// remaining returns the puzzle that is left to solve.
func (g game) remaining() rotation.Puzzle {
	g.From = g.board()
	return g.Puzzle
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
func (g game) pose(p rotation.Puzzle) game {
	if p.From != g.From || p.Goal != g.Goal {
		return game{Puzzle: p}
	}
	g.Puzzle = p
	return g
}

// singly returns moves as the clicks that a rule allows: A2 may become A A.
func singly(rule rotation.Rule, moves []rotation.Move) (clicks []rotation.Move) {
	for _, m := range moves {
		count := rule.Cost([]rotation.Move{m})
		for m.Turns /= count; count > 0; count-- {
			clicks = append(clicks, m)
		}
	}
	return clicks
}
