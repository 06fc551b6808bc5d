package puzzle

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// shown returns the board being set up.
func (u *setup) shown() rotation.Board {
	if u.swapping == targetBoard {
		return u.m.Goal.Boards()[0]
	}
	start, _ := u.m.From.Classic() // only such boards are swapped
	return start
}

func (u *setup) startSwapping() {
	u.m.help.close()
	u.m.coached = false
	u.swapping, u.held = startBoard, 0
	page.Focus(".handle")
	page.Reveal(arenaSelector)
}

func (u *setup) stopSwapping() {
	u.swapping = noBoard
	page.Focus(widget.CursorPivot)
}

// pick takes up the tile in a cell, or swaps it with the one taken up before.
func (u *setup) pick(cell int) {
	b, p := u.shown(), u.m.task
	other := slices.Index(b.Tiles(), u.held)
	u.held = 0
	switch {
	case other < 0:
		u.held = b.At(cell)
	case other == cell:
	case u.swapping == startBoard:
		p.From = twiddle.FromClassic(b.Swap(cell, other))
		u.start.Drop()
	default:
		p.Goal = rotation.To(b.Swap(cell, other))
		u.target.Drop()
		u.ownTarget = true
	}
	u.adjust(p, msg.Text{})
}

func (u *setup) prompt() string {
	if u.held != 0 {
		return msg.T("puzzle.swap.second", u.held)
	}
	return msg.T("puzzle.swap." + u.swapping)
}

func (u *setup) swapBar() *ui.Node {
	boards := widget.Segments(msg.T("puzzle.swap"), widget.Worded("puzzle.", []string{startBoard, targetBoard}), u.swapping,
		func(which string) { u.swapping, u.held = which, 0 })
	return ui.El("div.toolbar",
		ui.When(!u.m.magic(), boards.Hook("swapping")), // a magic target would be an answer
		widget.Button(widget.IconTick, msg.T("puzzle.swap.done"), u.stopSwapping).Class("primary", true).Hook("swapped"),
	)
}
