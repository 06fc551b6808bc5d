package practice

import (
	"errors"
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// fields holds what is typed in the settings, good or bad.
type fields struct {
	start, inc, sum, seed, title widget.Field
	date                         string
	// typingNumbers moves the error next to those fields, where a phone shows it.
	typingNumbers bool
}

// show writes the state into the fields for numbers, except the one being typed in.
func (f *fields) show(s *screen, except *widget.Field) {
	set := func(field *widget.Field, text string) {
		if field != except {
			field.Set(text)
		}
	}
	start, inc, sum := s.scale.First, s.scale.Step, s.scale.sum
	switch asked := s.numbers; {
	case s.unscaled.Empty():
	case asked.bySum:
		inc, sum = asked.inc, asked.sum
	default:
		start, inc = asked.start, asked.inc
	}
	set(&f.start, s.numbers.text(start))
	set(&f.inc, s.numbers.text(inc))
	set(&f.sum, s.numbers.text(sum))
	set(&f.seed, strconv.FormatInt(s.seed, 10))
}

// worded returns options whose labels are the messages with a prefix.
func worded(prefix string, values []string) (options []widget.Option) {
	for _, value := range values {
		options = append(options, widget.Option{Value: value, Label: msg.T(prefix + value)})
	}
	return options
}

func dimensions(rows, columns int) string { return strconv.Itoa(rows) + "×" + strconv.Itoa(columns) }

// kindControls chooses the order and the level.
func (s *screen) kindControls() *ui.Node {
	var orders []widget.Option
	for n := exercise.MinOrder; n <= exercise.MaxOrder; n++ {
		orders = append(orders, widget.Option{Value: strconv.Itoa(n), Label: dimensions(n, n)})
	}
	return ui.El("div.stack.kind",
		widget.Segments(msg.T("order"), orders, strconv.Itoa(s.n), func(n string) {
			s.choose(func() {
				s.n, _ = strconv.Atoi(n)
				s.problem = s.settleLevel()
			})
		}).Hook("order"),
		widget.Segments(msg.T("practice.level"), worded("practice.level.", levels), levels[s.level], func(level string) {
			s.choose(func() {
				if s.level = exercise.Level(slices.Index(levels, level)); s.level == exercise.Hard {
					s.n = max(s.n, exercise.MinHardOrder)
				}
			})
		}).Hook("level"),
		ui.With("p.note", msg.T("practice.about."+levels[s.level])),
	)
}

// numberControls chooses the numbers. The first value and the sum follow each other.
func (s *screen) numberControls() *ui.Node {
	field := func(f *widget.Field, name, hook string, ask func(v grid.Number) request) *ui.Node {
		label := msg.New("numbers." + name)
		return widget.Labelled(label.String(), f.View(func(text string) {
			v, problem := form.Number(label, text)
			fractions := s.numbers.notation.Fractions
			if s.problem = problem; problem.Empty() {
				s.change(func() {
					s.numbers = ask(v)
					// The latest number that is not whole decides between fractions and decimals.
					s.numbers.notation.Fractions = form.IsFraction(text) || v.Den() == 1 && fractions
				})
				s.fields.show(s, f)
			}
			s.fields.typingNumbers = true
		}).Hook(hook))
	}
	shown := func(f *widget.Field, otherwise grid.Number) grid.Number {
		if v, problem := form.Number(msg.Text{}, f.Text); problem.Empty() {
			return v
		}
		return otherwise
	}
	f := &s.fields
	return widget.Fold(msg.T("practice.numbers"),
		widget.Row(
			field(&f.start, "start", "start", func(v grid.Number) request { return request{start: v, inc: shown(&f.inc, s.scale.Step)} }),
			field(&f.inc, "inc", "inc", func(v grid.Number) request { return request{start: shown(&f.start, s.scale.First), inc: v} }),
			field(&f.sum, "sum", "magic-sum", func(v grid.Number) request { return s.numbers.withSum(v) }),
		),
		ui.When(f.typingNumbers, widget.Error(s.firstProblem())),
		ui.When(f.typingNumbers, s.waysOut()),
		ui.With("p.note", msg.T("practice.numbers.note")),
	)
}

// waysOut offers what can be had in place of a sum that whole numbers cannot make.
func (s *screen) waysOut() *ui.Node {
	var unreachable *magic.UnreachableSumError
	if _, err := s.numbers.exactScale(s.n); !errors.As(err, &unreachable) {
		return nil
	}
	offer := func(label string, r request) *ui.Node {
		return widget.Button(widget.NoIcon, label, func() {
			s.choose(func() { s.numbers = r })
			ui.Focus("details[open] [data-testid=magic-sum]")
		}).Hook("way-out")
	}
	return widget.Row(
		offer(msg.T("numbers.use", unreachable.Below), s.numbers.withSum(unreachable.Below)),
		offer(msg.T("numbers.use", unreachable.Above), s.numbers.withSum(unreachable.Above)),
		offer(msg.T("numbers.fractions"), request{start: unreachable.Exact.First, inc: unreachable.Exact.Step}),
	).Class("even", true)
}

func (s *screen) seedControl() *ui.Node {
	label := msg.New("practice.seed")
	return ui.El("div.field",
		widget.Labelled(label.String(), s.fields.seed.View(func(text string) {
			s.change(func() {
				var seed int64
				if seed, s.problem = form.Whole(label, text, 0, maxSeed); s.problem.Empty() {
					s.seed = seed
				}
			})
		}).Attr("inputmode", "numeric").Hook("seed")),
		ui.With("p.note", msg.T("practice.seed.note")))
}

// countControl chooses a number from 1 up.
func (s *screen) countControl(name string, count *int, most int) *ui.Node {
	var options []widget.Option
	for i := 1; i <= most; i++ {
		options = append(options, widget.Option{Value: strconv.Itoa(i), Label: strconv.Itoa(i)})
	}
	return widget.Labelled(msg.T("practice."+name), widget.Select(options, strconv.Itoa(*count), func(value string) {
		s.choose(func() { *count, _ = strconv.Atoi(value) })
	}).Hook(name))
}
