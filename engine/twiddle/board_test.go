package twiddle

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/group"
)

func randomMoves(v Variant, count int, dice *rand.Rand) []rotation.Move {
	moves := make([]rotation.Move, count)
	for i := range moves {
		moves[i] = rotation.Move{Block: dice.IntN(v.Blocks()), Turns: 1 + dice.IntN(3)}
	}
	return moves
}

func TestLawsOfTurning(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, v := range variants() {
		moves := randomMoves(v, 40, dice)
		b := Sorted(v).Turn(moves...)
		if again := mustParse(t, b.String()); again != b {
			t.Errorf("%v reads as %v", b, again)
		}
		if read, err := v.ParseMoves(rotation.FormatMoves(moves, ",")); err != nil || !slices.Equal(read, moves) {
			t.Errorf("%v: %v reads as %v, %v", v, moves, read, err)
		}
		if _, err := v.ParseMoves(rotation.Move{Block: v.Blocks(), Turns: 1}.String()); err == nil {
			t.Errorf("%v has a block too many", v)
		}
		m := rotation.Move{Block: moves[0].Block, Turns: 1}
		if b.Turn(m, m, m, m) != b || b.Turn(m, m, m) != b.Turn(m.Inverse()) {
			t.Errorf("%v: turns of %v do not add up", b, m)
		}
		if classic, ok := b.Classic(); ok != v.Classic() || ok && classic != rotation.Sorted(v.Size).Turn(moves...) {
			t.Errorf("%v differs from the classic board %v", b, classic)
		}
	}
}

// distances visits every board that can be solved, and returns how many moves each needs.
func distances(v Variant, rule rotation.Rule) map[Board]int {
	found := map[Board]int{Sorted(v): 0}
	for queue := []Board{Sorted(v)}; len(queue) > 0; queue = queue[1:] {
		for i := range 4 * v.Blocks() {
			m := rotation.Move{Block: i / 4, Turns: i % 4}
			if !rule.Allows(m) {
				continue
			}
			b := queue[0].Turn(m.Inverse())
			if _, seen := found[b]; !seen {
				found[b], queue = found[queue[0]]+1, append(queue, b)
			}
		}
	}
	return found
}

var smallVariants = []string{"2x2n2ro", "3x2n2", "3x2n2r", "2x3n2r", "3x2n2o", "2x3n2ro", "3x3n2r", "3x3n3ro", "4x3n3", "4x3n3r", "3x4n3r", "6x6n6r"}

// Boards a swap or two from solvable ones are the hardest to tell from them.
func TestReachableBoardsAreThoseThatASearchFinds(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	answers := map[bool]int{}
	for _, name := range smallVariants {
		v := mustVariant(t, name)
		solvable := distances(v, rotation.Clockwise)
		for range 300 {
			b := Sorted(v).Turn(randomMoves(v, 30, dice)...)
			for range dice.IntN(3) {
				i, j := dice.IntN(v.Size.Cells()), dice.IntN(v.Size.Cells())
				b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i]
				if v.Orientable {
					b.tiles[i] = group.Twist(b.tiles[i], uint8(dice.IntN(4)))
				}
			}
			_, want := solvable[b]
			if err := b.Check(); (err == nil) != want || !want && !errors.Is(err, ErrUnreachable) {
				t.Fatalf("%v: got %v, but solvable is %v", b, err, want)
			}
			answers[want]++
		}
	}
	if min(answers[true], answers[false]) < 500 {
		t.Errorf("the answers are one-sided: %v", answers)
	}
}
