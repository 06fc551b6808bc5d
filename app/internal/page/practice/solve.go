package practice

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/magic"
)

const (
	iconErase    widget.Icon = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"
	iconKeyboard widget.Icon = "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8"
)

func (s *screen) solveStage() *ui.Node {
	task := ui.El("p.task", ui.With("span", msg.T("practice.task")), ui.With("strong", s.scale.shownSum()),
		ui.When(s.level != exercise.Easy, ui.With("span.note", s.scale.rule()))).Hook("task")
	square := widget.Square{Order: s.n, Label: msg.T("practice.square", s.n), Digits: s.scale.digits}
	a := s.attempt()
	if a == nil {
		square.Cell = func(magic.Cell) widget.Cell { return widget.Cell{} }
		square.Sum = func(magic.Line) widget.Sum { return widget.Sum{} }
		return ui.El("div.desk", task, ui.El("div.subject", square.View()).Bool("aria-busy", true), ui.El("div.tray")).Class("easy", s.level == exercise.Easy)
	}
	done := a.outcome() == solved
	if s.showAnswer {
		for cell, rank := range a.Solution {
			a.entries[cell] = s.scale.plain(rank)
		}
	}
	square.Main = true
	square.Cell = func(c magic.Cell) widget.Cell { return s.cell(a, c) }
	square.Sum = func(l magic.Line) widget.Sum {
		if s.hideSums && !done {
			return widget.Sum{}
		}
		return marginSum(a, l)
	}
	square.Layers = s.hintLayers()
	subject := ui.El("div.subject", square.View()).Class("solved", done && !s.showAnswer)
	return ui.El("div.desk", task, subject, s.tray(a)).Class("easy", s.level == exercise.Easy)
}

func marginSum(a *attempt, l magic.Line) widget.Sum {
	sum, count := a.lineSum(l)
	switch {
	case count == 0:
		return widget.Sum{}
	case count < a.Order:
		return widget.Sum{Text: a.scale.text(sum)}
	case sum == a.scale.sum:
		return widget.Sum{Text: a.scale.text(sum), Tone: widget.Good}
	}
	return widget.Sum{Text: a.scale.text(sum), Tone: widget.Bad}
}

func (s *screen) cell(a *attempt, c magic.Cell) widget.Cell {
	i := a.index(c)
	var cell widget.Cell
	v, filled := a.value(i)
	if filled {
		cell.Value = a.scale.text(v)
	}
	switch hint := s.desk.hint; {
	case a.Givens[i] != 0:
		cell.Role = "given"
		return cell
	case s.showAnswer:
		cell.Role = "source"
		return cell
	case hint.Reason == exercise.Mistake && hint.Cell == i:
		cell.Role = "wrong"
	case hint.Reason != 0 && hint.Cell == i:
		cell.Role = "marked"
	}
	keypad, text := "none", s.entries[i]
	if s.desk.keypad {
		keypad = s.scale.keypad()
	}
	if s.desk.typing != i {
		text = msg.Minus(text)
	}
	cell.Content = ui.El("input").Attr("type", "text").Attr("id", entryID(i)).Attr("inputmode", keypad).Int("maxlength", maxEntry).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false").
		Label(a.cellName(i).String()).Value(text).Class("chosen", i == s.chosenCell()).Var("--wave", float64(c.Row+c.Col)).
		Flag("aria-invalid", !filled && text != "" && s.desk.typing != i).
		On("input", func(e ui.Event) { s.typeIn(i, e.Text()) }).
		On("keydown", func(e ui.Event) { s.keyInCell(i, e) }).
		On("focus", func(e ui.Event) {
			s.desk.chosen = i
			if s.desk.keypad || !touchScreen() { // with no keyboard, selection handles would only be in the way
				e.Element.Call("select")
			}
		}).
		On("blur", func(ui.Event) { s.desk.typing = noCell })
	return cell
}

func touchScreen() bool { return browser.Matches("(pointer: coarse)") }

// hintLayers draws a band along each line that the hint speaks of.
func (s *screen) hintLayers() (layers []*ui.Node) {
	for _, clue := range s.desk.hint.Clues {
		layers = append(layers, widget.Path("clue", []magic.Cell{clue.Line.Cell(s.n, 0), clue.Line.Cell(s.n, s.n-1)}))
	}
	return layers
}

// tray offers the numbers that the givens leave.
func (s *screen) tray(a *attempt) *ui.Node {
	missing, placed := s.scale.ascending(a.Givens), a.ranks()
	tray := ui.El("div.tray").Attr("role", "group").Label(msg.T("practice.tray")).Hook("tray").
		Var("--digits", float64(s.scale.digits)).
		On("mousedown", ui.Event.PreventDefault) // the cell keeps the focus, and a phone its keyboard
	for _, rank := range missing {
		button := widget.Button(widget.NoIcon, s.scale.shown(rank), func() { s.place(rank, s.chosenCell()) }).Attr("data-number", s.scale.plain(rank))
		if slices.Contains(placed, rank) {
			button.Class("used", true).Label(msg.T("practice.used", s.scale.shown(rank)))
		}
		tray.Add(button)
	}
	return tray
}

