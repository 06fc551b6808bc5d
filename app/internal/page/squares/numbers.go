package squares

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

const (
	iconMirror     widget.Icon = "M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z"
	iconComplement widget.Icon = "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4"
)

// typedNumbers reads the first value and the increment, as either may have been mended.
func (p *screen) typedNumbers(typing *widget.Field) {
	r := p.scene.recipe
	first, problem := form.Number(msg.New("numbers.start"), p.start.Text)
	step, stepProblem := form.Number(msg.New("numbers.inc"), p.inc.Text)
	if problem.Empty() {
		problem = stepProblem
	}
	if r.Numbers = (magic.Progression{First: first, Step: step}); p.accept(atNumbers, problem) {
		p.cook(atNumbers, r, typing)
	}
}

func (p *screen) typedSum(text string) {
	if sum, problem := form.Number(msg.New("numbers.sum"), text); p.accept(atNumbers, problem) {
		p.aimFor(sum, &p.sum)
	}
}

func (p *screen) aimFor(sum grid.Number, typing *widget.Field) {
	r := p.scene.recipe
	numbers, err := magic.ForSum(r.Order, sum, r.Numbers.Step)
	if unreachable, ok := errors.AsType[*magic.UnreachableSumError](err); ok {
		p.complain(atNumbers, msg.New("numbers.unreachable", r.Order, sum, unreachable.Below, unreachable.Above))
		p.nearest = unreachable
	} else if r.Numbers = numbers; p.accept(atNumbers, numbersProblem(err, r.Order)) {
		p.cook(atNumbers, r, typing)
	}
}

// offers lets the user take a sum that whole numbers reach, or give up whole numbers.
func (p *screen) offers() *ui.Node {
	nearest, r := p.nearest, p.scene.recipe
	if nearest == nil {
		return nil
	}
	row := ui.El("div.row.even")
	for _, sum := range []grid.Number{nearest.Below, nearest.Above} {
		row.Add(widget.Button(widget.NoIcon, msg.T("numbers.use", sum), func() { p.aimFor(sum, nil) }).Hook("nearest"))
	}
	r.Numbers = nearest.Exact
	return row.Add(widget.Button(widget.NoIcon, msg.T("numbers.fractions"), func() { p.cook(atNumbers, r, nil) }).Hook("fractions"))
}

func (p *screen) numbersFold() *ui.Node {
	r := p.scene.recipe
	turned, mirrored, complemented := r, r, r
	turned.Symmetry, mirrored.Symmetry = r.Symmetry.Then(magic.QuarterTurn), r.Symmetry.Then(magic.Mirror)
	complemented.Complement = !r.Complement
	plain := recipe{Order: r.Order, Method: r.Method, Numbers: magic.Natural()}
	button := func(icon widget.Icon, name string, next recipe) *ui.Node {
		return widget.Button(icon, msg.T("numbers."+name), func() { p.cook(atNumbers, next, nil) }).Hook(name)
	}
	return widget.Fold(msg.T("numbers.title"),
		widget.Row(
			widget.Labelled(msg.T("numbers.start"), p.start.View(func(string) { p.typedNumbers(&p.start) }).Hook("start")),
			widget.Labelled(msg.T("numbers.inc"), p.inc.View(func(string) { p.typedNumbers(&p.inc) }).Hook("inc")),
			widget.Labelled(msg.T("numbers.sum"), p.sum.View(p.typedSum).Hook("target-sum")),
		),
		p.errorAt(atNumbers), p.offers(),
		ui.El("div.pairs",
			button(widget.IconRight, "rotate", turned),
			button(iconMirror, "reflect", mirrored),
			button(iconComplement, "complement", complemented).Bool("aria-pressed", r.Complement),
			widget.Unavailable(button(widget.IconUndo, "reset", plain), r == plain),
		),
		ui.With("p.note", msg.T("numbers.note")),
	)
}
