// Package puzzle is the page for playing and solving the rotation puzzle.
package puzzle

import (
	"net/url"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

type screen struct {
	model  model
	chart  chart
	setup  *setup
	play   play
	course courseMap
	tricks tricks
	// left holds the games that a show has gone on from.
	left page.Past[state]
}

// New returns the page.
func New() page.Page {
	p := &screen{}
	m := &p.model
	m.help.state, m.help.player.Track = &m.state, m.help.track
	p.setup = newSetup(m)
	p.chart = chart{m: m, setup: p.setup}
	p.play = play{m: m, setup: p.setup, turns: 1}
	p.course = courseMap{m: m}
	p.tricks = tricks{m: m}
	return p
}

func (p *screen) Open(l *page.Link) {
	m := &p.model
	opened, deal := readLink(l)
	left, isFirst := m.place, m.task == task{}
	m.open(opened)
	p.left = nil
	p.setup.close()
	p.course.resetting = false
	switch {
	case isFirst || m.place == left: // the shell sees to the focus
	case m.onMap && left.stage > 0:
		page.Focus(ui.Hooked("stage-" + strconv.Itoa(left.stage)))
	default:
		m.arrive()
	}
	if deal {
		m.dealer.ask(forLink, m.Goal)
	}
}

func (p *screen) Link() url.Values {
	if p.model.dealer.busy() {
		return nil
	}
	return p.model.outcome().link()
}

func (p *screen) ForPupils() (url.Values, msg.Text) {
	return p.model.forPupils().link(), msg.New("puzzle.for-pupils")
}

func (p *screen) Work() {
	if !p.model.free() {
		p.setup.close()
	}
	p.model.dealer.work(&p.model)
	p.chart.work()
	p.model.help.work(p.chart.marksBoard())
	p.model.recordWin()
	p.play.work()
	p.tricks.work()
}

func (p *screen) Key(e ui.Event) bool {
	switch {
	case p.model.onMap:
		return false
	case p.setup.swapping == noBoard:
		return p.play.key(e)
	case e.Key == "Escape":
		p.setup.stopSwapping()
	}
	return e.Key == "Escape"
}

func (p *screen) View() *ui.Node {
	if p.model.onMap {
		return ui.El("div", nil, p.course.view())
	}
	return ui.El("div", widget.Workbench(p.play.view(), p.panel()).Class("puzzle", true).
		Class("solving", p.model.help.solution != nil).Class("coached", p.model.help.coaching.active()), nil)
}
