package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// The fields of the setup, of which the two boards can be set by swapping too.
const (
	noBoard     = ""
	startBoard  = "start"
	targetBoard = "target"
	twiddleID   = "twiddle"
)

// setup is the state of the controls that set a start and a target.
type setup struct {
	start, target, twiddle widget.Field

	faulty   string // the field that the page's problem is about
	swapping string // the board whose tiles are being swapped
	held     int    // the tile that waits for another to swap with, or 0
}

// show writes a game's boards into the fields.
func (u *setup) show(g game) {
	u.faulty, u.held = "", 0
	u.start.Set(strings.Join(rows(g.From), " / "))
	u.target.Set(strings.Join(rows(g.target()), " / "))
	u.twiddle.Set("")
	if g.magic() {
		u.target.Set(magicName)
	}
}

func (u *setup) prompt() string {
	if u.held != 0 {
		return msg.T("puzzle.swap.second", u.held)
	}
	return msg.T("puzzle.swap." + u.swapping)
}

// typed returns the puzzle as the text of one field changes it.
func typed(p rotation.Puzzle, field, text string) (rotation.Puzzle, msg.Text) {
	label, size := msg.New("puzzle."+field), p.From.Size()
	var err error
	switch {
	case field == targetBoard:
		var fault msg.Text
		p.Goal, fault = readGoal(label, size, text)
		return p, fault
	case field == startBoard && !strings.ContainsAny(text, ":#"):
		p.From, err = rotation.ParseBoard(size, text)
	case strings.TrimSpace(text) != "":
		if p.From, err = rotation.ParseGameID(text); err == nil {
			p.Goal = inOrder(p.From.Size())
		}
	}
	return p, problem(label, err)
}

func (s *screen) field(name string, f *widget.Field, example string) *ui.Node {
	commit := func(text string) {
		p, fault := typed(s.Puzzle, name, text)
		switch {
		case !fault.Empty():
			s.problem, s.setup.faulty = fault, name
		case p != s.Puzzle:
			s.adjust(p)
			f.Set(text) // rewriting it would move the caret
		default:
			s.problem, s.setup.faulty = msg.Text{}, ""
		}
	}
	faulty := s.setup.faulty == name && !s.problem.Empty()
	input := f.View(commit).Hook(name+"-text").Flag("aria-invalid", faulty).Maybe("placeholder", example).Attr("autocapitalize", "off")
	return ui.El("div.field", widget.Labelled(msg.T("puzzle."+name), input), ui.When(faulty, widget.Error(s.problem)))
}

func (s *screen) setupFold() *ui.Node {
	return widget.Fold(msg.T("puzzle.setup"),
		s.field(startBoard, &s.setup.start, ""),
		s.field(targetBoard, &s.setup.target, ""),
		widget.Button(widget.IconEdit, msg.T("puzzle.swap"), s.startSwapping).Hook("swap"),
		s.field(twiddleID, &s.setup.twiddle, "3x3n2:6,2,8,1,3,7,5,4,9"),
		ui.With("p.note", msg.T("puzzle.twiddle.note")),
	)
}

func (s *screen) startSwapping() {
	s.player.Pause()
	s.setup.swapping, s.setup.held, s.solution = startBoard, 0, nil
	s.focus = ".handle"
}

func (s *screen) stopSwapping() {
	s.setup.swapping = noBoard
	s.focus = tabStop
}

// pick takes up the tile in a cell, or swaps it with the one taken up before.
func (s *screen) pick(cell int) {
	b, p := s.shown(), s.Puzzle
	other := slices.Index(b.Tiles(), s.setup.held)
	switch {
	case other < 0:
		s.setup.held = b.At(cell)
		return
	case other == cell:
	case s.setup.swapping == startBoard:
		p.From = b.Swap(cell, other)
	default:
		p.Goal = rotation.To(b.Swap(cell, other))
	}
	s.adjust(p)
}

// handles returns a button over each tile, for swapping.
func (s *screen) handles(b rotation.Board) *ui.Node {
	all := ui.El("div")
	for cell, tile := range b.Tiles() {
		all.Add(place(ui.El("button.handle"), cell, s.size().Cols).Attr("type", "button").Label(msg.T("puzzle.tile", tile)).
			Bool("aria-pressed", tile == s.setup.held).Hook("tile-" + strconv.Itoa(tile)).OnClick(func() { s.pick(cell) }))
	}
	return all
}

func (s *screen) swapBar() *ui.Node {
	boards := []widget.Option{{Value: startBoard, Label: msg.T("puzzle.start")}, {Value: targetBoard, Label: msg.T("puzzle.target")}}
	return ui.El("div.toolbar",
		widget.Segments(msg.T("puzzle.swap"), boards, s.setup.swapping, func(which string) { s.setup.swapping, s.setup.held = which, 0 }).Hook("swapping"),
		widget.Button(widget.IconTick, msg.T("puzzle.swap.done"), s.stopSwapping).Class("primary", true).Hook("swapped"),
	)
}
