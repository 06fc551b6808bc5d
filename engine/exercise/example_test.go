package exercise_test

import (
	"context"
	"fmt"

	"github.com/loshu-lab/loshu/engine/exercise"
)

func ExampleNew() {
	p, _ := exercise.New(3, exercise.Easy, 1)
	fmt.Println(p.Givens)
	fmt.Println(p.Solution)
	// Output:
	// [6 1 8 0 0 3 0 0 0]
	// [6 1 8 7 5 3 2 9 4]
}

func ExamplePuzzle_Hint() {
	p, _ := exercise.New(3, exercise.Easy, 1)
	hint, _ := p.Hint(nil)
	clue := hint.Clues[0]
	fmt.Println(clue.Line.Kind, clue.Line.Index, "has", clue.Known, "so it needs", hint.Value)
	// Output: column 2 has [8 3] so it needs 4
}

func ExampleClassSet_Make() {
	set := exercise.ClassSet{Order: 4, Level: exercise.Medium, Seed: 2, Sheets: 30, PerSheet: 6}
	sheets, _ := set.Make(context.Background(), nil)
	fmt.Println(len(sheets), "sheets; the last puzzle is", sheets[29][5].Givens)
	// Output: 30 sheets; the last puzzle is [15 0 0 12 0 14 0 7 0 8 0 0 5 0 0 0]
}

func ExampleBirthday() {
	// Ramanujan was born on 22 December 1887.
	fmt.Println(exercise.Birthday([4]int{22, 12, 18, 87}))
	// Output: [22 12 18 87 88 17 9 25 10 24 89 16 19 86 23 11] <nil>
}

func ExampleNearestBirthday() {
	// 2 March 2004 has no square without a repeat.
	fmt.Println(exercise.NearestBirthday([4]int{2, 3, 20, 4}))
	// Output: [2 3 20 4 12 10 6 1 7 11 2 9 8 5 1 15] 2 <nil>
}
