// Package puzzle is the page for playing and solving the rotation puzzle.
package puzzle

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

// A model is what the parts of the page share: the state, and the help that is asked
// for about it.
type model struct {
	state
	help   help
	dealer dealer
}

// begin starts a game from which Back returns.
func (m *model) begin(g game) {
	page.Checkpoint()
	m.open(m.withGame(g))
}

// open takes a state, and drops whatever was about the last one.
func (m *model) open(s state) {
	m.state = s
	m.help.close()
	m.dealer.stop()
}

// playByHand takes a game that the user has moved in, and tells screen readers of it.
func (m *model) playByHand(g game, news string) {
	m.game = g
	m.dealer.stop()
	m.help.follow()
	news = msg.Sentences(news, widget.DescribeBoard(m.board()), msg.T("puzzle.count", m.count()))
	if m.metered() {
		news = msg.Sentences(news, m.help.meterNews())
	}
	page.Announce(news)
}

type screen struct {
	model model
	chart chart
	setup *setup
	play  play
}

// New returns the page.
func New() page.Page {
	p := &screen{}
	m := &p.model
	m.help.state, m.help.player.Track = &m.state, m.help.track
	p.setup = newSetup(m)
	p.chart = chart{m: m, setup: p.setup}
	p.play = play{m: m, setup: p.setup, turns: 1}
	return p
}

func (p *screen) Open(l *page.Link) {
	opened, deal := readLink(l)
	p.model.open(opened)
	p.setup.close()
	if deal {
		p.model.dealer.ask(forLink)
	}
}

func (p *screen) Link() url.Values {
	if p.model.dealer.busy() {
		return nil
	}
	return p.model.link()
}

func (p *screen) ForPupils() (url.Values, msg.Text) {
	return p.model.forPupils().link(), msg.New("puzzle.for-pupils")
}

func (p *screen) Work() {
	p.model.dealer.work(&p.model)
	p.chart.work()
	p.model.help.work(p.chart.marksBoard())
}

func (p *screen) Key(e ui.Event) bool {
	if p.setup.swapping == noBoard {
		return p.play.key(e)
	}
	if e.Key == "Escape" {
		p.setup.stopSwapping()
	}
	return e.Key == "Escape"
}

func (p *screen) View() *ui.Node {
	return widget.Workbench(p.play.stage(), p.panel()).Class("puzzle", true)
}
