package widget

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// mostTerms is how many numbers an addition shows before it leaves out the middle.
const mostTerms = 12

// Terms writes so many numbers with plus signs between them, skipping any that term
// gives as "". Of a long run it asks only for the ends.
func Terms(count int, term func(i int) string) string { return Joined(" + ", count, term) }

// Joined is [Terms] with any sign.
func Joined(sign string, count int, term func(i int) string) string {
	var terms []string
	add := func(i int) {
		switch text := term(i); {
		case text == "":
		case len(terms) == 0:
			terms = append(terms, text)
		default:
			terms = append(terms, msg.Operand(text))
		}
	}
	if count > mostTerms {
		add(0)
		add(1)
		terms = append(terms, "…")
		add(count - 1)
	} else {
		for i := range count {
			add(i)
		}
	}
	return strings.Join(terms, sign)
}

// Addition writes the sum of some cells, or of their squares, as in "16 + 1 = 17".
// A total too large to hold is left out.
func Addition(s grid.Square, cells []magic.Cell, squared bool) string {
	notation := form.NotationFor(s.Den())
	terms := Terms(len(cells), func(i int) string {
		term := msg.Number(explain.Value(s, cells[i]))
		switch {
		case !squared:
			return term
		case strings.ContainsAny(term, "−/"):
			return "(" + term + ")²"
		}
		return term + "²"
	})
	total := grid.Int(0)
	for _, c := range cells {
		v, _ := s.At(c.Row, c.Col)
		fits := true
		if squared {
			v, fits = v.Mul(v)
		}
		if fits {
			total, fits = total.Add(v)
		}
		if !fits {
			return terms
		}
	}
	return terms + " = " + msg.Number(notation.Write(total).String())
}
