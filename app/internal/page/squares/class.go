package squares

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

const iconPresent widget.Icon = "M3 5h18v11H3zM12 16v4M8 20h8"

// classTools are the teacher's ways to ask the class: hiding things, "Your turn" and presenting.
type classTools struct {
	m       *model
	numbers *widget.NumberFields
	hiding  bool // whether a click hides any cell
	// revealed names the cells that a click has uncovered, and that another will hide again.
	revealed set
}

// picker returns what a click on a cell does, or nil if there is nothing to hide or reveal.
func (c *classTools) picker() func(magic.Cell) {
	m := c.m
	hidesAny := c.hiding || m.presenting
	if m.pupil || !hidesAny && m.hiddenCells() == nil && c.revealed == "" {
		return nil
	}
	return func(cell magic.Cell) {
		name, hidden := cellName(cell), m.hides(cell)
		if hidden || hidesAny || c.revealed.has(name) {
			c.revealed = c.revealed.with(name, hidden)
			m.set(m.withHidden(name, !hidden))
		}
	}
}

func (c *classTools) present(on bool) {
	if on == c.m.presenting {
		return
	}
	c.m.set(c.m.withPresenting(on))
	browser.Fullscreen(on)
	if on {
		page.Focus(ui.Hooked("play"))
	} else {
		page.Focus(ui.Hooked("present"))
	}
}

func (c *classTools) switches() []*ui.Node {
	m := c.m
	hider := func(name string) *ui.Node {
		return widget.Switch(msg.T("class.hide-"+name), m.hidden.has(name), func(on bool) {
			m.set(m.withHidden(name, on))
			c.numbers.ForgetSum()
		}).Hook("hide-" + name)
	}
	yourTurn := widget.Switch(msg.T("class.your-turn"), m.yourTurn, func(on bool) {
		m.player.Pause()
		m.set(m.withYourTurnSwitched(on))
		if on {
			page.Reveal(stageSelector)
		}
	})
	return []*ui.Node{yourTurn.Hook("your-turn"), hider(theSums), hider(theConstant)}
}

func (c *classTools) revealButton() *ui.Node {
	reveal := widget.Button(widget.NoIcon, msg.T("class.reveal"), func() {
		page.Checkpoint()
		c.m.set(c.m.withCellsRevealed())
		c.revealed = ""
	})
	return widget.Unavailable(reveal, c.m.hiddenCells() == nil).Hook("reveal")
}

func (c *classTools) fold() *ui.Node {
	return widget.Fold(msg.T("class.title"), append(c.switches(),
		widget.Switch(msg.T("class.hide-cells"), c.hiding, func(on bool) { c.hiding = on }).Hook("hide-cells"),
		c.revealButton(),
	)...)
}

// presenterPanel stands in for the panel in presenter mode.
func (c *classTools) presenterPanel() *ui.Node {
	return ui.El("div.stack",
		ui.With("h1.unseen", msg.T("squares.label", c.m.Order)),
		ui.El("dl.facts", c.m.constantFact()),
		widget.Row(c.switches()...),
		ui.With("p.note", msg.T("class.presenter-note")),
		widget.Row(c.revealButton(), widget.Button(widget.IconCross, msg.T("class.leave"), func() { c.present(false) }).Hook("leave")),
	)
}
