package puzzle

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A state is all that a link holds.
type state struct {
	game
	level level
	meter bool
	pupil bool // hides Solve, Hint, the meter and the setup
}

// A level is what Scramble deals: one of the constants, or an exact number of moves.
type level string

const (
	easy    level = "easy"
	medium  level = "medium"
	hard    level = "hard"
	hardest level = "hardest"
)

// distance returns the number of moves that the level names, or 0.
func (l level) distance() int {
	moves, _ := strconv.Atoi(string(l)) // a word names none
	return max(moves, 0)
}

// exact reports whether dealing needs every board's distance, as only small sizes allow.
func (l level) exact() bool { return l == hardest || l.distance() > 0 }

const magicName = "magic"

var rules = []string{"any", "quarter", "clockwise"}

func (s state) metered() bool { return s.meter && !s.pupil }

// withGame keeps the settings, as far as the game's size allows.
func (s state) withGame(g game) state {
	s.game = g
	if s.level.exact() && !small(s.size()) {
		s.level = hard
	}
	return s
}

// readLink returns the state in a link, and whether a scramble must be dealt for it.
func readLink(l *page.Link) (s state, deal bool) {
	s.Puzzle, deal = readPuzzle(l)
	moves, err := rotation.ParseMoves(s.size(), l.Get("moves"))
	l.Report(problem(page.Label("moves"), err))
	s.game = s.play(singly(s.Rule, moves)...)
	s.level = level(strings.ToLower(strings.TrimSpace(l.Get("level"))))
	if !s.level.exact() {
		s.level = level(l.Choice("level", string(medium), string(easy), string(hard), string(hardest)))
	} else if !small(s.size()) {
		l.Report(msg.New("puzzle.bad.level", page.Label("level"), msg.Clip(string(s.level))))
		s.level = hard
	}
	s.meter, s.pupil = l.Flag("meter"), l.Flag("pupil")
	return s, deal
}

func readPuzzle(l *page.Link) (p rotation.Puzzle, deal bool) {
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
	p = rotation.Puzzle{From: rotation.Sorted(size), Goal: inOrder(size)}
	p.Rule, _ = rotation.ParseRule(l.Choice("rule", rules...))
	from, err := rotation.ParseBoard(size, l.Get("from"))
	hasStart := usable("from", problem(page.Label("from"), err))
	if hasStart {
		p.From = from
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
	values := url.Values{}
	set := func(name, value string, needed bool) {
		if needed {
			values.Set(name, value)
		}
	}
	to := s.target().String()
	if s.magic() {
		to = magicName
	}
	boards := s.Puzzle != classic(s.Rule) || s.level != medium // a level alone asks for a scramble
	set("size", s.size().String(), s.size() != classicSize)
	set("from", s.From.String(), boards)
	set("to", to, boards && s.Goal != inOrder(s.size()))
	set("rule", s.Rule.String(), s.Rule != rotation.Any)
	set("moves", rotation.FormatMoves(s.moves(), ","), s.count() > 0)
	set("level", string(s.level), s.level != medium)
	set("meter", "1", s.meter)
	set("pupil", "1", s.pupil)
	return values
}

// unplayed returns the same puzzle and level, and nothing else.
func (s state) unplayed() state { return state{game: game{Puzzle: s.Puzzle}, level: s.level} }

// forPupils returns the same puzzle, unplayed and without help.
func (s state) forPupils() state {
	s = s.unplayed()
	s.pupil = true
	return s
}
