package squares

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

const iconPresent widget.Icon = "M3 5h18v11H3zM12 16v4M8 20h8"

// picker returns what a click on a cell does, or nil if it only points.
func (p *screen) picker() func(magic.Cell) {
	s := p.scene
	if next, asking := s.next(); asking {
		return func(cell magic.Cell) { p.try(cell, next) }
	}
	if !p.hiding && !s.presenting && s.hidden == s.withCellsRevealed().hidden {
		return nil
	}
	return func(cell magic.Cell) {
		if hidden := s.hides(cell); hidden || p.hiding || s.presenting {
			p.hide(cellName(cell), !hidden)
		}
	}
}

func (p *screen) try(cell magic.Cell, next magic.Frame) {
	if !p.scene.isRight(cell, next) {
		p.guess = guess{misses: p.guess.misses + 1, cell: cell}
		return
	}
	p.player.Pause()
	p.seek(p.scene.step + 1)
	p.guess.right = true
}

func (p *screen) hide(name string, hidden bool) {
	s := p.scene.state
	s.hidden = s.hidden.with(name, hidden)
	p.show(s)
	if name == theConstant {
		p.fillFields(nil)
	}
}

func (p *screen) present(on bool) {
	s := p.scene.state
	s.presenting = on
	p.show(s)
	browser.Fullscreen(on)
	p.focus = `[data-testid="present"]`
	if on {
		p.focus = `[data-testid="play"]`
	}
}

func (p *screen) classSwitches() []*ui.Node {
	s := p.scene
	hider := func(name string) *ui.Node {
		return widget.Switch(msg.T("class.hide-"+name), s.hidden.has(name), func(on bool) { p.hide(name, on) }).Hook("hide-" + name)
	}
	return []*ui.Node{
		widget.Switch(msg.T("class.your-turn"), s.yourTurn, func(on bool) {
			p.player.Pause()
			p.show(s.withYourTurn(on))
		}).Hook("your-turn"),
		hider(theSums), hider(theConstant),
	}
}

func (p *screen) revealButton() *ui.Node {
	revealed := p.scene.withCellsRevealed()
	return widget.Unavailable(widget.Button(widget.NoIcon, msg.T("class.reveal"), func() { p.show(revealed) }), revealed == p.scene.state).Hook("reveal")
}

func (p *screen) classFold() *ui.Node {
	return widget.Fold(msg.T("class.title"), append(p.classSwitches(),
		widget.Switch(msg.T("class.hide-cells"), p.hiding, func(on bool) { p.hiding = on }).Hook("hide-cells"),
		p.revealButton(),
	)...)
}

// presenterPanel stands in for the panel in presenter mode.
func (p *screen) presenterPanel() *ui.Node {
	return ui.El("div.stack",
		ui.With("h1.unseen", msg.T("squares.label", p.scene.Order)),
		ui.El("dl.facts", widget.Fact(msg.T("squares.constant"), p.fact(p.scene.constant().String())).Hook("constant")),
		widget.Row(p.classSwitches()...),
		ui.With("p.note", msg.T("class.presenter-note")),
		widget.Row(p.revealButton(), widget.Button(widget.IconCross, msg.T("class.leave"), func() { p.present(false) }).Hook("leave")),
	)
}
