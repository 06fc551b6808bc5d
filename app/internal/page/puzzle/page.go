// Package puzzle is the page for playing and solving the rotation puzzle.
package puzzle

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

type screen struct {
	state
	problem msg.Text
	turns   int // the quarter turns of a plain click
	cursor  int // the block that Tab stops at
	letters bool
	painted rotation.Board // what the DOM shows, for the next animation to start from
	focus   string         // a selector for what takes the focus after the next render
	reveal  string         // and for what is scrolled into view, once it is there
	dealing *worker.Run

	notes    notes
	search   search
	hinted   bool
	solution *solution // nil unless one is shown
	player   widget.Player

	chart chart
	setup setup
}

// New returns the page.
func New() page.Page {
	return &screen{turns: 1, letters: !ui.InBrowser || browser.Preference(lettersPreference) != "false"}
}

func (s *screen) Open(l *page.Link) {
	opened, deal := readLink(l)
	s.state, s.setup.swapping = opened, noBoard
	s.posed()
	if s.problem = l.Problem; deal {
		s.deal()
	}
}

func (s *screen) Link() url.Values {
	if s.dealing.Active() {
		return nil
	}
	return s.link()
}

func (s *screen) Close() { s.player.Pause() }

func (s *screen) View() *ui.Node {
	return widget.Workbench(s.stage(), s.panel()).Class("puzzle", true)
}

func (s *screen) Rendered() {
	travel(s.painted, s.shown())
	s.painted = s.shown()
	if selector := s.focus; selector != "" {
		s.focus = ""
		ui.Focus(selector)
	}
	if s.reveal != "" && ui.Reveal(s.reveal) {
		s.reveal = ""
	}
}

// begin starts a new game, from which Back returns.
func (s *screen) begin(p rotation.Puzzle) {
	page.Checkpoint()
	s.game, s.setup.swapping = game{Puzzle: p}, noBoard
	s.posed()
}

// adjust changes the start, the target or the rule of the game in hand.
func (s *screen) adjust(p rotation.Puzzle) {
	if p != s.Puzzle {
		page.Checkpoint()
	}
	s.game = s.pose(p)
	s.posed()
}

// posed brings the rest of the page in line with a new puzzle.
func (s *screen) posed() {
	if !s.Rule.Allows(rotation.Move{Turns: s.turns}) {
		s.turns = 1
	}
	if s.level.exact() && !small(s.size()) {
		s.level = hard
	}
	s.cursor, s.solution, s.problem = min(s.cursor, s.size().Blocks()-1), nil, msg.Text{}
	s.player.Pause()
	s.setup.show(s.game)
	s.moved()
	s.takeCensus()
}

// complain shows a problem that is about no field.
func (s *screen) complain(problem msg.Text) { s.problem, s.setup.faulty = problem, "" }

// turn plays a click on a block; reverse turns it the other way.
func (s *screen) turn(block int, reverse bool) {
	m := rotation.Move{Block: block, Turns: s.turns}
	if reverse {
		m = m.Inverse()
	}
	if !s.Rule.Allows(m) {
		widget.Toast(msg.T("puzzle.only-clockwise"))
		return
	}
	s.cursor = block
	s.byHand(s.play(m), msg.T("puzzle.turned", letter(block), way(m)))
}

func (s *screen) undo()  { s.rewind(-1, "puzzle.undone") }
func (s *screen) redo()  { s.rewind(1, "puzzle.redone") }
func (s *screen) reset() { s.rewind(-s.played, "puzzle.was-reset") }

func (s *screen) rewind(clicks int, news string) {
	if g := s.wind(clicks); g.played != s.played {
		s.byHand(g, msg.T(news))
	}
}

// byHand takes a game that the user has moved in. A solution stays in view for
// as long as it is being followed, and then starts from the new board.
func (s *screen) byHand(g game, news string) {
	if s.game = g; s.setup.faulty == "" { // a field keeps its message along with its text
		s.problem = msg.Text{}
	}
	s.player.Pause()
	following := s.solution != nil && len(s.notes.about(s.remaining()).Moves) > 0
	s.solution = nil
	s.moved()
	if following {
		s.showSolution()
	}
	s.announce(news)
}

// announce has screen readers say what happened and how the board now stands.
func (s *screen) announce(news string) {
	news = msg.Sentences(news, describe(s.board()), msg.T("puzzle.count", s.count()))
	if s.metered() {
		news = msg.Sentences(news, s.meterNews())
	}
	page.Announce(news)
}
