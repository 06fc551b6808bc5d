package practice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func TestHintsAloneSolveAPuzzleInAnyNumbers(t *testing.T) {
	reasons := map[exercise.Reason]bool{}
	for _, numbers := range []string{"", "start=-7", "start=2.5&inc=-0.25", "start=1/3&inc=1/6", "sum=100", "start=995"} {
		for seed, level := range slices.Repeat(levels, 3) {
			s := opened(fmt.Sprintf("n=4&level=%s&seed=%d&%s", level, seed, numbers))
			for range len(s.scale.ascending(s.attempt().Givens)) {
				before := s.entries
				s.nudge()
				reasons[s.desk.hint.Reason] = true
				if words := s.news(s.attempt()).HTML(); s.entries != before || strings.Contains(words, "⟦") {
					t.Fatalf("%v: the first press gave %v and %s", s.link(), s.entries, words)
				}
				s.nudge()
			}
			a := s.attempt()
			for _, l := range magic.Lines(4) {
				if sum, _ := a.lineSum(l); a.outcome() != solved || numbers == "sum=100" && sum != grid.Int(100) {
					t.Fatalf("%v: outcome %d, and %v adds up to %v", s.link(), a.outcome(), l, sum)
				}
			}
		}
	}
	if !reasons[exercise.LastBlank] || !reasons[exercise.Crossing] || !reasons[exercise.Trial] {
		t.Errorf("met only %v", reasons)
	}
}

func TestHintWording(t *testing.T) {
	s, _ := request{start: grid.Int(-6), inc: grid.Int(1)}.scale(3) // each rank less 7
	a := attempt{Puzzle: exercise.Puzzle{Order: 3}, scale: s}
	row, column := magic.Line{Kind: magic.Row, Index: 1}, magic.Line{Kind: magic.Column}
	for want, hint := range map[string]exercise.Hint{
		"Row 2 has −4 and 0, so it needs −6 − (−4).": {Reason: exercise.LastBlank, Clues: []exercise.Clue{{Line: row, Known: []int{3, 7}}}},
		"Row 2 needs −4 more. From the numbers left, that can only be −6 + 2 or −3 + (−1). Column 1 needs −3 more.": {
			Reason: exercise.Crossing,
			Clues:  []exercise.Clue{{Line: row, Ways: [][]int{{1, 9}, {4, 6}}}, {Line: column, Ways: [][]int{{2, 9}}}},
		},
		"Row 2, column 3 can only be −6, −5 or 1.": {Reason: exercise.Trial, Cell: 5, Options: []int{1, 2, 8}},
	} {
		if got := strings.ReplaceAll(strings.Join(a.explain(hint), " "), "\u00a0", " "); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

// The first puzzle is 6 1 8 / _ _ 3 / _ _ _, and its answer 7 5 / 2 9 4.
func TestEntriesAndUndo(t *testing.T) {
	s := opened("")
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { s.typeIn(3, "1"); s.typeIn(3, "12") }, ",,,12"},
		{func() { s.place(5, 6) }, ",,,12,,,5"},
		{func() { s.place(5, 4) }, ",,,12,5"}, // a number moves
		{func() { s.nudge(); s.nudge() }, ",,,,5"},
		{s.undo, ",,,12,5"}, {s.undo, ",,,12,,,5"}, {s.undo, ",,,12"}, {s.undo, ""}, {s.undo, ""},
		{func() { s.typeIn(3, "7"); s.choose(func() { s.view = viewWorksheet }) }, ",,,7"},
		{s.reseed, ""},
	} {
		if step.do(); s.entries.String() != step.want {
			t.Fatalf("got %q, want %q", s.entries, step.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for entries, want := range map[string]outcome{
		",,,7,5,,2,9": unfinished, ",,,7,5,,2,9,x": unfinished, ",,,5,7,,2,9,4": wrongSums, ",,,７,10/2,,2.0,9,4": solved,
	} {
		if got := opened("entries=" + entries).attempt().outcome(); got != want {
			t.Errorf("%s: got %d, want %d", entries, got, want)
		}
	}
	a := opened("").attempt()
	a.Givens = []int{4: 5, 8: 0}
	a.entries = entries{"5", "5", "5", "5", "", "5", "5", "5", "5"}
	if got := a.outcome(); got != wrongNumbers {
		t.Errorf("all fives: got %d", got)
	}
}

func TestACommaIsReadToSuitThePuzzle(t *testing.T) {
	for query, want := range map[string]int{"start=1248": 3, "start=1&inc=0.125": 3, "": -1} {
		if got := opened(query).scale.rank("1,250"); got != want {
			t.Errorf("%s: got rank %d, want %d", query, got, want)
		}
	}
}

func TestAnUnfinishedNumberIsNoErrorWhileItIsTyped(t *testing.T) {
	for text, fine := range map[string]bool{"-": true, "1/": true, ".": true, "x": false} {
		s := opened("")
		if s.typeIn(3, text); s.firstProblem().Empty() != fine || s.attempt().unreadable(noCell).Empty() {
			t.Errorf("%q: %q", text, s.firstProblem())
		}
	}
}
