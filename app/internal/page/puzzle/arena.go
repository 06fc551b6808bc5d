package puzzle

import (
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

const iconMap widget.Icon = "M4 6l5-2 6 2 5-2v14l-5 2-6-2-5 2zM9 4v14M15 6v14"

// arenaSelector selects the board and its target, which on a phone lie far above the panel.
const arenaSelector = ".arena"

// view returns the board, with all that stands round it.
func (p *play) view() *ui.Node {
	m, arena := p.m, p.arena(p.m.mapLink())
	if p.setup.swapping != noBoard {
		return ui.El("section", arena, nil, p.setup.swapBar(), widget.Caption(p.setup.prompt()))
	}
	stage := ui.El("section", arena)
	if m.graded() && m.outcome().won() {
		stage.Add(nil, m.resultView())
	} else {
		stage.Add(p.toolbar(), nil)
	}
	stage.Add(widget.Caption(m.caption()).Class("won", m.won()))
	if m.help.playable() {
		stage.Add(m.help.player.View())
	}
	return stage
}

func (p *play) arena(mapLink *ui.Node) *ui.Node {
	m, size := p.m, p.m.size()
	return ui.El("div.arena", p.board().View(), ui.El("div.beside", p.targetView(), p.facts(), mapLink)).
		Var("--rows", float64(size.Rows)).Var("--cols", float64(size.Cols)).Class("wide", size.Cols >= min(size.Rows, 5)).
		Class("beckons", m.stage == 1 && m.played == 0).Class("locked", m.locked())
}

func (p *play) board() widget.Board {
	m := p.m
	b := m.help.coaching.mark(m.picture())
	switch {
	case p.setup.swapping != noBoard:
		tiles := p.setup.shown()
		b = widget.Board{Tiles: tiles, Face: m.faces(twiddle.FromClassic(tiles)), Moves: m.count(), Pick: p.setup.pick, Held: p.setup.held}
	case !m.locked() || m.replayed != nil && !m.won(): // a replay names the blocks by their letters
		b.Turner, b.Cursor = p, min(p.cursor, m.variant().Blocks()-1)
	}
	b.Motion = &p.motion
	if m.magic() {
		b.Sum = func(l magic.Line) widget.Sum { return margin(b.Tiles, l) }
	}
	return b
}

// targetView returns the small board that shows where the tiles must go.
func (p *play) targetView() *ui.Node {
	m := p.m
	picture := ui.El("div.wish", ui.With("strong", strconv.Itoa(magicSum)), ui.With("span", msg.T("puzzle.target.magic")))
	if !m.magic() {
		isHome, target := m.homes(m.board()), game{task: m.task}
		target.From = m.target()
		shown := target.picture()
		picture = ui.El("div.model").Attr("role", "img").Label(shown.Describe()).Attr("translate", "no")
		for cell := range m.size().Cells() {
			face := shown.Face(cell)
			face.Marked = m.help.coaching.active() && slices.Contains(m.help.coaching.plan[0].Tiles, face.Number)
			picture.Add(face.Dress(ui.With("span", strconv.Itoa(face.Number))).Class("home", p.setup.swapping == noBoard && isHome(cell)))
		}
	}
	return ui.El("figure.target", ui.With("figcaption.label", msg.T("puzzle.target")), picture).Hook("target")
}

func (p *play) facts() *ui.Node {
	m := p.m
	facts := ui.El("dl.facts", widget.Fact(msg.T("puzzle.moves"), strconv.Itoa(m.count())).Hook("count"))
	if m.metered() {
		facts.Add(widget.Fact(msg.T("puzzle.to-go"), m.help.toGo()).Hook("meter"))
	} else if par := p.par(); par > 0 {
		facts.Add(widget.Fact(msg.T("puzzle.par"), strconv.Itoa(par)).Attr("title", msg.T("puzzle.par.note")).Int("data-par", par).Hook("par"))
	}
	return facts
}

// work finds the par of a small board, once.
func (p *play) work() {
	if m := p.m; m.free() && m.small() && p.shortest.task != m.task {
		p.shortest = solveAtOnce(m.task)
	}
}

// par returns the fewest moves from the start, or 0 if that is not to be shown.
func (p *play) par() int {
	if p.m.graded() || p.m.pupil || p.shortest.task != p.m.task {
		return p.m.challenge.Par
	}
	return len(p.shortest.Moves)
}

// mapLink leads to the map of the course, and says where in it the player is.
func (s state) mapLink() *ui.Node {
	name, detail := msg.T("course.name"), msg.T("course.way-in")
	switch {
	case s.stage > 0:
		name, detail = msg.T("course.stage", s.stage), msg.T("course.all-stages", course.Stages)
	case s.day > 0:
		name, detail = msg.T("course.daily.short"), msg.T("course.to-map")
	}
	return ui.El("a.button.to-map", iconMap.View(), ui.El("span", ui.With("strong", name), ui.Text(" "), ui.With("small", detail))).
		Attr("href", s.href(place{onMap: true})).Class("inviting", !s.graded()).Hook("course")
}
