package coach_test

import (
	"fmt"

	"github.com/loshu-lab/loshu/engine/coach"
	"github.com/loshu-lab/loshu/engine/rotation"
)

func ExamplePlan() {
	size := rotation.Size{Rows: 3, Cols: 3}
	board, _ := rotation.ParseBoard(size, "628/137/549")
	plan, _ := coach.Plan(rotation.Puzzle{From: board, Goal: rotation.To(rotation.Sorted(size))}, nil)
	kinds := [...]string{"home", "park", "join", "untrap", "turn in", "aim", "swap"}
	for _, step := range plan {
		fmt.Println(kinds[step.Kind], step.Tiles, step.Moves)
	}
	// Output:
	// home [1] [A]
	// park [3 2] [C B]
	// join [3 2] [C']
	// turn in [3 2] [B]
	// park [4 7] [C]
	// join [4 7] [D']
	// turn in [4 7] [C]
	// aim [6 5] [D']
	// swap [6 5] [C' B' C D B]
	// turn in [5 6 9 8] [D2]
}

func ExampleTrick_Practice() {
	puzzle := coach.Neighbours.Practice(rotation.Any)
	plan, _ := coach.Plan(puzzle, nil)
	fmt.Println(puzzle.From, plan[0].Moves)
	// Output: 1,2,3,4,5,6,7,9,8 [C' B' C D B]
}
