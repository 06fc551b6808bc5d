package turns_test

import (
	"context"
	"fmt"

	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/turns"
)

func ExampleSet_Make() {
	set := turns.Set{Size: rotation.Size{Rows: 2, Cols: 3}, Moves: 2, Seed: 1, Sheets: 1, PerSheet: 1}
	sheets, _ := set.Make(context.Background(), nil)
	fmt.Println(sheets[0][0].From, sheets[0][0].Key)
	// Output:
	// [2 6 4 1 3 5] B2 A
}
