// Package check is the page that reads a square, however it was typed or saved,
// explains what is right and wrong with it, and completes it if it has blanks.
package check

import (
	"net/url"
	"slices"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

// A model is what the parts of the page share: the state, its past, and the text
// or file that is on its way to replace it.
type model struct {
	state
	past      page.Past[snapshot]
	source    source
	rulesForm rulesForm
	completer completer
	// arranged is the list that "Arrange these" last made a rule of. It is not for the next square handed in.
	arranged form.List
	editor   widget.Editor
	player   widget.Player
	canvas   canvas.Map
	pointer  widget.Pointer
}

// A snapshot is what Undo brings back.
type snapshot struct {
	*subject
	origin origin
	rules  rules
	// draft is text in the box that had not been accepted.
	draft string
}

// show puts a square on the stage, and drops whatever was about the last one.
func (m *model) show(next *subject, from origin) {
	m.state = state{subject: next, origin: from, rules: m.rules, held: m.held}
	m.source.forget()
	m.player.Pause()
}

// remember lets Undo bring the present square back. It keeps only one that is large.
func (m *model) remember() {
	m.editor.StopTyping()
	if m.large != nil {
		older := slices.IndexFunc(m.past, func(s snapshot) bool { return s.large != nil && s.large.array != m.large.array })
		m.past = slices.Delete(m.past, 0, older+1)
	}
	m.past.Push(snapshot{m.subject, m.origin, m.rules, m.source.draft()})
}

// replace changes the sheet by hand.
func (m *model) replace(next sheet) {
	m.remember()
	m.show(subjectOf(next), m.origin.edited())
}

func (m *model) undo() {
	last, ok := m.past.Pop()
	if !ok {
		return
	}
	m.editor.StopTyping()
	m.show(last.subject, last.origin)
	m.rules = last.rules
	if last.draft != "" {
		m.source.readText(last.draft)
	}
}

// judged reports whether the stage shows the latest square handed in, so that its verdict cannot pass for another's.
func (m *model) judged() bool { return !m.source.pending() && !m.origin.unsettled() }

type screen struct {
	model      model
	stage      *stage
	chooser    chooser
	findings   findings
	properties propertyList
}

// New returns the page.
func New() page.Page {
	p := &screen{}
	m := &p.model
	p.stage = newStage(m)
	p.chooser, p.findings = chooser{m: m}, findings{m: m, stage: p.stage}
	p.properties = propertyList{m: m}
	m.player.Track = m.track
	m.rulesForm.init(m)
	m.completer.init(m)
	page.OnLeave(browser.AcceptDrops(m.source.readNamedFile))
	return p
}

func (p *screen) Open(l *page.Link) {
	m, opened := &p.model, stateOf(l)
	if m.subject != nil && m.cells != opened.cells { // Back and the example lose nothing either
		m.remember()
	}
	m.show(opened.subject, m.origin.edited())
	m.tour, m.rules, m.finish, m.held = opened.tour, opened.rules, opened.finish, opened.held
	m.rulesForm.drop()
	p.stage.order.Drop()
}

func (p *screen) Link() url.Values { return p.model.link() }

func (p *screen) Work() {
	p.model.source.work(&p.model)
	p.findings.work()
	p.model.completer.work()
	p.model.rulesForm.work()
	p.chooser.work()
	p.properties.work()
}

func (p *screen) Key(e ui.Event) bool {
	m := &p.model
	switch {
	case e.IsUndo():
		m.undo()
	case !m.playing():
		return false
	case e.Key == "Escape":
		m.stopPlaying()
	default:
		return m.player.Key(e)
	}
	return true
}

func (p *screen) View() *ui.Node {
	m, export := &p.model, p.stage.export()
	return widget.Workbench(p.stage.view(export), ui.El("section",
		ui.With("h1", msg.T("title.check")),
		m.source.view(m.origin),
		p.chooser.view(),
		widget.Error(p.stage.problem()),
		m.questionView(),
		m.source.progressView(),
		p.findings.view(),
		export.Warning(),
		p.properties.view(),
		m.rulesForm.view(),
		ui.When(m.shown().report.Blanks < m.report.Order*m.report.Order, export.Menu()),
	)).Class("check", true)
}
