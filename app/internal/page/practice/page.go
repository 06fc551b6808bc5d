// Package practice is the page of exercises: a puzzle to fill in, worksheets to
// print, and birthday squares.
package practice

import (
	"math/rand"
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

type screen struct {
	state
	scale    scale
	dealer   dealer
	problem  msg.Text // with the link, or with the last thing typed or chosen
	unscaled msg.Text // why the numbers asked for are not those in use
	fields   fields
	desk     desk
	paper    paper
	born     birthday
	pointer  widget.Pointer
}

// New returns the page.
func New() page.Page { return &screen{} }

func (s *screen) Open(l *page.Link) {
	s.state = readState(l)
	s.desk.reset()
	s.catchUp()
	s.fields.show(s, nil)
	s.fields.title.Set(s.title)
	s.fields.date, s.fields.typingNumbers = s.date, false
	s.problem = l.Problem
}

func (s *screen) Link() url.Values { return s.link() }

func (s *screen) Rendered() {
	s.paper.keepUp(s.pages)
	s.desk.rendered()
}

func (s *screen) Close() { s.paper.close() }

// change applies a change of settings. Entries belong to one puzzle with one set
// of numbers, so they stay behind in the history, where Back finds them.
func (s *screen) change(edit func()) {
	before := s.state
	s.problem, s.fields.typingNumbers = msg.Text{}, false
	edit()
	s.numbers = s.numbers.settled()
	if s.n != before.n || s.level != before.level || s.seed != before.seed || s.numbers != before.numbers {
		s.entries, s.showAnswer = entries{}, false
		s.desk.reset()
	}
	if s.entries != before.entries || s.seed != before.seed || s.view != before.view {
		page.Checkpoint()
	}
	s.catchUp()
}

// choose is change for a button or a list, after which the fields show what is in use.
func (s *screen) choose(edit func()) {
	s.change(edit)
	s.fields.show(s, nil)
}

// catchUp brings what follows from the state into line with it.
func (s *screen) catchUp() {
	s.scale, s.unscaled = s.numbers.scale(s.n)
	if s.order() != s.dealer.order {
		s.deal()
	}
	if s.view == viewBirthday {
		s.born = s.birthday()
	}
	s.paper.stale = true
}

func (s *screen) deal() { s.dealer.deal(s.order(), func() { s.paper.stale = true }) }

func (s *screen) reseed() {
	// Six digits are short enough to copy from a board.
	s.choose(func() {
		for old := s.seed; s.seed == old; {
			s.seed = rand.Int63n(1_000_000)
		}
	})
	page.Announce(msg.T("practice.dealt"))
}

func (s *screen) View() *ui.Node {
	// Each view has a slot of its own, so that none inherits another's elements.
	slots := make([]*ui.Node, 3)
	switch s.view {
	case viewSolve:
		slots[0] = s.solveStage()
	case viewBirthday:
		slots[1] = s.birthdayStage()
	default:
		slots[2] = s.paperStage()
	}
	panel := ui.El("section", ui.With("h1", msg.T("title.practice")), ui.When(!s.pupil, s.tabs()),
		ui.When(!s.fields.typingNumbers, widget.Error(s.firstProblem())), ui.When(!s.fields.typingNumbers && s.misnumbered(), s.waysOut()))
	switch s.view {
	case viewSolve:
		panel.Add(s.solvePanel()...)
	case viewBirthday:
		panel.Add(s.birthdayPanel()...)
	default:
		panel.Add(s.paperPanel()...)
	}
	return ui.El("div.practice", widget.Workbench(ui.El("section", slots...), panel))
}

func (s *screen) tabs() *ui.Node {
	return widget.Segments(msg.T("practice.views"), worded("practice.view.", views), s.view, func(view string) {
		s.choose(func() { s.view = view })
	}).Class("tabs", true).Hook("view")
}

// misnumbered reports whether the view shows squares whose numbers are not those asked for.
func (s *screen) misnumbered() bool { return !s.unscaled.Empty() && s.dealer.order.Squares.Sheets > 0 }

func (s *screen) firstProblem() msg.Text {
	switch a := s.attempt(); {
	case !s.problem.Empty():
		return s.problem
	case s.misnumbered():
		return s.unscaled
	case a != nil:
		return a.unreadable(s.desk.typing)
	}
	return s.dealer.Problem
}
