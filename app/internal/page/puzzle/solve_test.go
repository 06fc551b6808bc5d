package puzzle

import (
	"math/rand/v2"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/rotation"
)

func opened(query string) *screen {
	s := New().(*screen)
	s.Open(page.ParseLink(query))
	return s
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

// withLongWay opens a 5×5 board, with a solution of four moves that is not proven shortest.
// Outside a browser a search never ends, so its answer is supplied here.
func withLongWay() *screen {
	size := rotation.Size{Rows: 5, Cols: 5}
	moves, _ := rotation.ParseMoves(size, "A2 F K' P")
	s := opened("size=5x5&meter=1&to=" + rotation.Sorted(size).Turn(moves...).String())
	s.record(note{Puzzle: s.Puzzle, Result: rotation.Result{Found: true, Moves: moves, AtLeast: 2}})
	return s
}

func TestNothingUnprovenIsCalledShortest(t *testing.T) {
	s := withLongWay()
	s.solve()
	expect(t, s.proof(), "searching")
	s.cancel()
	expect(t, s.proof()+": "+s.verdict(), "unproven: 4 moves; at least 2 are needed")
	expect(t, s.toGo(), "2–4")
	s.hint()
	expect(t, s.caption(), "Try turning block A by half a turn. That starts a solution of 4 moves, which may not be the shortest.")
	s.solve()
	s.stepTo(4)
	expect(t, s.caption(), "Solved in 4 moves! Looking for a shorter way…")
	s.cancel()
	expect(t, s.caption(), "Solved in 4 moves! No shorter way was found; at least 2 are needed.")
}

func TestASolutionStaysOnlyWhileItIsFollowed(t *testing.T) {
	s := withLongWay()
	s.solve()
	s.turn(0, false)
	expect(t, rotation.FormatMoves(s.solution.Moves, " "), "A F K' P")
	s.turn(0, false)
	expect(t, rotation.FormatMoves(s.solution.Moves, " "), "F K' P")
	s.turn(3, false)
	if s.solution != nil || s.searching(s.Puzzle) || !s.searching(s.remaining()) {
		t.Error("the page still shows or searches an old board")
	}
	expect(t, s.toGo(), "≥ 1")
}

func TestPraiseComparesWithTheMinimum(t *testing.T) {
	expect(t, opened("moves=A,B,A").caption(), "Solved in 3 moves! That is the fewest possible.")
	expect(t, opened("moves=A,D,B,B',D',B,A").caption(), "Solved in 3 moves! That is the fewest possible.")
	expect(t, opened("size=2x4&to=5,1,3,4,6,2,7,8&moves=C,A,C'").caption(), "Solved in 3 moves! The fewest possible is 1.")
	expect(t, opened("from=1,2,3,4,5,6,7,8,9").caption(), "The board already meets the target. Scramble it to play.")
}

func TestNotesNeverClaimMoreThanIsTrue(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 30 {
		p := rotation.Puzzle{Goal: inOrder(classicSize), Rule: rotation.Rule(i % 3)}
		p.From = rotation.Scramble(p.Goal, p.Rule, rotation.Hard, r.Uint64())
		first := solveAtOnce(p)
		known := notes{}.with(first)
		for _, m := range first.Moves {
			for turns := range 4 {
				near := p
				near.From = p.From.Turn(rotation.Move{Block: m.Block, Turns: turns})
				got, truth := known.about(near), solveAtOnce(near)
				if got.AtLeast > truth.AtLeast || got.Found && !p.Goal.Met(near.From.Turn(got.Moves...)) || turns == 0 && !got.Proven() {
					t.Fatalf("%v is %d moves away under %v, but the notes say %+v", near.From, truth.AtLeast, p.Rule, got.Result)
				}
			}
			p.From = p.From.Turn(m)
		}
	}
}

func TestAWorseAnswerNeverReplacesABetterOne(t *testing.T) {
	s := withLongWay()
	detour, _ := rotation.ParseMoves(s.size(), "D A2 D' F K' P")
	s.record(note{Puzzle: s.Puzzle, Result: rotation.Result{Found: true, Moves: detour, AtLeast: 3}})
	expect(t, s.toGo(), "3–4")
}
