package check

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

func (m *model) touring() bool { return m.tour.property != "" && m.judged() }

func (m *model) tourTrack() widget.Track {
	return widget.Track{Step: int64(m.tour.step), Last: int64(m.tour.last(m.sheet.order)), Seek: func(step int64) { m.tour.step = int(step) }}
}

// startTour shows a property, or for "" none.
func (m *model) startTour(p magic.Property) {
	m.player.Pause()
	m.tour = tour{property: p}
}

func (m *model) endTour() {
	page.Focus(ui.Hooked("show-" + string(m.tour.property)))
	m.startTour("")
}

func (m *model) tourView() *ui.Node {
	if !m.touring() {
		return nil
	}
	return ui.El("div.tour",
		widget.Caption(m.tour.caption(m.square, m.report.Has(m.tour.property))),
		m.player.View(),
		widget.IconButton(widget.IconCross, msg.T("close"), m.endTour).Hook("end-tour"),
	)
}

func (m *model) propertiesView() *ui.Node {
	if !m.judged() || m.report.Blanks > 0 {
		return nil
	}
	return ui.Component(properties{m, m.report.Order, m.report.Properties, m.tour.property})
}

// properties is the props of the list of what holds, with what does not folded away.
type properties struct {
	Model   *model
	Order   int
	Held    []magic.Property
	Showing magic.Property
}

func (l properties) View() *ui.Node {
	held, others := ui.El("ul").Hook("held"), ui.El("ul").Hook("lacking")
	for _, p := range magic.Properties() {
		if slices.Contains(l.Held, p) {
			held.Add(l.item(p, widget.IconTick))
		} else if p.Applies(l.Order) {
			others.Add(l.item(p, widget.IconCross))
		}
	}
	return ui.El("div.properties", ui.When(len(l.Held) > 0, ui.With("h2", msg.T("check.properties"))), held,
		widget.Fold(msg.T("check.lacking"), others))
}

func (l properties) item(p magic.Property, mark widget.Icon) *ui.Node {
	show := widget.Button(widget.NoIcon, msg.T("check.show"), func() {
		if l.Showing == p {
			l.Model.startTour("")
		} else {
			l.Model.startTour(p)
			page.Reveal(".check .stage")
		}
	}).Bool("aria-pressed", l.Showing == p).Label(msg.T("check.show-named", explain.Name(p))).Hook("show-" + string(p))
	return ui.El("li", mark.View(),
		ui.El("div", ui.With("strong", explain.Name(p)), ui.With("p.note", explain.Meaning(p, l.Order))),
		ui.When(l.Order <= maxSheetOrder, show))
}
