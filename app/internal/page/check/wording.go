package check

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func wordNote(n grid.Note) msg.Text {
	// The reader does not decode Chinese words in GBK, so those cannot be quoted.
	if n.Text == "" || strings.Contains(n.Text, "\ufffd") {
		return msg.New("check.note."+string(n.Kind), "")
	}
	return msg.New("check.note."+string(n.Kind), msg.New("check.quote", n.Text))
}

func wordProblem(e *grid.ReadError) msg.Text {
	at := widget.CellName(magic.Cell{Row: e.Row, Col: e.Col})
	switch e.Problem {
	case grid.NotNumber:
		if strings.ContainsAny(e.Text, "½⅓⅔¼¾⅛") {
			return msg.New("check.fraction-sign", at, e.Text)
		}
		return msg.New("form.not-number", at, e.Text)
	case grid.Overflow:
		return msg.New("form.too-long", at, e.Text)
	case grid.Ambiguous:
		return msg.New("check.ambiguous", at, e.Text)
	case grid.Elided:
		return msg.New("check.elided", at, e.Text)
	case grid.Ragged:
		return msg.New("check.ragged", e.Row+1, e.Got, e.Want, e.Text)
	case grid.NotSquare:
		if e.Want == 1 {
			return msg.New("sentences", msg.New("check.not-square", e.Got, e.Want), msg.New("check.separate"))
		}
		return msg.New("check.not-square", e.Got, e.Want)
	case grid.TooManyCells:
		return msg.New("check.too-many", grid.MaxReadOrder)
	case grid.TooManyBytes:
		return msg.New("check.too-long", grid.MaxReadBytes>>20)
	case grid.NotText:
		return msg.New("check.binary." + e.Text)
	}
	return msg.New("check.no-numbers")
}

func wordFault(f magic.Fault, name msg.Text) string {
	if off, under := strings.CutPrefix(f.Off.String(), "-"); under {
		return msg.T("check.under", name, f.Sum, msg.Number(off))
	}
	return msg.T("check.over", name, f.Sum, f.Off)
}

func wordMend(mend []magic.Change) string {
	a, b := mend[0], mend[len(mend)-1]
	if len(mend) == 1 {
		return msg.T("check.mend-change", a.From, a.To, a.Cell.Row+1, a.Cell.Col+1)
	}
	return msg.T("check.mend-swap", a.From, a.Cell.Row+1, a.Cell.Col+1, b.From, b.Cell.Row+1, b.Cell.Col+1)
}
