package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

const iconSolve widget.Icon = "M6 21V4M6 5h12l-3 4 3 4H6"

// stage returns the board and all that moves it.
func (s *screen) stage() *ui.Node {
	facts := ui.El("dl.facts", widget.Fact(msg.T("puzzle.moves"), strconv.Itoa(s.count())).Hook("count"))
	if s.metered() {
		facts.Add(widget.Fact(msg.T("puzzle.to-go"), s.toGo()).Hook("meter"))
	}
	arena := ui.El("div.arena", s.boardView(), ui.El("div.beside", s.targetView(), facts)).
		Var("--rows", float64(s.size().Rows)).Var("--cols", float64(s.size().Cols)).Class("wide", s.size().Cols >= min(s.size().Rows, 5))
	playing := s.setup.swapping == noBoard
	stage := ui.El("section", arena, ui.When(playing, s.toolbar()), ui.When(!playing, s.swapBar()),
		widget.Caption(s.caption()).Class("won", playing && s.won()))
	if s.playable() {
		stage.Add(s.player.View(widget.Track{Step: int64(s.solution.step), Last: int64(len(s.solution.Moves)), Seek: s.stepTo}))
	}
	return stage
}

// playable reports whether a solution with steps is on show.
func (s *screen) playable() bool { return s.solution != nil && len(s.solution.Moves) > 0 }

func (s *screen) toolbar() *ui.Node {
	var ways []widget.Option
	for i, o := range []widget.Option{
		{Label: msg.T("puzzle.clockwise"), Icon: widget.IconRight},
		{Label: "180°"},
		{Label: msg.T("puzzle.anticlockwise"), Icon: widget.IconLeft},
	} {
		if o.Value = strconv.Itoa(i + 1); s.Rule.Allows(rotation.Move{Turns: i + 1}) {
			ways = append(ways, o)
		}
	}
	return ui.El("div.toolbar",
		widget.Segments(msg.T("puzzle.way"), ways, strconv.Itoa(s.turns), func(turns string) { s.turns = int(turns[0] - '0') }).Hook("way"),
		widget.Row(
			widget.Unavailable(widget.IconButton(widget.IconUndo, msg.T("undo"), s.undo), s.played == 0).Hook("undo"),
			widget.Unavailable(widget.IconButton(widget.IconRedo, msg.T("redo"), s.redo), s.played == len(s.clicks)).Hook("redo"),
			widget.Unavailable(widget.Button(widget.IconFirst, msg.T("puzzle.reset"), s.reset), s.played == 0).Class("reset", true).Hook("reset"),
		),
		ui.When(!s.pupil, ui.El("div.row.helpers",
			widget.Button(widget.IconHint, msg.T("puzzle.hint"), s.hint).Hook("hint"),
			widget.Button(iconSolve, msg.T("puzzle.solve"), s.solve).Attr("id", "solve").Hook("solve"),
		)),
	)
}
