package widget

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// arcs are the arrows round a pivot, by quarter turns.
var arcs = [4]Icon{
	1: "M5.5 5.5a9.2 9.2 0 0113 0M15.5 5.5h3v-3",
	2: "M5.5 5.5a9.2 9.2 0 0113 13M18.5 15.5v3h3",
	3: "M18.5 5.5a9.2 9.2 0 00-13 0M8.5 5.5h-3v-3",
}

// A Board shows the tiles of a rotation puzzle. Its parent sets --rows and --cols.
type Board struct {
	Tiles rotation.Board
	// Home, unless nil, reports which cells hold the tile that they should.
	Home  func(cell int) bool
	Won   bool
	Moves int
	// Sum, unless nil, fills the margins of a square board.
	Sum func(magic.Line) Sum
	// Motion animates the tiles from where they last were.
	Motion *Motion

	// Turner, unless nil, makes the blocks buttons. It must be a pointer.
	Turner Turner
	// Cursor is the block that Tab stops at.
	Cursor int

	// Pick, unless nil, is called when a tile is clicked. Held is the tile that is picked, or 0.
	Pick func(cell int)
	Held int
}

// A Turner is what plays the clicks on a board.
type Turner interface {
	// Turn is called when a block is clicked, perhaps for the other way round.
	Turn(block int, reverse bool)
	// Turns returns the quarter turns that a click gives a block, and whether that is advised.
	Turns(block int) (turns int, advised bool)
}

// CursorPivot selects the pivot that Tab stops at.
const CursorPivot = ".pivot[tabindex='0']"

// BlockLetter returns what a block is called.
func BlockLetter(block int) string { return string(rune('A' + block)) }

// BoardRows writes each row of a board, with something between the tiles.
func BoardRows(b rotation.Board, between string) (rows []string) {
	for tiles := range slices.Chunk(b.Tiles(), b.Size().Cols) {
		rows = append(rows, joinTiles(tiles, between))
	}
	return rows
}

func joinTiles(tiles []int, between string) string {
	words := make([]string, len(tiles))
	for i, tile := range tiles {
		words[i] = strconv.Itoa(tile)
	}
	return strings.Join(words, between)
}

// DescribeBoard words a board for screen readers.
func DescribeBoard(b rotation.Board) string {
	rows := BoardRows(b, ", ")
	for i, row := range rows {
		rows[i] = msg.T("puzzle.row", i+1, row)
	}
	return msg.Sentences(rows...)
}

// place puts a node at one of the places of a grid, counted row by row.
func place(n *ui.Node, index, cols int) *ui.Node {
	return n.Var("--row", float64(index/cols)).Var("--col", float64(index%cols))
}

// View returns the board.
func (b Board) View() *ui.Node {
	size := b.Tiles.Size()
	// Each tile keeps its element wherever it goes, so that it can be animated.
	tiles := make([]*ui.Node, size.Cells())
	for cell, number := range b.Tiles.Tiles() {
		tiles[number-1] = ui.Component(tile{number, cell, size.Cols, b.Home != nil && b.Home(cell), b.Held == number})
	}
	var sums *ui.Node
	if b.Sum != nil {
		sums = Margins(size.Rows, b.Sum, nil)
	}
	tray := ui.El("div.tray",
		ui.El("div.tiles", tiles...).Attr("role", "img").Label(DescribeBoard(b.Tiles)).
			AfterRender(func(holder ui.Element) { b.Motion.travel(holder, b.Tiles) }),
		b.pivots(), b.handles(),
	).Attr("role", "group").Label(msg.T("puzzle.board")).Class("won", b.Won).
		Hook("board").Attr("data-tiles", b.Tiles.String()).Int("data-count", b.Moves)
	return ui.El("div.table.turning", ui.El("div", tray, sums)).Class("with-sums", b.Sum != nil).Attr("translate", "no")
}

type tile struct {
	Number, Cell, Cols int
	Home, Held         bool
}

func (t tile) Equal(props ui.Viewer) bool { return props == ui.Viewer(t) }

func (t tile) View() *ui.Node {
	node := ui.El("div.tile", ui.El("div.face"), ui.With("span", strconv.Itoa(t.Number)), IconTick.View())
	return place(node, t.Cell, t.Cols).Class("home", t.Home).Class("held", t.Held)
}

// pivots returns the buttons that turn the blocks. Between them they cover the
// board, each taking the clicks that are nearest to it.
func (b Board) pivots() *ui.Node {
	if b.Turner == nil {
		return nil
	}
	all := ui.El("div.pivots")
	for block := range b.Tiles.Size().Blocks() {
		p := pivot{Turner: b.Turner, Size: b.Tiles.Size(), Block: block, IsCursor: block == b.Cursor}
		p.Turns, p.Advised = b.Turner.Turns(block)
		for corner, cell := range p.Size.Block(block) {
			p.Tiles[corner] = b.Tiles.At(cell)
		}
		all.Add(ui.Component(p))
	}
	return all
}

type pivot struct {
	Turner            Turner
	Size              rotation.Size
	Block, Turns      int
	Tiles             [4]int
	Advised, IsCursor bool
}

func (p pivot) Equal(props ui.Viewer) bool { return props == ui.Viewer(p) }

func (p pivot) View() *ui.Node {
	letter, cols, tabIndex := BlockLetter(p.Block), p.Size.Cols-1, -1
	if p.IsCursor {
		tabIndex = 0
	}
	row, col := p.Block/cols, p.Block%cols
	button := ui.El("button.pivot", ui.With("span", letter), arcs[p.Turns].View()).Attr("type", "button").
		Label(msg.T("puzzle.block", letter, joinTiles(p.Tiles[:], ", "))).
		Int("tabindex", tabIndex).Int("data-block", p.Block).Hook("block-"+letter).Class("advised", p.Advised).
		Class("top", row == 0).Class("bottom", row == p.Size.Rows-2).Class("left", col == 0).Class("right", col == cols-1).
		On("click", func(e ui.Event) {
			if !e.Is("ctrlKey") { // on a Mac that was a right-click already
				p.Turner.Turn(p.Block, e.Shift)
			}
		}).
		On("contextmenu", func(e ui.Event) {
			e.PreventDefault()
			if e.PointerType() != "touch" { // a resting finger may be starting a pinch
				p.Turner.Turn(p.Block, true)
			}
		})
	return place(button, p.Block, cols)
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
