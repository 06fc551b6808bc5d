package practice

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// The page's views.
const (
	viewSolve     = "solve"
	viewBuild     = "build"
	viewWorksheet = "worksheet"
	viewRotation  = "rotation"
	viewBirthday  = "birthday"
)

// The choices of link parameters. The first of each is the default.
var (
	views      = []string{viewSolve, viewBuild, viewWorksheet, viewRotation, viewBirthday}
	levels     = []string{"easy", "medium", "hard"} // by exercise.Level
	rules      = []string{"any", "quarter", "clockwise"}
	dateOrders = []string{"dmy", "mdy", "ymd"}
)

const (
	maxSeed  = 1<<63 - 1
	maxTitle = 100 // characters
	maxMoves = 99  // past the hardest board of any size, so that dealing can name the true limit
)

// sheetSizes are the boards of rotation sheets: those whose every distance is known exactly.
var sheetSizes = []rotation.Size{{Rows: 2, Cols: 3}, {Rows: 2, Cols: 4}, {Rows: 3, Cols: 3}}

// A puzzle is all that decides which square is to be filled in.
type puzzle struct {
	n       int
	level   exercise.Level
	seed    int64
	numbers numbers
}

// withOrder lowers a level that the order cannot have, and says why.
func (p puzzle) withOrder(n int) (puzzle, msg.Text) {
	p.n = n
	if p.level != exercise.Hard || n >= exercise.MinHardOrder {
		return p, msg.Text{}
	}
	p.level = exercise.Medium
	return p, msg.New("practice.no-hard")
}

// withLevel raises an order that is too small for the level.
func (p puzzle) withLevel(level exercise.Level) puzzle {
	p.level = level
	if level == exercise.Hard {
		p.n = max(p.n, exercise.MinHardOrder)
	}
	return p
}

// A task is a puzzle and what has been written in it. It is what Undo brings back.
type task struct {
	puzzle
	entries entries
}

// A state is all that the link holds.
type state struct {
	task
	view       string
	pupil      bool // no hints, answers or keys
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
		task: task{puzzle: puzzle{n: 3, seed: 1, numbers: numbers{start: grid.Int(1), inc: grid.Int(1)}}},
		view: viewSolve, perSheet: 6, sheets: 1,
		size: rotation.Size{Rows: 3, Cols: 3}, moves: 2,
		date: ramanujansBirthday, dateOrder: dateOrders[0],
	}
}

// changedFrom settles a state whose settings were edited: another puzzle starts unwritten.
func (s state) changedFrom(before state) state {
	s.numbers = s.numbers.settled()
	if s.puzzle != before.puzzle {
		s.entries, s.showAnswer = entries{}, false
	}
	return s
}

// forPupils returns the same puzzle or sheets, unstarted, without hints, the answer or the key.
func (s state) forPupils() state {
	if s.view == viewSolve {
		puzzle, hideSums := s.puzzle, s.hideSums
		s = defaults()
		s.puzzle, s.hideSums = puzzle, hideSums
	}
	s.entries, s.showAnswer, s.pupil = entries{}, false, true
	return s
}

func (s state) heading(standard string) string {
	if strings.TrimSpace(s.title) == "" {
		return standard
	}
	return s.title
}
