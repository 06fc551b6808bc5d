package check

import (
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
)

// broadOrder is where the grid takes the stage's whole width, and scrolls.
const broadOrder = 19

// A stage is the square and the tools below it.
type stage struct {
	m     *model
	order widget.Field
	// uncut is the sheet before it was made smaller. While resized is on the stage,
	// growing brings back what was cut off.
	uncut   sheet
	resized *subject
}

func newStage(m *model) *stage {
	g := &stage{m: m}
	g.order = widget.Field{Value: func() string { return strconv.Itoa(m.report.Order) }, Apply: g.typeOrder, Step: g.stepOrder}
	return g
}

func (g *stage) typeOrder(text string) msg.Text {
	n, problem := form.Whole(msg.New("order"), text, 1, maxSheetOrder)
	if problem.Empty() && int(n) != g.m.sheet.order {
		g.resize(int(n))
	}
	return problem
}

func (g *stage) stepOrder(by int) {
	if n := g.m.sheet.order + by; n >= 1 && n <= maxSheetOrder {
		g.order.Enter(strconv.Itoa(n))
	}
}

func (g *stage) resize(n int) {
	if g.resized != g.m.subject || g.uncut.order < g.m.sheet.order {
		g.uncut = g.m.sheet
	}
	g.m.replace(g.uncut.resized(n))
	g.resized = g.m.subject
}

// problem picks the one problem that is shown, the latest thing handed in first.
func (g *stage) problem() msg.Text {
	m := g.m
	switch {
	case m.source.pending():
		return m.source.problem()
	case m.origin.unsettled():
		return msg.First(m.origin.chosen().Problem, wordQuestion(m.origin.readings()))
	case m.large != nil:
		return msg.Text{}
	case m.editor.Excuses(slices.Index(m.bad, true)):
		return g.order.Problem()
	}
	return msg.First(g.order.Problem(), m.problem)
}

// blocked reports whether a file would silently lack a cell, or hold a square from before.
func (g *stage) blocked() bool { return !g.m.judged() || !g.m.problem.Empty() || !g.problem().Empty() }

func (g *stage) export() widget.Export {
	m, large := g.m, g.m.large
	x := widget.Export{Name: m.shown().fileName(), Blocked: g.blocked(), Figure: m.figure}
	if large == nil {
		x.Square, x.Risks = m.shown().square, grid.SpreadsheetRisks(m.shown().square)
		return x
	}
	x.Square, x.Risks, x.Snapshot = large, large.risks(), m.canvas.Snapshot
	x.Figure = func() widget.Square { return widget.Figure(mended(large, nil), msg.T("check.picture", large.N), nil) }
	x.SaveLarge = func(name string, style grid.Style) {
		request := large.request()
		request.Style = style
		widget.Download(name, writeJob, request)
	}
	return x
}

func (g *stage) subject() *ui.Node {
	m := g.m
	var editor, chart *ui.Node
	if m.large == nil {
		editor = m.editor.View(m.editing())
	} else {
		chart = m.canvas.View(m.picture())
	}
	// It lies in the grid's top margin, so that nothing moves when it goes.
	invited := m.large == nil && m.sheet.order < broadOrder && m.sheet.empty() && m.judged() && m.finish.asked == forNothing && !page.Presenting
	invitation := ui.When(invited, ui.With("p.invitation", msg.T("check.invitation")).Hook("invitation"))
	return ui.El("div.subject", invitation, editor, chart).Class("stale", !m.judged()).Class("broad", m.sheet.order >= broadOrder && !page.Presenting)
}

func (g *stage) view(export widget.Export) *ui.Node {
	m := g.m
	var readout, tools *ui.Node
	if m.large != nil {
		readout = ui.With("p.note.readout", m.readout()).Attr("role", "status")
	}
	if !m.playing() {
		tools = g.tools(export)
	}
	return ui.El("section", g.subject(), readout, m.playerView(), tools).Class("touring", m.playing()).Class("charted", m.large != nil)
}

func (g *stage) tools(export widget.Export) *ui.Node {
	m := g.m
	step := func(icon widget.Icon, key string, by int) *ui.Node {
		n := m.sheet.order + by
		return widget.Unavailable(widget.IconButton(icon, msg.T("check."+key), func() { g.stepOrder(by) }), n < 1 || n > maxSheetOrder).Hook(key)
	}
	order := g.order.View().Label(msg.T("order")).Attr("title", msg.T("order")).Attr("inputmode", "numeric").Hook("order")
	return ui.El("div.row.toolbar",
		ui.When(m.large == nil, widget.Stepper(step(widget.IconMinus, "smaller", -1), order, step(widget.IconPlus, "larger", 1))),
		widget.Unavailable(widget.IconButton(widget.IconUndo, msg.T("undo"), m.undo), len(m.past) == 0).Hook("undo"),
		widget.Button(widget.NoIcon, msg.T("check.clear"), func() {
			page.Checkpoint()
			g.order.Drop()
			m.replace(m.cleared())
			m.origin, m.rules = origin{}, rules{}
			m.rulesForm.drop()
		}).Hook("clear"),
		export.DownloadButton(),
	)
}
