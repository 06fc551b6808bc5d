package practice

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (d *desk) stage() *ui.Node {
	m := d.m
	task := ui.El("p.task", ui.With("span", msg.T("practice.task")), ui.With("strong", m.scale.shownSum()),
		ui.When(m.level != exercise.Easy, ui.With("span.note", m.scale.rule()))).Hook("task")
	desk := ui.El("div.desk", task).Class("easy", m.level == exercise.Easy)
	a := m.attempt()
	if a == nil {
		empty := widget.Square{
			Order: m.n, Label: msg.T("practice.square", m.n), Digits: m.scale.digits,
			Cell: func(magic.Cell) widget.Cell { return widget.Cell{} }, Sum: func(magic.Line) widget.Sum { return widget.Sum{} },
		}
		return desk.Add(ui.El("div.subject", empty.View()).Bool("aria-busy", true), ui.El("div.tile-tray"))
	}
	done := a.outcome() == solved && !m.showAnswer
	if m.showAnswer {
		a = a.answered()
	}
	return desk.Add(d.withTray(a, ui.El("div.subject", m.editor.View(d.editing(a))).Class("solved", done)))
}

func (d *desk) editing(a *attempt) widget.Editing {
	keypad := "none"
	if d.keypad {
		keypad = a.scale.keypad()
	}
	return widget.Editing{
		Square: d.figure(a), Texts: a.entries[:len(a.Givens)], Keypad: keypad, MaxLength: maxEntry, MarkChosen: true, Undo: d.undo,
		Fixed:      func(cell int) bool { return a.Givens[cell] != 0 || d.m.showAnswer },
		Unreadable: a.isUnreadable,
		Write:      func(texts []string, continued bool) { d.write(entriesOf(texts), continued) },
	}
}

func (d *desk) figure(a *attempt) widget.Square {
	m, hint := d.m, d.hint().Value
	square := widget.Square{Order: m.n, Label: msg.T("practice.square", m.n), Digits: m.scale.digits, Main: true}
	square.Cell = func(c magic.Cell) widget.Cell {
		i := a.index(c)
		var cell widget.Cell
		if v, filled := a.value(i); filled {
			cell.Value = a.scale.text(v)
		}
		switch {
		case a.Givens[i] != 0:
			cell.Role = "given"
		case m.showAnswer:
			cell.Role = "source"
		case hint.Reason == exercise.Mistake && hint.Cell == i:
			cell.Role = "wrong"
		case hint.Reason != 0 && hint.Cell == i:
			cell.Role = "marked"
		}
		return cell
	}
	square.Sum = a.margin
	if m.hideSums && m.attempt().outcome() != solved {
		square.Sum = func(magic.Line) widget.Sum { return widget.Sum{} }
	}
	for _, clue := range hint.Clues {
		square.Layers = append(square.Layers, widget.Band("clue", m.n, clue.Line))
	}
	return square
}

func (a *attempt) margin(l magic.Line) widget.Sum {
	sum, count := a.lineSum(l)
	return widget.RunningSum(a.scale.text(sum), count, a.Order, sum == a.scale.sum)
}
