package puzzle

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/course"
)

// A model is what the parts of the page share: the state, and the help that is asked
// for about it.
type model struct {
	state
	help   help
	dealer dealer

	wasWon   bool   // as of the last Work, so that only a win that is played here is recorded
	replayed *state // a graded win, while the board shows the shortest way in its place
	setAside *state // a game, while one of its tricks is practised
}

// begin starts a game from which Back returns.
func (m *model) begin(g game) {
	page.Checkpoint()
	m.open(m.withGame(g))
}

// open takes a state, and drops whatever was about the last one.
func (m *model) open(s state) {
	m.state, m.wasWon, m.replayed, m.setAside = s, s.won(), nil, nil
	m.help.close()
	m.dealer.stop()
}

// goTo leads to another place, from which Back returns.
func (m *model) goTo(p place) {
	page.Checkpoint()
	m.open(state{game: game{task: p.opening()}, place: p, level: medium, coached: p.trick != 0, pupil: m.pupil})
	m.arrive()
}

func (m *model) enterCourse() { m.goTo(atStage(kept.record().nextStage())) }

// arrive puts the keyboard and the window at the start of a place.
func (m *model) arrive() {
	page.Focus(widget.CursorPivot + ", " + ui.Hooked("continue") + ", " + resultButton)
	page.Reveal(".masthead, " + arenaSelector + ", .course h1")
}

// locked reports whether the blocks cannot be turned, as a stray tap would spoil a
// graded win, or there is no board to play yet.
func (m *model) locked() bool {
	return m.graded() && m.outcome().won() || m.dealer.busy() && m.met(m.From)
}

// playByHand takes a game that the user has moved in, and tells screen readers of it.
func (m *model) playByHand(g game, news string) {
	wasLocked := m.locked()
	m.game = g
	m.dealer.stop()
	m.help.follow()
	news = msg.Sentences(news, m.picture().Describe(), msg.T("puzzle.count", m.count()))
	if m.metered() {
		news = msg.Sentences(news, m.help.meterNews())
	}
	switch {
	case m.locked():
		news = msg.Sentences(news, msg.T("course.stars", m.score().stars, course.MostStars))
		m.help.close()
		page.Focus(resultButton)
		page.Reveal(".result")
	case wasLocked:
		page.Focus(widget.CursorPivot)
	case m.won():
		page.Reveal(ui.Hooked("onward"))
	}
	page.Announce(news)
}
