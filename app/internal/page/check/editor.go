package check

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// editor returns the sheet as a grid of inputs. It is one stop for the Tab key.
func (s *screen) editor() *ui.Node {
	n, judged := s.sheet.order, !s.source.unread
	shown, layers := s.tour.marks(s.square)
	if judged && s.tour.property == "" {
		for _, l := range magic.Lines(n) {
			if s.report.isWrong(l) {
				layers = append(layers, widget.Path("fault", []magic.Cell{l.Cell(n, 0), l.Cell(n, n-1)}))
			}
		}
	}
	digits := 2
	for _, text := range s.sheet.cells {
		digits = max(digits, min(len(text), 24))
	}
	square := widget.Square{
		Order: n, Label: msg.T("check.grid", n), Main: true, Digits: digits, Layers: layers,
		Sum: func(l magic.Line) widget.Sum { return s.report.margin(l, judged) },
		Cell: func(c magic.Cell) widget.Cell {
			return widget.Cell{Value: explain.Value(s.square, c), Role: s.role(c, shown), Content: s.input(c)}
		},
	}
	return ui.El("div.editor", square.View()).Var("--n", float64(n)).Var("--digits", float64(digits)).
		On("focusin", s.entered).On("input", s.typed).On("keydown", s.moved).On("paste", s.pasted)
}

func (s *screen) role(c magic.Cell, shown []bool) string {
	v, filled := s.square.At(c.Row, c.Col)
	switch i := s.sheet.index(c); {
	case s.bad[i] && s.hush == nil:
		return "wrong"
	case s.source.unread:
	case shown != nil:
		if shown[i] {
			return "current"
		}
	case s.report.mends(c):
		return "current"
	case filled && s.report.repeats(v):
		return "marked"
	}
	return ""
}

func (s *screen) input(c magic.Cell) *ui.Node {
	i, stop := s.sheet.index(c), -1
	if c == s.cursor {
		stop = 0
	}
	return ui.El("input").Attr("type", "text").Attr("autocomplete", "off").Attr("enterkeyhint", "next").Int("tabindex", stop).
		Int("data-cell", i).Label(place(c).String()).Flag("aria-invalid", s.bad[i] && s.hush == nil).Value(s.sheet.cells[i])
}

// target returns the input that an event happened in, and moves the cursor there.
func (s *screen) target(e ui.Event) (app.Value, bool) {
	input, ok := e.Within("[data-cell]")
	if ok {
		i, _ := strconv.Atoi(input.Call("getAttribute", "data-cell").String())
		s.cursor = s.sheet.cell(i)
	}
	return input, ok
}

// entered selects a cell's text, so that typing replaces it as in a spreadsheet.
func (s *screen) entered(e ui.Event) {
	if input, ok := s.target(e); ok {
		s.typing = false
		input.Call("select")
	}
}

func (s *screen) typed(e ui.Event) {
	input, ok := s.target(e)
	if !ok {
		return
	}
	if !s.typing {
		s.remember()
	}
	// A space moves on. Phones report it only here, not as a key.
	text, spaced := strings.CutSuffix(input.Get("value").String(), " ")
	s.edit(s.sheet.with(s.cursor, text))
	if s.typing = true; s.hush != nil {
		s.hush()
		s.hush = nil
	}
	if s.bad[s.sheet.index(s.cursor)] { // "-" and "1/" are on the way to a number
		s.hush = ui.After(2*typingPause, func() { s.hush = nil })
	} else if spaced && text != "" {
		s.enter(s.following())
	}
}

// following returns the cell after the cursor, as one reads.
func (s *screen) following() magic.Cell {
	return s.sheet.cell((s.sheet.index(s.cursor) + 1) % len(s.sheet.cells))
}

func (s *screen) enter(c magic.Cell) {
	ui.Focus(`[data-cell="` + strconv.Itoa(s.sheet.index(c)) + `"]`)
}

// moved follows the arrow keys and Enter. While a cell is being typed in, left and
// right stay within its text until they reach an end.
func (s *screen) moved(e ui.Event) {
	input, ok := s.target(e)
	if !ok || e.Command() || e.Shift() || e.Get("altKey").Truthy() || e.Get("isComposing").Truthy() {
		return
	}
	next, moves := widget.Move(s.sheet.order, s.cursor, e.Key())
	switch e.Key() {
	case "Enter":
		next, moves = s.following(), true
	case "ArrowLeft":
		moves = input.Get("selectionStart").Int() == 0
	case "ArrowRight":
		moves = input.Get("selectionEnd").Int() >= len([]rune(input.Get("value").String()))
	}
	if moves {
		e.PreventDefault()
		s.enter(next)
	}
}
