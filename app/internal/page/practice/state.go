package practice

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/worksheet"
)

// The page's views.
const (
	viewSolve     = "solve"
	viewBuild     = "build"
	viewWorksheet = "worksheet"
	viewRotation  = "rotation"
	viewBirthday  = "birthday"
)

// The ways to spread the levels over mixed sheets.
const (
	oneLevel    = "one"
	rising      = "rising"
	threeLevels = "three" // support, core and stretch sheets
)

// The choices of link parameters. The first of each is the default.
var (
	views      = []string{viewSolve, viewBuild, viewWorksheet, viewRotation, viewBirthday}
	levels     = []string{"easy", "medium", "hard"}                          // by exercise.Level
	kinds      = []string{"fill", "sum", "product", "wrong"}                 // by worksheet.Kind
	ranges     = []string{"20", "100", "negatives", "decimals", "fractions"} // by worksheet.Range
	spreads    = []string{oneLevel, rising, threeLevels}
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

	// mix gives each puzzle numbers of its own, within a range, in place of those above.
	mix    bool
	kind   worksheet.Kind
	within worksheet.Range

	// own, unless it is the zero value, stands in for all but the order.
	own ownSquare
}

func (p puzzle) isOwn() bool { return p.own.Order != 0 }

// isRanked reports whether the puzzle is made in 1…n², and its numbers put in their place.
func (p puzzle) isRanked() bool { return !p.mix && !p.isOwn() }

// pose is for a puzzle that is not ranked.
func (p puzzle) pose(dealt worksheet.Puzzle) *posed {
	if p.isOwn() {
		return p.own.pose(dealt)
	}
	return &posed{dealt, form.Notation{Fractions: p.within == worksheet.Fractions && !dealt.Product}}
}

// withKind mixes the numbers if the kind needs that.
func (p puzzle) withKind(kind worksheet.Kind) puzzle {
	p.kind, p.mix, p.own = kind, p.mix || p.isOwn() || kind != worksheet.Fill, ownSquare{}
	return p
}

// settled drops what only a mixed puzzle has, or fits the order and the range to one another.
func (p puzzle) settled() puzzle {
	p.numbers = p.numbers.settled()
	switch {
	case !p.mix:
		p.kind, p.within = worksheet.Fill, worksheet.UpTo20
	case p.kind == worksheet.Multiply:
		p.n = min(p.n, worksheet.MaxSmallOrder)
	case p.n > worksheet.MaxSmallOrder:
		p.within = max(p.within, worksheet.UpTo100)
	}
	return p
}

// withOrder lowers a level that the order cannot have, and says why.
func (p puzzle) withOrder(n int) (puzzle, msg.Text) {
	p.n = n
	if p.mix || p.level != exercise.Hard || n >= exercise.MinHardOrder {
		return p, msg.Text{}
	}
	p.level = exercise.Medium
	return p, msg.New("practice.no-hard")
}

// withLevel raises an order that is too small for the level.
func (p puzzle) withLevel(level exercise.Level) puzzle {
	p.level = level
	if level == exercise.Hard && !p.mix {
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
	// keepNumbers says that numbers which are not mixed were asked for, and not just left as they were.
	keepNumbers bool

	title    string
	perSheet int
	sheets   int
	noKey    bool
	working  bool // in the key
	spread   string

	size  rotation.Size
	rule  rotation.Rule
	moves int
	mixed bool

	date      string
	dateOrder string
	repeats   bool // whether a birthday square may have some, if it must
}

func defaults() state {
	return state{
		task: task{puzzle: puzzle{n: 3, seed: 1, numbers: numbers{start: grid.Int(1), inc: grid.Int(1)}}},
		view: viewSolve, perSheet: 6, sheets: 1, spread: oneLevel,
		size: rotation.Size{Rows: 3, Cols: 3}, moves: 2,
		date: ramanujansBirthday, dateOrder: dateOrders[0],
	}
}

// changedFrom settles a state whose settings were edited: another puzzle starts unwritten.
func (s state) changedFrom(before state) state {
	s.puzzle, s.keepNumbers = s.settled(), s.keepNumbers && !s.mix
	if !s.mix {
		s.spread = oneLevel
	}
	if s.puzzle != before.puzzle {
		s.entries, s.showAnswer = entries{}, false
	}
	return s
}

// mixedUnlessChosen is for a button that leads to other puzzles. A link without mix keeps
// its 1…n², but those who follow on from it get mixed numbers, unless someone chose theirs.
func (s state) mixedUnlessChosen() state {
	if s.isOwn() || !s.keepNumbers && !s.pupil && s.numbers == defaults().numbers {
		s.mix, s.own = true, ownSquare{}
	}
	return s
}

// withView takes along a puzzle that was chosen or begun, so that it can be printed or played.
func (s state) withView(view string) state {
	wasShown := s.view == viewSolve || s.view == viewWorksheet
	isShown := view == viewSolve || view == viewWorksheet
	if isShown && !s.isOwn() && s.entries == (entries{}) && (!wasShown || s.puzzle == defaults().puzzle) {
		s = s.mixedUnlessChosen()
	}
	s.view = view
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
