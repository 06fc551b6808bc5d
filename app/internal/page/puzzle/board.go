package puzzle

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// arcs are the arrows round a pivot, by quarter turns.
var arcs = [4]widget.Icon{
	1: "M5.5 5.5a9.2 9.2 0 0113 0M15.5 5.5h3v-3",
	2: "M5.5 5.5a9.2 9.2 0 0113 13M18.5 15.5v3h3",
	3: "M18.5 5.5a9.2 9.2 0 00-13 0M8.5 5.5h-3v-3",
}

// shown returns what the large board holds: the game, or the board being set up.
func (s *screen) shown() rotation.Board {
	switch s.setup.swapping {
	case startBoard:
		return s.From
	case targetBoard:
		return s.target()
	}
	return s.board()
}

// home reports whether the tile in a cell of b is where the goal wants it.
func (g game) home(b rotation.Board, cell int) bool {
	if g.magic() {
		return g.Goal.Met(b)
	}
	return b.At(cell) == g.target().At(cell)
}

// place puts a node at one of the places of a grid, counted row by row.
func place(n *ui.Node, index, cols int) *ui.Node {
	return n.Var("--row", float64(index/cols)).Var("--col", float64(index%cols))
}

func (s *screen) boardView() *ui.Node {
	b, playing := s.shown(), s.setup.swapping == noBoard
	// Each tile keeps its element wherever it goes, so that it can be animated.
	tiles := make([]*ui.Node, s.size().Cells())
	for cell, tile := range b.Tiles() {
		tiles[tile-1] = place(ui.El("div.tile", ui.El("div.face"), ui.With("span", strconv.Itoa(tile)), widget.IconTick.View()), cell, s.size().Cols).
			Class("home", playing && s.home(b, cell)).Class("held", !playing && s.setup.held == tile)
	}
	tray := ui.El("div.tray", ui.El("div.tiles", tiles...).Attr("role", "img").Label(describe(b)))
	if playing {
		tray.Add(s.pivots(b), nil)
	} else {
		tray.Add(nil, s.handles(b))
	}
	tray.Attr("role", "group").Label(msg.T("puzzle.board")).Class("won", playing && s.won()).
		Hook("board").Attr("data-tiles", b.String()).Int("data-count", s.count())
	return ui.El("div.table", ui.El("div", tray, s.sums(b))).Class("with-sums", s.magic())
}

// pivots returns the buttons that turn the blocks. Between them they cover the
// board, each taking the clicks that are nearest to it.
func (s *screen) pivots(b rotation.Board) *ui.Node {
	size, all := s.size(), ui.El("div.pivots")
	next, advised := s.advice()
	for block := range size.Blocks() {
		turns, tabIndex, pointed := s.turns, -1, advised && next.Block == block
		if pointed {
			turns = next.Turns
		}
		if block == s.cursor {
			tabIndex = 0
		}
		var tiles []int
		for _, cell := range size.Block(block) {
			tiles = append(tiles, b.At(cell))
		}
		row, col := block/(size.Cols-1), block%(size.Cols-1)
		pivot := ui.El("button.pivot", ui.With("span", letter(block)), arcs[turns].View()).Attr("type", "button").
			Label(msg.T("puzzle.block", letter(block), strings.Join(numerals(tiles), ", "))).
			Int("tabindex", tabIndex).Int("data-block", block).Hook("block-"+letter(block)).Class("advised", pointed).
			Class("top", row == 0).Class("bottom", row == size.Rows-2).Class("left", col == 0).Class("right", col == size.Cols-2).
			On("click", func(e ui.Event) {
				if !e.Get("ctrlKey").Truthy() { // on a Mac that was a right-click already
					s.turn(block, e.Shift())
				}
			}).
			On("contextmenu", func(e ui.Event) {
				e.PreventDefault()
				if e.Get("pointerType").String() != "touch" { // a resting finger may be starting a pinch
					s.turn(block, true)
				}
			})
		all.Add(place(pivot, block, size.Cols-1))
	}
	return all
}

// targetView returns the small board that shows where the tiles must go.
func (s *screen) targetView() *ui.Node {
	picture := ui.El("div.wish", ui.With("strong", strconv.Itoa(magicSum)), ui.With("span", msg.T("puzzle.target.magic")))
	if !s.magic() {
		picture = ui.El("div.model").Attr("role", "img").Label(describe(s.target()))
		b := s.board()
		for cell, tile := range s.target().Tiles() {
			picture.Add(ui.With("span", strconv.Itoa(tile)).Class("home", s.setup.swapping == noBoard && b.At(cell) == tile))
		}
	}
	return ui.El("figure.target", ui.With("figcaption.label", msg.T("puzzle.target")), picture).Hook("target")
}
