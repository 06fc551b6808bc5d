package lessons

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Every 3×3 magic square is c in each cell, plus a times one pattern of −1, 0 and 1, plus b times
// another. The patterns are the two digits, in base 3, of the Siamese square's numbers.

func patterns(rank int) (ofA, ofB int) { return (rank-1)/3 - 1, (rank-1)%3 - 1 }

// dials choose one square of that family. They hold its sum, as c is a third of that.
type dials struct{ a, b, sum int }

// The dials' limits.
const (
	mostStep   = 10 // of a and b, either way
	mostCentre = 30 // on its slider
	mostSum    = 9999
)

func (d dials) value(rank int) grid.Number {
	ofA, ofB := patterns(rank)
	return plus(grid.Fraction(int64(d.sum), 3), whole(ofA*d.a+ofB*d.b))
}

// overruledBy takes a panel's own family=A,B,SUM, if it has one.
func (d dials) overruledBy(p panel) dials {
	if own := numbersIn(p.Get("family")); len(own) == 3 {
		return dials{own[0], own[1], own[2]}
	}
	return d
}

func (s *slide) dialsPanel() panel {
	if i := slices.IndexFunc(s.panels, func(p panel) bool { return p.kind == "dials" }); i >= 0 {
		return s.panels[i]
	}
	return panel{}
}

func (s *slide) presetDials() dials { return dials{}.overruledBy(s.dialsPanel()) }

// readFrom takes from a link only the dials that a slide offers.
func (d dials) readFrom(link *page.Link, s *slide) dials {
	p := s.dialsPanel()
	read := func(offered bool, name string, value *int, most int64) {
		if offered {
			*value = int(link.Whole(name, int64(*value), -most, most))
		}
	}
	read(p.Has("a"), "a", &d.a, mostStep)
	read(p.Has("b"), "b", &d.b, mostStep)
	read(p.Has("c") || p.Has("sum"), "sum", &d.sum, mostSum)
	return d
}

func (d dials) addTo(values url.Values, preset dials) {
	for name, pair := range map[string][2]int{"a": {d.a, preset.a}, "b": {d.b, preset.b}, "sum": {d.sum, preset.sum}} {
		if pair[0] != pair[1] {
			values.Set(name, strconv.Itoa(pair[0]))
		}
	}
}

func (m *model) sumField() widget.Field {
	return widget.Field{
		Value: func() string { return strconv.Itoa(m.dials.sum) },
		Apply: func(text string) msg.Text {
			sum, problem := form.Whole(msg.New("numbers.sum"), text, -mostSum, mostSum)
			if problem.Empty() {
				m.dials.sum = int(sum)
			}
			return problem
		},
		Step: func(by int) { m.sum.Enter(strconv.Itoa(min(max(m.dials.sum+by, -mostSum), mostSum))) },
	}
}

func (f *figure) dialsView(index int) *ui.Node {
	p, m := f.panels[index], f.live
	slider := func(name string, value grid.Number, most int, set func(int)) *ui.Node {
		input := ui.El("input").Attr("type", "range").Int("min", -most).Int("max", most).Value(strconv.FormatInt(value.Num()/value.Den(), 10)).Hook("dial-"+name).
			On("input", func(e ui.Event) {
				chosen, _ := strconv.Atoi(e.Text) // a slider holds a number
				set(chosen)
			})
		return ui.When(p.Has(name), ui.El("label", ui.El("span", ui.With("i", name), ui.Text(" = "+msg.Numeral(value.String()))), input))
	}
	var sum *ui.Node
	if p.Has("sum") {
		sum = ui.El("div.field", ui.With("label", msg.T("numbers.sum")).Attr("for", "dial-sum"), widget.Stepper(
			widget.IconButton(widget.IconMinus, msg.T("lessons.less"), func() { m.sum.Step(-1) }),
			m.sum.View().Attr("id", "dial-sum").Hook("dial-sum"),
			widget.IconButton(widget.IconPlus, msg.T("lessons.more"), func() { m.sum.Step(1) }),
		), widget.Error(m.sum.Problem()))
	}
	return ui.El("div.dials", sum,
		slider("a", whole(f.dials.a), mostStep, func(a int) { m.dials.a = a }),
		slider("b", whole(f.dials.b), mostStep, func(b int) { m.dials.b = b }),
		slider("c", grid.Fraction(int64(f.dials.sum), 3), mostCentre, func(c int) { m.dials.sum = 3 * c }),
	)
}

// lettersLayer writes each cell of the family in those of a, b and c that are given.
func (t *table) lettersLayer(letters string) *ui.Node {
	if letters == "" {
		return nil
	}
	layer := ui.El("g")
	for _, c := range t.cells() {
		layer.Add(widget.LayerText("formula", complex(float64(c.Col)+0.5, float64(c.Row)+0.81), 0.15, t.formula(c, letters)))
	}
	return layer
}

func (t *table) formula(c magic.Cell, letters string) string {
	term := func(letter string, sign int) string {
		if sign == 0 || !strings.Contains(letters, letter) {
			return ""
		}
		return map[int]string{-1: " − ", 1: " + "}[sign] + letter
	}
	ofA, ofB := patterns(int(t.built.Rank(c.Row, c.Col)))
	return "c" + term("a", ofA) + term("b", ofB)
}
