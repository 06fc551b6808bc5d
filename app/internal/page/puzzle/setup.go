package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/twiddle"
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
	ownTarget              bool // whether the player has set the target

	swapping string // the board whose tiles are being swapped
	held     int    // the tile that waits for another to swap with, or 0
}

func newSetup(m *model) *setup {
	u := &setup{m: m}
	u.start = widget.Field{Value: func() string { return boardText(m.From) }, Apply: u.typeStart}
	u.target = widget.Field{Value: func() string { return m.targetText() }, Apply: u.typeTarget}
	u.twiddle = widget.Field{Value: func() string { return "" }, Apply: u.typeGameID}
	return u
}

// boardText writes a board as it is typed: "1 2 / 3 4", or with arrows "1u 2r / 3d 4l".
func boardText(b twiddle.Board) string {
	var words, rows []string
	for cell, tile := range b.Tiles() {
		words = append(words, strconv.Itoa(tile))
		if b.Variant().Orientable {
			words[cell] += string("urdl"[b.Facing(cell)])
		}
	}
	for row := range slices.Chunk(words, b.Variant().Size.Cols) {
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, " / ")
}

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
	u.swapping, u.held, u.ownTarget = noBoard, 0, false
}

// adjust changes the puzzle in hand, unless there is a problem, which it returns.
func (u *setup) adjust(p task, problem msg.Text) msg.Text {
	if problem.Empty() && p != u.m.task {
		u.m.begin(u.m.pose(p))
		u.held = 0
		if !u.twiddle.Bad() { // it no longer names this game
			u.twiddle.Drop()
		}
	}
	return problem
}

func (u *setup) typeStart(text string) msg.Text {
	p, problem := withStart(u.m.task, text)
	if isGameID(text) && problem.Empty() {
		u.restart(p)
		return problem
	}
	return u.adjust(p, problem)
}

func (u *setup) typeTarget(text string) msg.Text {
	u.ownTarget = true
	return u.adjust(withTarget(u.m.task, text))
}

func (u *setup) typeGameID(text string) msg.Text {
	if strings.TrimSpace(text) == "" {
		return msg.Text{}
	}
	p, problem := withGameID(u.m.task, msg.New("puzzle.twiddle"), text)
	if problem.Empty() {
		u.start.Drop()
		u.restart(p)
	}
	return problem
}

// restart begins the game of an ID, even if that is the one being played.
func (u *setup) restart(p task) {
	u.target.Drop()
	u.swapping = noBoard
	u.m.begin(game{task: p})
}

// scramble deals a new start. The classic challenge's target is not one that the player chose.
func (u *setup) scramble() {
	goal := u.m.Goal
	if goal == classic(u.m.Rule).Goal && !u.ownTarget {
		goal = inOrder(classicSize)
	}
	u.start.Drop()
	u.twiddle.Drop()
	u.swapping = noBoard
	u.m.dealer.ask(forUser, goal)
	page.Reveal(arenaSelector)
}

// change deals a board of another size or kind, unless tiles that were typed have been waiting for it.
func (u *setup) change(v twiddle.Variant) {
	m := u.m
	v.Side = min(v.Side, v.Size.Rows, v.Size.Cols)
	if m.level.distance() > 0 {
		m.level = medium // the new size may have no board so far away
	}
	if !v.Classic() {
		u.target.Drop()
	}
	startWaited, targetWaited := u.start.Bad(), u.target.Bad()
	u.swapping = noBoard
	m.open(m.withGame(game{task: sorting(twiddle.Sorted(v), m.Rule)}))
	u.twiddle.Drop()
	u.start.Retry()
	u.target.Retry()
	if startWaited && !u.start.Bad() || targetWaited && !u.target.Bad() {
		page.Checkpoint()
	} else {
		m.dealer.ask(forUser, m.Goal)
	}
}

func (u *setup) fold() *ui.Node {
	field := func(name string, f *widget.Field, example string) *ui.Node {
		return f.Labelled(msg.T("puzzle."+name), f.View().Hook(name+"-text").Maybe("placeholder", example).Attr("autocapitalize", "off"))
	}
	isClassic := u.m.variant().Classic()
	return widget.Fold(msg.T("puzzle.setup"),
		u.variantView(),
		field("start", &u.start, ""),
		ui.When(isClassic, field("target", &u.target, "")),
		ui.When(isClassic, widget.Button(widget.IconEdit, msg.T("puzzle.swap"), u.startSwapping).Hook("swap")),
		field("twiddle", &u.twiddle, "3x3n2:6,2,8,1,3,7,5,4,9"),
		ui.With("p.note", msg.T("puzzle.twiddle.note")),
		ui.With("p.note", msg.T("puzzle.twiddle.differences")),
	)
}
