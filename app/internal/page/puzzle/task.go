package puzzle

import (
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// A task is a puzzle of any variant. Only the classic one can have another goal than the sorted board.
type task struct {
	From twiddle.Board
	Goal rotation.Goal
	Rule rotation.Rule
}

var classicSize = rotation.Size{Rows: 3, Cols: 3}

// plain returns the classic variant of a size.
func plain(size rotation.Size) twiddle.Variant { return twiddle.Variant{Size: size, Side: 2} }

// inOrder returns the goal of a sorted board.
func inOrder(size rotation.Size) rotation.Goal { return rotation.To(rotation.Sorted(size)) }

// sorting returns the task of sorting a board.
func sorting(from twiddle.Board, rule rotation.Rule) task {
	return task{from, inOrder(from.Variant().Size), rule}
}

// classic returns the challenge that the page opens on.
func classic(rule rotation.Rule) task {
	target, _ := rotation.NewBoard(classicSize, []int{5, 4, 1, 6, 2, 3, 7, 8, 9}) // the tiles are valid
	return task{twiddle.Sorted(plain(classicSize)), rotation.To(target), rule}
}

func taskOf(c course.Challenge) task {
	t := sorting(c.Start, c.Rule)
	if c.Magic {
		t.Goal = rotation.Magic()
	}
	return t
}

func (t task) variant() twiddle.Variant { return t.From.Variant() }
func (t task) size() rotation.Size      { return t.variant().Size }
func (t task) magic() bool              { return t.Goal == rotation.Magic() }

// small reports whether the task is solved at once, without the worker.
func (t task) small() bool { return t.variant().Classic() && t.size().Cells() <= rotation.SmallCells }

// puzzle returns the task as package rotation has it, if it is of the classic variant.
func (t task) puzzle() (p rotation.Puzzle, isClassic bool) {
	p.From, isClassic = t.From.Classic()
	p.Goal, p.Rule = t.Goal, t.Rule
	return p, isClassic
}

// met reports whether a board meets the goal.
func (t task) met(b twiddle.Board) bool {
	if t.magic() {
		tiles, _ := b.Classic() // as the goal is only for those
		return t.Goal.Met(tiles)
	}
	return b == t.target()
}

// target returns the board to reach; of the magic squares, the Lo Shu.
func (t task) target() twiddle.Board {
	if t.variant().Classic() {
		return twiddle.FromClassic(t.Goal.Boards()[0])
	}
	return twiddle.Sorted(t.variant())
}

// homes returns a function that reports whether the tile in a cell of b is as the goal wants it.
func (t task) homes(b twiddle.Board) func(cell int) bool {
	target, met := t.target(), t.met(b)
	return func(cell int) bool { return met || !t.magic() && b.At(cell) == target.At(cell) && b.Facing(cell) == 0 }
}
