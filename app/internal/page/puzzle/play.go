package puzzle

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// lettersPreference turns the letter keys off, for people who dictate or whose hands shake.
const lettersPreference = "puzzle-letters"

func lettersTurn() bool { return browser.Preference(lettersPreference) != "false" }

// play is the board and all that moves it by hand.
type play struct {
	m         *model
	setup     *setup
	turns     int // the quarter turns chosen for a plain click
	cursor    int // the block that Tab stops at
	overruled advised
	motion    widget.Motion
	shortest  note // of the start, if that is small
}

// plainTurns returns the turns chosen, unless the rule has since ruled them out.
func (p *play) plainTurns() int {
	if p.m.Rule.Allows(rotation.Move{Turns: p.turns}) {
		return p.turns
	}
	return 1
}

// advised names one piece of advice.
type advised struct {
	hint     *hint
	solution *solution
	board    twiddle.Board
}

func (p *play) advised() advised { return advised{p.m.help.hint, p.m.help.solution, p.m.board()} }

// chooseWay sets what a plain click does, even to a block that is advised just now.
func (p *play) chooseWay(turns string) {
	p.turns, _ = strconv.Atoi(turns)
	p.overruled = p.advised()
}

// Turns returns what a plain click does to a block: an advised one turns as its arrow is drawn.
func (p *play) Turns(block int) (turns int, advised bool) {
	if next, advising := p.m.help.advice(); advising && next.Block == block && p.overruled != p.advised() {
		return next.Turns, true
	}
	return p.plainTurns(), false
}

// Turn plays a click on a block.
func (p *play) Turn(block int, reverse bool) {
	turns, _ := p.Turns(block)
	p.turnBy(block, turns, reverse)
}

func (p *play) turnBy(block, turns int, reverse bool) {
	move := rotation.Move{Block: block, Turns: turns}
	if reverse {
		move = move.Inverse()
	}
	if p.m.Rule.Allows(move) {
		p.make(move)
	} else {
		widget.Toast(msg.T("puzzle.only-clockwise"))
	}
}

// OnlyClockwise implements [widget.Dragger].
func (p *play) OnlyClockwise() bool { return p.m.Rule == rotation.Clockwise }

// Drag plays a block that was dragged round.
func (p *play) Drag(block, quarters int) {
	if quarters < 0 && p.OnlyClockwise() {
		widget.Toast(msg.T("puzzle.only-clockwise"))
	} else {
		p.make(rotation.Move{Block: block, Turns: quarters & 3})
	}
}

func (p *play) make(move rotation.Move) {
	if !p.m.locked() {
		p.cursor = move.Block
		clicks := p.m.Rule.Split(move)
		p.m.playByHand(p.m.play(clicks...), msg.T("puzzle.turned", widget.BlockLetter(move.Block), way(move)))
	}
}

func (p *play) undo()  { p.rewind(-1, "puzzle.undone") }
func (p *play) redo()  { p.rewind(1, "puzzle.redone") }
func (p *play) reset() { p.rewind(-p.m.played, "puzzle.was-reset") }

func (p *play) rewind(clicks int, news string) {
	if g := p.m.wind(clicks); g.played != p.m.played && p.m.replayed == nil {
		p.m.playByHand(g, msg.T(news))
	}
}

func (p *play) key(e ui.Event) bool {
	m := p.m
	pivot, onPivot := e.Within(".pivot")
	block, isLetter := blockOf(e.Key, m.variant())
	switch {
	case e.IsRedo():
		p.redo()
	case e.IsUndo():
		p.undo()
	case e.Command:
		return false
	case isLetter && lettersTurn():
		if !e.Is("repeat") {
			p.turnBy(block, p.plainTurns(), e.Shift) // a letter is the move of that name, whatever is advised
		}
		if onPivot && !m.locked() {
			page.Focus(widget.CursorPivot)
		}
	case strings.HasPrefix(e.Key, "Arrow") && (onPivot || !m.help.playable()):
		if onPivot {
			p.cursor = neighbour(pivot.Int("data-block"), m.variant(), e.Key)
		}
		page.Focus(widget.CursorPivot)
	default:
		return m.help.playable() && m.help.player.Key(e)
	}
	return true
}

// blockOf returns the block whose letter a key is.
func blockOf(key string, v twiddle.Variant) (block int, ok bool) {
	if len(key) != 1 {
		return 0, false
	}
	block = int(strings.ToUpper(key)[0]) - 'A'
	return block, block >= 0 && block < v.Blocks()
}

// neighbour returns the block that an arrow key leads to, stopping at the edges.
func neighbour(block int, v twiddle.Variant, key string) int {
	rows, cols := v.Size.Rows-v.Side+1, v.Size.Cols-v.Side+1
	next, _ := widget.Move(max(rows, cols), magic.Cell{Row: block / cols, Col: block % cols}, key)
	return min(next.Row, rows-1)*cols + min(next.Col, cols-1)
}
