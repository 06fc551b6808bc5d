package puzzle

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// The boards that can be set by swapping tiles.
const (
	noBoard     = ""
	startBoard  = "start"
	targetBoard = "target"
)

// setup is the controls that choose a puzzle.
type setup struct {
	m                      *model
	start, target, twiddle widget.Field

	swapping string // the board whose tiles are being swapped
	held     int    // the tile that waits for another to swap with, or 0
}

func newSetup(m *model) *setup {
	u := &setup{m: m}
	u.start = widget.Field{Value: func() string { return boardText(m.From) }, Apply: u.typeStart}
	u.target = widget.Field{Value: func() string { return m.targetText() }, Apply: func(text string) msg.Text { return u.adjust(withTarget(m.Puzzle, text)) }}
	u.twiddle = widget.Field{Value: func() string { return "" }, Apply: u.typeGameID}
	return u
}

func boardText(b rotation.Board) string { return strings.Join(widget.BoardRows(b, " "), " / ") }

func (g game) targetText() string {
	if g.magic() {
		return magicName
	}
	return boardText(g.target())
}

// bad reports whether a field asks for another puzzle than the one shown.
func (u *setup) bad() bool { return u.start.Bad() || u.target.Bad() || u.twiddle.Bad() }

// close forgets all that was under way, when the whole puzzle is replaced.
func (u *setup) close() {
	u.start.Drop()
	u.target.Drop()
	u.twiddle.Drop()
	u.swapping, u.held = noBoard, 0
}

// adjust changes the puzzle in hand, unless there is a problem, which it returns.
func (u *setup) adjust(p rotation.Puzzle, problem msg.Text) msg.Text {
	if problem.Empty() && p != u.m.Puzzle {
		u.m.begin(u.m.pose(p))
		u.held = 0
		if !u.twiddle.Bad() { // it no longer names this game
			u.twiddle.Drop()
		}
	}
	return problem
}

func (u *setup) typeStart(text string) msg.Text {
	p, problem := withStart(u.m.Puzzle, text)
	if isGameID(text) && problem.Empty() {
		u.restart(p)
		return problem
	}
	return u.adjust(p, problem)
}

func (u *setup) typeGameID(text string) msg.Text {
	if strings.TrimSpace(text) == "" {
		return msg.Text{}
	}
	p, problem := withGameID(u.m.Puzzle, msg.New("puzzle.twiddle"), text)
	if problem.Empty() {
		u.start.Drop()
		u.restart(p)
	}
	return problem
}

// restart begins the game of an ID, even if that is the one being played.
func (u *setup) restart(p rotation.Puzzle) {
	u.target.Drop()
	u.m.begin(game{Puzzle: p})
}

func (u *setup) scramble() {
	u.start.Drop()
	u.twiddle.Drop()
	u.swapping = noBoard
	u.m.dealer.ask(forUser)
	page.Reveal(arenaSelector)
}

// resize deals a board of another size, unless tiles that were typed have been waiting for it.
func (u *setup) resize(text string) {
	m := u.m
	size, _ := rotation.ParseSize(text) // the list offers only valid ones
	if m.level.distance() > 0 {
		m.level = medium // the new size may have no board so far away
	}
	startWaited, targetWaited := u.start.Bad(), u.target.Bad()
	u.swapping = noBoard
	m.open(m.withGame(game{Puzzle: rotation.Puzzle{From: rotation.Sorted(size), Goal: inOrder(size), Rule: m.Rule}}))
	u.twiddle.Drop()
	u.start.Retry()
	u.target.Retry()
	if startWaited && !u.start.Bad() || targetWaited && !u.target.Bad() {
		page.Checkpoint()
	} else {
		m.dealer.ask(forUser)
	}
}

func (u *setup) fold() *ui.Node {
	field := func(name string, f *widget.Field, example string) *ui.Node {
		return f.Labelled(msg.T("puzzle."+name), f.View().Hook(name+"-text").Maybe("placeholder", example).Attr("autocapitalize", "off"))
	}
	return widget.Fold(msg.T("puzzle.setup"),
		field("start", &u.start, ""),
		field("target", &u.target, ""),
		widget.Button(widget.IconEdit, msg.T("puzzle.swap"), u.startSwapping).Hook("swap"),
		field("twiddle", &u.twiddle, "3x3n2:6,2,8,1,3,7,5,4,9"),
		ui.With("p.note", msg.T("puzzle.twiddle.note")),
	)
}
