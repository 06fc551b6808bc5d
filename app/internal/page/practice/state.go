package practice

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/turns"
)

// The page's views.
const (
	viewSolve     = "solve"
	viewWorksheet = "worksheet"
	viewRotation  = "rotation"
	viewBirthday  = "birthday"
)

// The choices of link parameters. The first of each is the default.
var (
	views      = []string{viewSolve, viewWorksheet, viewRotation, viewBirthday}
	levels     = []string{"easy", "medium", "hard"} // by exercise.Level
	rules      = []string{"any", "quarter", "clockwise"}
	dateOrders = []string{"dmy", "mdy", "ymd"}
)

const (
	maxSeed  = 1<<63 - 1
	maxTitle = 100 // characters
	maxMoves = 99  // past the hardest board of any size, so that dealing can name the true limit
)

// A state is all that the link holds.
type state struct {
	view    string
	n       int
	level   exercise.Level
	seed    int64
	numbers request
	pupil   bool // no hints, answers or keys

	entries    entries
	hideSums   bool
	showAnswer bool

	title    string
	perSheet int
	sheets   int
	noKey    bool

	size  rotation.Size
	rule  rotation.Rule
	moves int
	mixed bool

	date      string
	dateOrder string
}

func defaults() state {
	return state{
		view: viewSolve, n: 3, seed: 1, numbers: request{start: grid.Int(1), inc: grid.Int(1)},
		perSheet: 6, sheets: 1,
		size: rotation.Size{Rows: 3, Cols: 3}, moves: 2,
		date: ramanujansBirthday, dateOrder: dateOrders[0],
	}
}

func readState(l *page.Link) state {
	s := defaults()
	whole := func(name string, v *int, least, most int64) { *v = int(l.Whole(name, int64(*v), least, most)) }
	s.view = l.Choice("view", views...)
	whole("n", &s.n, exercise.MinOrder, exercise.MaxOrder)
	s.level = exercise.Level(slices.Index(levels, l.Choice("level", levels...)))
	if s.level == exercise.Hard && !l.Has("n") {
		s.n = exercise.MinHardOrder
	}
	l.Report(s.settleLevel())
	s.seed = l.Whole("seed", s.seed, 0, maxSeed)
	s.numbers = readRequest(l)
	s.pupil = l.Flag("pupil")

	var fits bool
	if s.entries, fits = parseEntries(l.Get("entries"), s.n); !fits {
		l.Reject("entries")
	}
	s.hideSums = l.Choice("sums", "1", "0") == "0"
	s.showAnswer = l.Flag("answer") && !s.pupil

	l.Report(s.setTitle(l.Get("title")))
	whole("per", &s.perSheet, 1, exercise.MaxPerSheet)
	whole("sheets", &s.sheets, 1, exercise.MaxSheets)
	s.noKey = l.Choice("key", "1", "0") == "0"

	s.size, _ = rotation.ParseSize(l.Choice("size", append([]string{s.size.String()}, otherSizes(s.size)...)...))
	s.rule, _ = rotation.ParseRule(l.Choice("rule", rules...))
	whole("turns", &s.moves, 1, maxMoves)
	s.mixed = l.Flag("mixed")

	if _, ok := parseDate(l.Get("date")); ok {
		s.date = l.Get("date")
	} else if l.Get("date") != "" {
		l.Report(msg.New("practice.bad-date", page.Label("date"), msg.Clip(l.Get("date"))))
	}
	s.dateOrder = l.Choice("format", dateOrders...)
	return s
}

func otherSizes(than rotation.Size) (names []string) {
	for _, size := range turns.Sizes {
		if size != than {
			names = append(names, size.String())
		}
	}
	return names
}

// settleLevel lowers a level that the order cannot have, and says why.
func (s *state) settleLevel() msg.Text {
	if s.level != exercise.Hard || s.n >= exercise.MinHardOrder {
		return msg.Text{}
	}
	s.level = exercise.Medium
	return msg.New("practice.no-hard")
}

// setTitle keeps as much of a title as fits a sheet, and says if that is not all.
func (s *state) setTitle(title string) msg.Text {
	s.title = title
	if letters := []rune(title); len(letters) > maxTitle {
		s.title = string(letters[:maxTitle])
		return msg.New("practice.long-title", maxTitle)
	}
	return msg.Text{}
}

// link leaves out defaults, except those that say which puzzles these are.
func (s state) link() url.Values {
	values, usual := s.parameters(), defaults().parameters()
	switch s.view {
	case viewSolve, viewWorksheet:
		usual.Del("n")
		usual.Del("level")
		fallthrough
	case viewRotation:
		usual.Del("seed")
	}
	for name := range usual {
		if values.Get(name) == usual.Get(name) {
			values.Del(name)
		}
	}
	return values
}

func (s state) parameters() url.Values {
	values := url.Values{}
	for _, p := range [][2]string{
		{"view", s.view}, {"n", strconv.Itoa(s.n)}, {"level", levels[s.level]}, {"seed", strconv.FormatInt(s.seed, 10)},
		{"inc", s.numbers.text(s.numbers.inc)}, {"pupil", digit(s.pupil)},
		{"entries", s.entries.String()}, {"sums", digit(!s.hideSums)}, {"answer", digit(s.showAnswer)},
		{"title", s.title}, {"per", strconv.Itoa(s.perSheet)}, {"sheets", strconv.Itoa(s.sheets)}, {"key", digit(!s.noKey)},
		{"size", s.size.String()}, {"rule", s.rule.String()}, {"turns", strconv.Itoa(s.moves)}, {"mixed", digit(s.mixed)},
		{"date", s.date}, {"format", s.dateOrder},
	} {
		values.Set(p[0], p[1])
	}
	if s.numbers.bySum {
		values.Set("sum", s.numbers.text(s.numbers.sum))
	} else {
		values.Set("start", s.numbers.text(s.numbers.start))
	}
	return values
}

func digit(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// forPupils returns the same puzzle, unstarted, without hints or the answer.
func (s state) forPupils() state {
	p := defaults()
	p.n, p.level, p.seed, p.numbers, p.hideSums, p.pupil = s.n, s.level, s.seed, s.numbers, s.hideSums, true
	return p
}

func (s state) heading(standard string) string {
	if strings.TrimSpace(s.title) == "" {
		return standard
	}
	return s.title
}
