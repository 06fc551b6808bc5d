package widget

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A Board shows the tiles of a rotation puzzle. Its parent sets --rows and --cols.
type Board struct {
	// Tiles tells the tiles apart, even those whose faces are alike.
	Tiles rotation.Board
	// Face, unless nil, says what the tile in a cell shows in place of its plain number.
	Face func(cell int) Face
	// Side is how many tiles a block has each way; 0 stands for 2.
	Side int
	// Home, unless nil, reports which cells hold the tile that they should.
	Home func(cell int) bool
	// Spots are places to which tiles are to go.
	Spots []Spot
	Won   bool
	Moves int
	// Sum, unless nil, fills the margins of a square board.
	Sum func(magic.Line) Sum
	// Motion animates the tiles from where they last were.
	Motion *Motion
	// Aside leaves out the test hooks, for a board beside the page's main one.
	Aside bool

	// Turner, unless nil, makes the blocks buttons. It must be a pointer, and may be a [Dragger].
	Turner Turner
	// Cursor is the block that Tab stops at.
	Cursor int

	// Pick, unless nil, is called when a tile is clicked. Held is the tile that is picked, or 0.
	Pick func(cell int)
	Held int
}

// A Spot is a cell that waits for a tile.
type Spot struct{ Cell, Number int }

// A Turner is what plays the clicks on a board.
type Turner interface {
	// Turn is called when a block is clicked, perhaps for the other way round.
	Turn(block int, reverse bool)
	// Turns returns the quarter turns that a click gives a block, and whether that is advised.
	Turns(block int) (turns int, advised bool)
}

// A Dragger is a [Turner] whose blocks can be dragged round too.
type Dragger interface {
	// Drag is called when a block is let go after some quarter turns, which are negative if anticlockwise.
	Drag(block, quarters int)
	// OnlyClockwise reports whether blocks resist the other way.
	OnlyClockwise() bool
}

// BlockLetter returns what a block is called.
func BlockLetter(block int) string { return string(rune('A' + block)) }

// place puts a node at one of the places of a grid, counted row by row.
func place(n *ui.Node, index, cols int) *ui.Node {
	return n.Var("--row", float64(index/cols)).Var("--col", float64(index%cols))
}

func (b Board) blocks() blocks { return blocks{b.Tiles.Size(), max(b.Side, 2)} }

func (b Board) faces() []Face {
	faces := make([]Face, b.Tiles.Size().Cells())
	for cell := range faces {
		if b.Face != nil {
			faces[cell] = b.Face(cell)
		} else {
			faces[cell].Number = b.Tiles.At(cell)
		}
	}
	return faces
}

// Describe words the board for screen readers.
func (b Board) Describe() string { return describe(b.faces(), b.Tiles.Size().Cols) }

// View returns the board.
func (b Board) View() *ui.Node {
	layout, faces := b.blocks(), b.faces()
	// Each tile keeps its element wherever it goes, so that it can be animated.
	tiles, numbers := make([]*ui.Node, len(faces)), make([]string, len(faces))
	for cell, number := range b.Tiles.Tiles() {
		tiles[number-1] = ui.Component(tile{faces[cell], cell, layout.Cols, b.Home != nil && b.Home(cell), b.Held == number})
		numbers[cell] = strconv.Itoa(faces[cell].Number)
	}
	var sums *ui.Node
	if b.Sum != nil {
		sums = Margins(layout.Rows, b.Sum, nil)
	}
	tray := ui.El("div.tray",
		ui.El("div.tiles", tiles...).Attr("role", "img").Label(describe(faces, layout.Cols)),
		b.pivots(faces), b.handles(), b.spots(),
	).Attr("role", "group").Label(msg.T("puzzle.board")).Class("won", b.Won).Class("odd", layout.side%2 == 1).
		Var("--span", float64(layout.side)).AfterRender(func(tray ui.Element) { b.Motion.show(tray, b) })
	if !b.Aside {
		tray.Hook("board").Attr("data-tiles", strings.Join(numbers, ",")).Int("data-count", b.Moves).Maybe("data-arrows", arrowLetters(faces))
	}
	return ui.El("div.table.turning", ui.El("div", tray, sums)).Class("with-sums", b.Sum != nil).Attr("translate", "no")
}

type tile struct {
	Face
	Cell, Cols int
	Home, Held bool
}

func (t tile) Equal(props ui.Viewer) bool { return props == ui.Viewer(t) }

func (t tile) View() *ui.Node {
	node := ui.El("div.tile", ui.El("div.face"), ui.With("span", strconv.Itoa(t.Number)), IconTick.View())
	return place(t.Dress(node), t.Cell, t.Cols).Class("home", t.Home).Class("held", t.Held)
}

func (b Board) spots() *ui.Node {
	all := ui.El("div").Bool("aria-hidden", true)
	for _, s := range b.Spots {
		all.Add(place(ui.El("div.spot", ui.With("span", strconv.Itoa(s.Number))), s.Cell, b.Tiles.Size().Cols))
	}
	return ui.When(b.Spots != nil, all)
}

// handles returns a button over each tile.
func (b Board) handles() *ui.Node {
	if b.Pick == nil {
		return nil
	}
	all := ui.El("div")
	for cell, number := range b.Tiles.Tiles() {
		all.Add(place(ui.El("button.handle"), cell, b.Tiles.Size().Cols).Attr("type", "button").Label(msg.T("puzzle.tile", number)).
			Bool("aria-pressed", number == b.Held).Hook("tile-" + strconv.Itoa(number)).OnClick(func() { b.Pick(cell) }))
	}
	return all
}
