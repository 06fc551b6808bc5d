package practice

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/exercise"
)

const noCell = -1

// A desk is what a pupil's work on one puzzle needs besides the link.
type desk struct {
	chosen   int // the cell that the tray fills
	typing   int // the cell whose keystrokes now make up one step to undo
	past     []entries
	hint     exercise.Hint // the zero value while none is shown
	thinking *worker.Run
	keypad   bool // whether a touch on a cell brings up the on-screen keyboard
	news     bool // whether there are new words to scroll into view
}

func (d *desk) reset() {
	d.thinking.Cancel()
	*d = desk{chosen: noCell, typing: noCell, keypad: d.keypad}
}

// rendered shows new words on a phone, where they lie below the tray.
func (d *desk) rendered() {
	if d.news {
		d.news = false
		ui.Reveal(".play .notice")
	}
}

// attempt returns the puzzle on screen with its entries, or nil if there is none.
func (s *screen) attempt() *attempt {
	if s.view != viewSolve || !s.dealer.ready() {
		return nil
	}
	return &attempt{s.dealer.Squares[0][0], s.scale, s.entries}
}

func (s *screen) chosenCell() int {
	if s.desk.chosen == noCell {
		return s.attempt().nextBlank(noCell, 1)
	}
	return s.desk.chosen
}

// write changes the entries, as one step to undo.
func (s *screen) write(e entries) {
	if e != s.entries {
		s.desk.past = append(s.desk.past, s.entries)
		s.restore(e)
	}
}

func (s *screen) restore(e entries) {
	s.desk.thinking.Cancel()
	s.entries, s.showAnswer = e, false
	s.problem, s.fields.typingNumbers = msg.Text{}, false
	s.desk.hint, s.desk.typing = exercise.Hint{}, noCell
	s.desk.news = s.attempt().outcome() == solved
}

func (s *screen) typeIn(cell int, text string) {
	e := s.entries
	if e[cell] = text; cell == s.desk.typing {
		s.restore(e)
	} else {
		s.write(e)
	}
	s.desk.chosen, s.desk.typing = cell, cell
}

func (s *screen) place(rank, cell int) {
	a := s.attempt()
	s.write(a.placed(rank, cell))
	page.Announce(msg.T("sum.neutral", a.cellName(cell), s.scale.shown(rank)))
}

func (s *screen) erase(cell int) {
	e := s.entries
	e[cell] = ""
	s.write(e)
	page.Announce(msg.T("practice.erased", s.attempt().cellName(cell)))
}

func (s *screen) undo() {
	if last := len(s.desk.past) - 1; last >= 0 {
		s.restore(s.desk.past[last])
		s.desk.past = s.desk.past[:last]
		page.Announce(msg.T("practice.undone"))
	}
}

// nudge explains the next deduction, or carries out the one already explained.
func (s *screen) nudge() {
	a := s.attempt()
	show := func(hint exercise.Hint, err error) {
		if err != nil {
			s.problem = msg.New("worker.failed")
			return
		}
		s.desk.hint, s.desk.chosen, s.desk.news, s.showAnswer = hint, hint.Cell, true, false
	}
	switch hint := s.desk.hint; {
	case a.outcome() == solved || s.desk.thinking.Active():
	case hint.Reason == exercise.Mistake:
		s.erase(hint.Cell)
	case hint.Reason != 0:
		s.place(hint.Value, hint.Cell)
	case s.dealer.order.quick():
		hint, _ = a.Hint(a.ranks())
		show(hint, nil)
	default:
		s.desk.thinking = hintJob.Start(question{a.Puzzle, a.ranks()}, worker.Hooks[exercise.Hint]{Done: show})
	}
}

// Key implements [page.Keyer].
func (s *screen) Key(e ui.Event) bool {
	switch key := e.Key(); {
	case s.attempt() == nil:
	case e.Command():
		return s.undoKey(e)
	case len(key) == 1 && strings.Contains("0123456789-.", key):
		enter(s.chosenCell()) // the browser then types the key there
	}
	return false
}

func (s *screen) undoKey(e ui.Event) bool {
	if !e.Command() || e.Shift() || e.Key() != "z" {
		return false
	}
	s.undo()
	return true
}

// enter focuses a cell so that typing replaces what it holds.
func enter(cell int) {
	if input, ok := ui.Find("#" + entryID(cell)); ok {
		input.Call("focus")
		input.Call("select")
	}
}

// keyInCell moves between the blanks. Left and right first move through what is typed.
func (s *screen) keyInCell(cell int, e ui.Event) {
	a, next := s.attempt(), cell
	switch e.Key() {
	case "ArrowUp":
		next = a.nextBlank(cell, -a.Order)
	case "ArrowDown":
		next = a.nextBlank(cell, a.Order)
	case "ArrowLeft":
		if e.Element.Get("selectionStart").Int() == 0 {
			next = a.nextBlank(cell, -1)
		}
	case "ArrowRight":
		if e.Element.Get("selectionEnd").Int() == len([]rune(e.Text())) {
			next = a.nextBlank(cell, 1)
		}
	case "Enter":
		next = a.nextBlank(cell, 1)
	}
	if next != cell && !e.Shift() && !e.Get("isComposing").Truthy() {
		e.PreventDefault()
		enter(next)
	} else if s.undoKey(e) {
		e.PreventDefault()
	}
}

func entryID(cell int) string { return "entry-" + strconv.Itoa(cell) }
