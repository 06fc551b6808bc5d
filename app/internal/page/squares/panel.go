package squares

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (p *screen) panel() *ui.Node {
	s := p.scene
	var methods []widget.Option
	for _, method := range magic.Methods(s.Order) {
		methods = append(methods, widget.Option{Value: string(method), Label: msg.T("method." + string(method))})
	}
	return ui.El("div.stack",
		ui.With("h1", msg.T("title.squares")),
		p.orderField(),
		p.errorAt(atOrder),
		widget.Labelled(msg.T("squares.method"), widget.Select(methods, string(s.Method), func(method string) {
			r := s.recipe
			r.Method = magic.Method(method)
			p.choose(r.Method)
			p.cook(atOrder, r, nil)
		}).Hook("method")),
		ui.El("dl.facts",
			widget.Fact(msg.T("squares.constant"), p.fact(s.constant().String())).Hook("constant"),
			widget.Fact(msg.T("squares.total"), p.fact(total(s.square, s.notation))).Hook("total")),
		p.checker.view(s),
		ui.El("div.row.even", p.downloadButton(), widget.Button(iconPresent, msg.T("class.present"), func() { p.present(true) }).Hook("present")),
		ui.When(p.writing.Active(), widget.Progress(msg.T("squares.writing"), p.writing.Progress(), p.writing.Cancel).Hook("writing")),
		p.errorAt(atDownload),
		widget.Fold(msg.T("why.title"), ui.With("p", s.why()).Hook("why"), ui.With("p.note", msg.T("why.constant"))),
		p.classFold(), p.layersFold(), p.numbersFold(), ui.When(s.Order >= leastFindOrder, p.findFold()), p.exportFold(),
	)
}

// fact shows the constant or the total, either of which gives the other away.
func (p *screen) fact(number string) string {
	if p.scene.hidden.has(theConstant) {
		return "?"
	}
	return msg.Number(number)
}

func (p *screen) typedOrder(text string) {
	if n, problem := readOrder(msg.New("order"), text); p.accept(atOrder, problem) {
		p.cook(atOrder, p.scene.withOrder(n, p.chosen...), &p.order)
	}
}

func (p *screen) stepOrder(by int) {
	n := p.scene.Order + by
	if n == 2 {
		n += by
	}
	if n >= 1 && n <= magic.MaxOrder {
		p.cook(atOrder, p.scene.withOrder(n, p.chosen...), nil)
	}
}

func (p *screen) orderField() *ui.Node {
	n, class := p.scene.Order, string(magic.ClassOf(p.scene.Order))
	refused := p.problem.at == atOrder && !p.badLink
	field := p.order.View(p.typedOrder).Attr("id", "order").Attr("inputmode", "numeric").Attr("aria-describedby", "class").
		Flag("aria-invalid", refused).Hook("order")
	stepper := ui.El("div.stepper",
		widget.Unavailable(widget.IconButton(widget.IconMinus, msg.T("squares.smaller"), func() { p.stepOrder(-1) }), n == 1).Hook("order-down"),
		field,
		widget.Unavailable(widget.IconButton(widget.IconPlus, msg.T("squares.larger"), func() { p.stepOrder(1) }), n == magic.MaxOrder).Hook("order-up"),
	).On("keyup", func(e ui.Event) {
		if _, typing := e.Within("input"); typing && e.Key() == "ArrowUp" {
			p.stepOrder(1)
		} else if typing && e.Key() == "ArrowDown" {
			p.stepOrder(-1)
		}
	})
	return ui.El("div.field",
		ui.With("label.label", msg.T("squares.order")).Attr("for", "order"),
		stepper,
		ui.With("p.note", msg.T("class."+class+".note", n)).Attr("id", "class").Flag("hidden", refused).Hook("class"),
	)
}

func (p *screen) layersFold() *ui.Node {
	s := p.scene
	var switches []*ui.Node
	for _, layer := range allLayers {
		// A canvas is always coloured by value, as nothing else would show.
		needed := layer != layerValue || s.inTable()
		switches = append(switches, ui.When(needed, widget.Switch(msg.T("layer."+layer), s.layers.has(layer), func(on bool) {
			next := s.state
			next.layers = next.layers.with(layer, on)
			p.show(next)
		}).Hook("layer-"+layer)))
	}
	return widget.Fold(msg.T("layer.title"), append(switches,
		ui.With("p.note", msg.T("layer.note", s.pairSum())),
		ui.When(s.Order > mostLineOrder, ui.With("p.note", msg.T("layer.limit", mostLineOrder))),
	)...)
}
