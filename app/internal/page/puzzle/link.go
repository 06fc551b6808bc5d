package puzzle

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

var helpNames = []string{course.Unaided: "none", course.Hinted: "hint", course.Revealed: "solve"}

// readLink returns the state in a link, and whether a scramble must be dealt for it.
func readLink(l *page.Link) (s state, deal bool) {
	s.place, s.pupil = readPlace(l), l.Flag("pupil")
	s.coached = l.Flag("coach") || s.trick != 0
	if !s.free() {
		s.task, s.level = s.opening(), medium
		s.helped = course.Help(slices.Index(helpNames, l.Choice("help", helpNames...)))
		s.game = readMoves(l, s.game)
		return s, false
	}
	s.task, deal = readTask(l)
	s.game = readMoves(l, s.game)
	s.level = level(strings.ToLower(strings.TrimSpace(l.Get("level"))))
	if !s.level.exact() {
		s.level = level(l.Choice("level", string(medium), string(easy), string(hard), string(hardest)))
	} else if !s.small() {
		l.Report(msg.New("puzzle.bad.level", page.Label("level"), msg.Clip(string(s.level))))
		s.level = hard
	}
	s.meter = l.Flag("meter")
	return s, deal
}

func readMoves(l *page.Link, g game) game {
	moves, err := g.variant().ParseMoves(l.Get("moves"))
	var bad *rotation.MoveError
	if errors.As(err, &bad) {
		l.Report(msg.New("puzzle.bad.move", page.Label("moves"), msg.Clip(bad.Text), sizeName(g.size()), widget.BlockLetter(g.variant().Blocks()-1)))
	}
	l.Report(problem(page.Label("moves"), err))
	return g.play(g.Rule.Split(moves...)...)
}

func readTask(l *page.Link) (p task, deal bool) {
	rule, _ := rotation.ParseRule(l.Choice("rule", rules...))
	if l.Given("id") {
		if v, err := twiddle.ParseVariant(l.Get("id")); err == nil { // an ID without tiles asks for a scramble
			return sorting(twiddle.Sorted(v), rule), true
		}
		start, err := twiddle.ParseID(l.Get("id"))
		if err == nil {
			return sorting(start, rule), false
		}
		l.Report(problem(page.Label("id"), err))
	}
	return readClassic(l, rule)
}

func readClassic(l *page.Link, rule rotation.Rule) (p task, deal bool) {
	// usable reports whether a parameter is there and good.
	usable := func(name string, fault msg.Text) bool {
		if l.Given(name) {
			l.Report(fault)
		}
		return l.Given(name) && fault.Empty()
	}
	size, err := rotation.ParseSize(l.Get("size"))
	if !usable("size", problem(page.Label("size"), err)) {
		size = classicSize
	}
	p = sorting(twiddle.Sorted(plain(size)), rule)
	from, err := rotation.ParseBoard(size, l.Get("from"))
	hasStart := usable("from", problem(page.Label("from"), err))
	if hasStart {
		p.From = twiddle.FromClassic(from)
	}
	goal, fault := readGoal(page.Label("to"), size, l.Get("to"))
	hasGoal := usable("to", fault)
	if hasGoal {
		p.Goal = goal
	}
	deal = !hasStart && !hasGoal
	if deal && size == classicSize && !l.Given("level") {
		return classic(p.Rule), false
	}
	return p, deal
}

// readGoal reads a target board, or the word for any magic square.
func readGoal(field msg.Text, size rotation.Size, text string) (rotation.Goal, msg.Text) {
	if !strings.EqualFold(strings.TrimSpace(text), magicName) {
		target, err := rotation.ParseBoard(size, text)
		return rotation.To(target), problem(field, err)
	}
	if size != classicSize {
		return rotation.Goal{}, msg.New("puzzle.bad.magic", field)
	}
	return rotation.Magic(), msg.Text{}
}

// link leaves out whatever has its default.
func (s state) link() url.Values {
	values := s.place.link()
	set := func(name, value string, needed bool) {
		if needed {
			values.Set(name, value)
		}
	}
	set("pupil", "1", s.pupil)
	set("moves", rotation.FormatMoves(s.moves(), ","), s.count() > 0 && !s.onMap)
	set("coach", "1", s.coached && s.coachable() && s.trick == 0)
	set("help", helpNames[s.helped], s.helped != course.Unaided && s.graded())
	if !s.free() {
		return values
	}
	if p, isClassic := s.puzzle(); isClassic {
		to := s.Goal.Boards()[0].String()
		if s.magic() {
			to = magicName
		}
		boards := s.task != classic(s.Rule) || s.level != medium // a level alone asks for a scramble
		set("size", s.size().String(), s.size() != classicSize)
		set("from", p.From.String(), boards)
		set("to", to, boards && s.Goal != inOrder(s.size()))
	} else {
		values.Set("id", s.From.String())
	}
	set("rule", s.Rule.String(), s.Rule != rotation.Any)
	set("level", string(s.level), s.level != medium)
	set("meter", "1", s.meter)
	return values
}
