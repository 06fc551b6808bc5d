package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/rotation"
)

const iconSolve widget.Icon = "M6 21V4M6 5h12l-3 4 3 4H6"

// arenaSelector selects the board and its target, which on a phone lie far above the panel.
const arenaSelector = ".arena"

func (p *play) stage() *ui.Node {
	m := p.m
	facts := ui.El("dl.facts", widget.Fact(msg.T("puzzle.moves"), strconv.Itoa(m.count())).Hook("count"))
	if m.metered() {
		facts.Add(widget.Fact(msg.T("puzzle.to-go"), m.help.toGo()).Hook("meter"))
	}
	size := m.size()
	arena := ui.El("div.arena", p.board().View(), ui.El("div.beside", p.targetView(), facts)).
		Var("--rows", float64(size.Rows)).Var("--cols", float64(size.Cols)).Class("wide", size.Cols >= min(size.Rows, 5))
	if p.setup.swapping != noBoard {
		return ui.El("section", arena, nil, p.setup.swapBar(), widget.Caption(p.setup.prompt()))
	}
	stage := ui.El("section", arena, p.toolbar(), nil, widget.Caption(m.caption()).Class("won", m.won()))
	if m.help.playable() {
		stage.Add(m.help.player.View())
	}
	return stage
}

func (p *play) board() widget.Board {
	m := p.m
	b := widget.Board{Tiles: p.setup.shown(), Moves: m.count(), Motion: &p.motion}
	if p.setup.swapping == noBoard {
		b.Home, b.Won = m.homes(b.Tiles), m.won()
		b.Turner, b.Cursor = p, min(p.cursor, m.size().Blocks()-1)
	} else {
		b.Pick, b.Held = p.setup.pick, p.setup.held
	}
	if m.magic() {
		b.Sum = func(l magic.Line) widget.Sum { return margin(b.Tiles, l) }
	}
	return b
}

// targetView returns the small board that shows where the tiles must go.
func (p *play) targetView() *ui.Node {
	picture := ui.El("div.wish", ui.With("strong", strconv.Itoa(magicSum)), ui.With("span", msg.T("puzzle.target.magic")))
	if !p.m.magic() {
		target, board := p.m.target(), p.m.board()
		picture = ui.El("div.model").Attr("role", "img").Label(widget.DescribeBoard(target)).Attr("translate", "no")
		for cell, tile := range target.Tiles() {
			picture.Add(ui.With("span", strconv.Itoa(tile)).Class("home", p.setup.swapping == noBoard && board.At(cell) == tile))
		}
	}
	return ui.El("figure.target", ui.With("figcaption.label", msg.T("puzzle.target")), picture).Hook("target")
}

func (p *play) toolbar() *ui.Node {
	m := p.m
	var ways []widget.Option
	for i, o := range []widget.Option{
		{Label: msg.T("puzzle.clockwise"), Icon: widget.IconRight},
		{Label: "180°"},
		{Label: msg.T("puzzle.anticlockwise"), Icon: widget.IconLeft},
	} {
		o.Value = strconv.Itoa(i + 1)
		if m.Rule.Allows(rotation.Move{Turns: i + 1}) {
			ways = append(ways, o)
		}
	}
	return ui.El("div.toolbar",
		widget.Segments(msg.T("puzzle.way"), ways, strconv.Itoa(p.plainTurns()), p.chooseWay).Hook("way"),
		widget.Row(
			widget.Unavailable(widget.IconButton(widget.IconUndo, msg.T("undo"), p.undo), m.played == 0).Hook("undo"),
			widget.Unavailable(widget.IconButton(widget.IconRedo, msg.T("redo"), p.redo), m.played == len(m.clicks)).Hook("redo"),
			widget.Unavailable(widget.Button(widget.NoIcon, msg.T("puzzle.reset"), p.reset), m.played == 0).Class("reset", true).Hook("reset"),
		),
		ui.When(!m.pupil, ui.El("div.row.helpers",
			widget.Blocked(widget.Button(widget.IconHint, msg.T("puzzle.hint"), m.help.askHint), p.setup.bad()).Hook("hint"),
			widget.Blocked(widget.Button(iconSolve, msg.T("puzzle.solve"), m.help.solve), p.setup.bad()).Attr("id", "solve").Hook("solve"),
		)),
	)
}
