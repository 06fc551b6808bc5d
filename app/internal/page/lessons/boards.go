package lessons

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

func (s state) played() []rotation.Move {
	moves, _ := rotation.ParseMoves(boardSize, s.moves) // a state holds only moves that parse
	return moves
}

// Turn implements [widget.Turner]. Turns of one block in a row are one move.
func (m *model) Turn(block int, reverse bool) {
	move := rotation.Move{Block: block, Turns: 1}
	if reverse {
		move = move.Inverse()
	}
	m.moves = rotation.FormatMoves(rotation.Merge(append(m.played(), move)), ",")
}

// Turns implements [widget.Turner].
func (m *model) Turns(int) (turns int, advised bool) { return 1, false }

// boardView is the classic challenge, to be played.
func (f *figure) boardView(int) *ui.Node {
	m := f.live
	tiles := start.Turn(m.played()...)
	board := widget.Board{Tiles: tiles, Won: tiles == target, Moves: len(m.played()), Motion: &m.motion, Turner: m}
	reset := widget.IconButton(widget.IconUndo, msg.T("puzzle.reset"), func() { m.moves = "" })
	return ui.El("div.game", board.View(),
		widget.Row(ui.With("span", msg.T("lessons.moves", board.Moves)).Attr("role", "status"), widget.Unavailable(reset, m.moves == "").Hook("reset")),
	).Var("--rows", float64(boardSize.Rows)).Var("--cols", float64(boardSize.Cols))
}

// smallBoard colours each tile by its home row, so that a board can be told from another at a glance.
func smallBoard(b rotation.Board) *ui.Node {
	board := ui.El("div.small-board").Attr("role", "img").Label(widget.DescribeBoard(b)).Attr("translate", "no")
	for _, tile := range b.Tiles() {
		board.Add(ui.With("span", strconv.Itoa(tile)).Attr("data-role", hue((tile-1)/boardSize.Cols)))
	}
	return board
}

func (f *figure) targetView(index int) *ui.Node { return f.named(smallBoard(target), index, "target") }

// boardsView shows every board of a ring: the first ring's under their moves.
func (f *figure) boardsView(index int) *ui.Node {
	ring := f.panels[index].number("ring")
	list := ui.El("ul.ring-boards").Int("data-ring", ring)
	for _, r := range f.search.Rings[ring] {
		list.Add(ui.El("li", smallBoard(start.Turn(r...)), ui.When(ring == 1, ui.With("span", r[0].String()))))
	}
	return list
}

// routeView shows the boards along some of the search's routes, a row each.
func (f *figure) routeView(index int) *ui.Node {
	names, longest := placeNames(f.panels[index].Get("of")), 0
	all := ui.El("div.routes")
	for _, name := range names {
		r := f.search.Routes[name]
		list := ui.El("ol", ui.El("li", smallBoard(start)))
		for i, move := range r {
			board := smallBoard(start.Turn(r[:i+1]...))
			if i == len(r)-1 {
				f.named(board, index, name)
			}
			list.Add(ui.El("li", ui.With("span", move.String()), board))
		}
		all.Add(list)
		longest = max(longest, len(r)+1)
	}
	return all.Var("--boards", float64(longest)).Var("--routes", float64(len(names)))
}