func (s *screen) solvePanel() []*ui.Node {
	more := widget.Fold(msg.T("practice.teacher"),
		widget.Switch(msg.T("practice.answer"), s.showAnswer, func(on bool) { s.showAnswer, s.desk.hint = on, exercise.Hint{} }).Hook("answer"),
		widget.CopyButton(widget.IconLink, msg.T("practice.pupil-link"), func() string { return page.Absolute(s.pupilHref()) }).Hook("pupil-link"),
		ui.El("p.note", ui.Text(msg.T("practice.pupil-link.note")+" "), ui.With("a", msg.T("practice.pupil-link.open")).Attr("href", s.pupilHref())),
		s.seedControl())
	return []*ui.Node{
		s.playControls(),
		ui.When(!s.pupil, s.kindControls()),
		widget.Row(
			widget.Button(widget.IconShuffle, msg.T("practice.new"), s.reseed).Hook("new"),
			widget.Switch(msg.T("practice.sums"), !s.hideSums, func(on bool) { s.hideSums = !on }).Hook("sums"),
		).Class("even", true),
		ui.When(!s.pupil, s.numberControls()),
		ui.When(!s.pupil, more),
	}
}

func (s *screen) pupilHref() string { return page.Href(page.Practice, s.forPupils().link()) }

func (s *screen) playControls() *ui.Node {
	a := s.attempt()
	// A button that is greyed out keeps the focus, and so must do nothing by itself.
	action := func(button func(widget.Icon, string, func()) *ui.Node, icon widget.Icon, label string, able bool, act func()) *ui.Node {
		if !able {
			act = func() {}
		}
		return widget.Unavailable(button(icon, label, act), !able)
	}
	small := widget.IconButton
	if s.pupil { // with no Hint beside them, these have room for words
		small = widget.Button
	}
	var main *ui.Node
	switch reason := s.desk.hint.Reason; {
	case a != nil && a.outcome() == solved:
		main = widget.Button(widget.IconForward, msg.T("practice.next"), s.reseed).Class("primary", true).Hook("next")
	case !s.pupil:
		label := msg.T("practice.hint")
		if reason == exercise.Mistake {
			label = msg.T("practice.hint.erase")
		} else if reason != 0 {
			label = msg.T("practice.hint.reveal")
		}
		main = action(widget.Button, widget.IconHint, label, a != nil, s.nudge).Class("primary", true).Hook("hint")
	}
	return ui.El("div.play.stack",
		widget.Row(
			main,
			action(small, widget.IconUndo, msg.T("undo"), len(s.desk.past) > 0, s.undo).Hook("undo"),
			action(small, iconErase, msg.T("practice.erase"), a != nil && s.entries[s.chosenCell()] != "", func() { s.erase(s.chosenCell()) }).Hook("erase"),
			action(widget.IconButton, iconKeyboard, msg.T("practice.keypad"), a != nil, s.toggleKeypad).Class("keypad", true).Bool("aria-pressed", s.desk.keypad).Hook("keypad"),
		),
		widget.Live(s.news(a)),
	)
}

func (s *screen) toggleKeypad() {
	s.desk.keypad = !s.desk.keypad
	// A phone raises its keyboard only for a focus made during the tap, before the next render.
	if input, ok := ui.Find("#" + entryID(s.chosenCell())); ok && s.desk.keypad {
		input.Set("inputMode", s.scale.keypad())
		input.Call("focus")
	}
}

// news returns the hint, or else how a full square stands.
func (s *screen) news(a *attempt) *ui.Node {
	if a == nil {
		return nil
	}
	if s.desk.hint.Reason != 0 {
		var sentences []*ui.Node
		for _, sentence := range a.explain(s.desk.hint) {
			sentences = append(sentences, ui.With("p", sentence))
		}
		return widget.Notice(widget.Neutral, sentences...).Hook("hint-text")
	}
	switch a.outcome() {
	case solved:
		return widget.Notice(widget.Good, ui.With("strong", msg.T("practice.solved")), ui.With("p", msg.T("practice.solved.why", s.scale.shownSum()))).
			Hook("verdict").Attr("data-verdict", string(magic.Magic))
	case wrongSums:
		return widget.Notice(widget.Caution, ui.With("p", msg.T("practice.wrong-sums", s.scale.shownSum()))).Hook("not-yet")
	case wrongNumbers:
		return widget.Notice(widget.Caution, ui.With("p", msg.T("practice.wrong-numbers")), ui.With("p", s.scale.rule())).Hook("not-yet")
	}
	return nil
}
