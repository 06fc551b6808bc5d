package widget

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// CursorPivot selects the pivot that Tab stops at.
const CursorPivot = ".pivot[tabindex='0']"

// arcs are the arrows round a pivot, by quarter turns.
var arcs = [4]Icon{
	1: "M5.5 5.5a9.2 9.2 0 0113 0M15.5 5.5h3v-3",
	2: "M5.5 5.5a9.2 9.2 0 0113 13M18.5 15.5v3h3",
	3: "M18.5 5.5a9.2 9.2 0 00-13 0M8.5 5.5h-3v-3",
}

// iconDial is two arrows that chase each other clockwise round a pivot's letter.
const iconDial Icon = "M3.3 9.7a9 9 0 0115.6-3.5M19.3 3.2l-.2 3.3-3.3-.4M20.7 14.3a9 9 0 01-15.6 3.5M4.7 20.8l.2-3.3 3.3.4"

// pivots returns the buttons that turn the blocks. Between them they cover the
// board, each taking the clicks that are nearest to it.
func (b Board) pivots(faces []Face) *ui.Node {
	if b.Turner == nil {
		return nil
	}
	all, layout := ui.El("div.pivots"), b.blocks()
	for block := range layout.count() {
		p := pivot{Turner: b.Turner, Motion: b.Motion, Layout: layout, Block: block, IsCursor: block == b.Cursor, Aside: b.Aside}
		p.Turns, p.Advised = b.Turner.Turns(block)
		var own []Face
		for _, cell := range layout.cells(block) {
			own = append(own, faces[cell])
		}
		p.Tiles = nameFaces(own, ", ")
		all.Add(ui.Component(p))
	}
	return all
}

type pivot struct {
	Turner                   Turner
	Motion                   *Motion
	Layout                   blocks
	Block, Turns             int
	Tiles                    string
	Advised, IsCursor, Aside bool
}

func (p pivot) Equal(props ui.Viewer) bool { return props == ui.Viewer(p) }

func (p pivot) View() *ui.Node {
	letter, cols, tabIndex := BlockLetter(p.Block), p.Layout.across(), -1
	if p.IsCursor {
		tabIndex = 0
	}
	row, col := p.Block/cols, p.Block%cols
	button := ui.El("button.pivot", ui.El("div.dial", iconDial.View()), ui.With("span", letter), arcs[p.Turns].View()).Attr("type", "button").
		Label(msg.T("puzzle.block", letter, p.Tiles)).Int("tabindex", tabIndex).Int("data-block", p.Block).
		Class("advised", p.Advised).Class("backwards", p.Turns == 3).
		Class("top", row == 0).Class("bottom", row == p.Layout.down()-1).Class("left", col == 0).Class("right", col == cols-1).
		On("click", p.clicked).On("contextmenu", p.rightClicked)
	if !p.Aside {
		button.Hook("block-" + letter)
	}
	return place(button, p.Block, cols)
}

func (p pivot) clicked(e ui.Event) {
	if p.Motion != nil && p.Motion.drag.moved && e.Number("detail") > 0 { // it ends a drag, as a key's click cannot
		p.Motion.drag.moved = false
		return
	}
	if !e.Is("ctrlKey") { // on a Mac that was a right-click already
		p.Turner.Turn(p.Block, e.Shift)
	}
}

func (p pivot) rightClicked(e ui.Event) {
	e.PreventDefault()
	if e.PointerType() != "touch" { // a resting finger may be starting a pinch or a drag
		p.Turner.Turn(p.Block, true)
	}
}
