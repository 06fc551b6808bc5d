// Package practice is the page of exercises: a puzzle to fill in, tiles to build with,
// worksheets to print, and birthday squares.
package practice

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/page/practice/building"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
)

// A model is what the parts of the page share: the state, and what follows from it.
type model struct {
	state
	// scale is the numbers in use, and unscaled why they are not those asked for.
	scale    scale
	unscaled error
	dealing  worker.Query[request, batch]
	past     page.Past[task]
	editor   widget.Editor
	// totalField is where the pupil writes a sum that is to be found.
	totalField widget.Field
}

// set takes a state as it is.
func (m *model) set(s state) {
	if s.puzzle != m.puzzle {
		m.editor = widget.Editor{}
		m.totalField.Drop()
	}
	m.state = s
	m.scale, m.unscaled = s.numbers.scale(s.n)
}

// change applies a change of settings. Entries belong to one puzzle with one set of
// numbers, so they stay behind, where Undo and Back find them.
func (m *model) change(edit func(*state)) {
	next := m.state
	edit(&next)
	next = next.changedFrom(m.state)
	if next.entries != m.entries {
		m.past.Push(m.task)
	}
	if next.entries != m.entries || next.seed != m.seed || next.view != m.view {
		page.Checkpoint()
	}
	m.set(next)
}

// dealt returns the puzzles for the settings, as far as they are made.
func (m *model) dealt() worker.Answer[batch] { return m.dealing.For(m.request()) }

// dealProblem says why there are no puzzles.
func (m *model) dealProblem() msg.Text {
	return msg.First(m.dealt().Value.Problem, widget.Failure(m.dealt().Err))
}

type screen struct {
	model    model
	settings *settings
	desk     desk
	builder  *building.Builder
	printer  printer
	birthday *birthdayCard
	// sheetsAside is whether a show has put a puzzle in place of the worksheets.
	sheetsAside bool
}

// New returns the page.
func New() page.Page {
	p := &screen{builder: building.New()}
	m := &p.model
	m.set(defaults())
	p.settings, p.birthday = newSettings(m), newBirthdayCard(m)
	p.desk = desk{m: m, settings: p.settings}
	m.totalField = widget.Field{Value: func() string { return msg.Decimals(m.entries.total) }, Apply: p.desk.typeTotal}
	p.printer = printer{m: m, settings: p.settings}
	page.OnLeave(browser.BeforePrint(p.printer.paper.finish))
	return p
}

func (p *screen) Open(l *page.Link) {
	if l.Get("view") == viewBuild {
		p.builder.Open(l)
		p.model.view, p.model.pupil = viewBuild, l.Flag("pupil")
		return
	}
	p.model.set(readState(l))
	p.model.past = nil
	p.settings.drop()
	p.birthday.date.Drop()
}

func (p *screen) Link() url.Values {
	if p.model.view == viewBuild {
		return buildLink(p.builder.Link(), p.model.pupil)
	}
	return p.model.link()
}

func buildLink(values url.Values, pupil bool) url.Values {
	values.Set("view", viewBuild)
	if pupil {
		values.Set("pupil", "1")
	}
	return values
}

func (p *screen) buildForPupils() url.Values { return buildLink(p.builder.ForPupils(), true) }

func (p *screen) ForPupils() (url.Values, msg.Text) {
	switch p.model.view {
	case viewBirthday:
		return nil, msg.Text{}
	case viewBuild:
		return p.buildForPupils(), msg.New("build.pupil-link.note")
	case viewSolve:
		return p.model.forPupils().link(), msg.New("practice.pupil-link.note")
	}
	return p.model.forPupils().link(), msg.New("practice.pupil-link.sheets")
}

func (p *screen) Work() {
	m := &p.model
	p.setSheetsAside()
	if m.view == viewBirthday || m.view == viewBuild {
		m.dealing.Drop()
	} else {
		m.dealing.Want(dealJob, m.request())
	}
	p.desk.work()
	p.builder.Work(m.view == viewBuild)
	p.birthday.work()
}

func (p *screen) Key(e ui.Event) bool {
	if p.model.view == viewBuild {
		return p.builder.Key(e)
	}
	return p.desk.key(e)
}

func (p *screen) View() *ui.Node {
	m := &p.model
	// Each view has slots of its own, so that none inherits another's elements.
	stages := make([]*ui.Node, 4)
	panel := ui.El("section", ui.With("h1", msg.T("title.practice")), ui.When(!m.pupil, p.settings.tabs()))
	var unprintable msg.Text
	switch m.view {
	case viewSolve:
		stages[0] = p.desk.stage()
		panel.Add(p.settings.unscaledView(), widget.Error(p.desk.problem())).Add(p.desk.panel()...)
	case viewBuild:
		stages[3] = p.builder.Stage()
		panel.Add(p.builder.Panel(m.pupil, p.buildForPupils)...)
	case viewBirthday:
		stages[1], unprintable = p.birthday.stage(), p.birthday.obstacle()
		panel.Add(p.printer.kindView()).Add(p.birthday.panel()...)
	default:
		stages[2], unprintable = p.printer.stage(), p.printer.obstacle()
		panel.Add(p.printer.kindView(), p.settings.unscaledView(), widget.Error(m.dealProblem())).Add(p.printer.panel()...)
	}
	// The browser's own Print cannot be turned off, so the paper says why it has no sheets.
	excuse := ui.When(!unprintable.Empty(), ui.With("p.excuse", msg.T("practice.unprintable", unprintable)).Hook("unprintable"))
	return ui.El("div.practice", widget.Workbench(ui.El("section", stages...), panel), excuse).Class("unprintable", excuse != nil)
}
