package complete_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/grid"
)

func Example() {
	const x = grid.Blank
	givens, _ := grid.New(3, 1, []int64{8, 1, x, x, 5, x, x, x, x})
	problem := complete.Problem{Givens: givens}
	result, _ := problem.Search(context.Background(), 1e9, func(way grid.Square) bool {
		fmt.Println(strings.Fields(grid.Text(way, grid.TSV)))
		for _, step := range problem.Working(context.Background(), way)[:2] {
			fmt.Println(step.Rule, step.Lines, step.Fills)
		}
		return true
	})
	fmt.Println(result.Count, result.Proof)
	// Output:
	// [8 1 6 3 5 7 4 9 2]
	// sum-of-numbers [] []
	// last-in-line [{row 0}] [{0 2}]
	// 1 exact
}
