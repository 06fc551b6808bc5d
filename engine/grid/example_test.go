package grid_test

import (
	"context"
	"fmt"
	"os"

	"github.com/loshu-lab/loshu/engine/grid"
)

func ExampleReadAll() {
	const class = `Ann
8 1 6
3 x 7
4 9 2

Bo
2 7 6
9 5 l
4 3 8`
	entries, _ := grid.ReadAll(context.Background(), class, nil)
	for _, entry := range entries {
		r := entry.Readings[0]
		fmt.Println(entry.Title, r.Square.Order(), r.Notes, r.Err)
	}
	// Output:
	// Ann 3 [{title Ann} {unknowns x}] <nil>
	// Bo 0 [{title Bo}] grid: not-number in row 2, column 3: "l"
}

func ExampleReadAll_choice() {
	entries, _ := grid.ReadAll(context.Background(), "500\t1.750\n2.250\t250", nil)
	for _, r := range entries[0].Readings {
		cell, _ := r.Square.At(0, 1)
		fmt.Println(r.Choice, cell)
	}
	// Output:
	// [{decimal-point 1.750}] 1.75
	// [{thousands 1.750}] 1750
}

func ExampleSplitCells() {
	fmt.Printf("%q\n", grid.SplitCells("8\t\t6\n3\t1 234,5\t7\n"))
	// Output: [["8" "" "6"] ["3" "1 234,5" "7"]]
}

func ExampleParseNumberWith() {
	fmt.Println(grid.ParseNumberWith("1 234,5", 0))
	fmt.Println(grid.ParseNumberWith("1.750", '.'))
	fmt.Println(grid.ParseNumberWith("1.750", ','))
	fmt.Println(grid.ParseNumberWith("1,750", grid.NoDecimals))
	// Output:
	// 1234.5 <nil>
	// 1.75 <nil>
	// 1750 <nil>
	// 1750 <nil>
}

func ExampleRoundingExplains() {
	thirds, _ := grid.New(3, 100, []int64{267, 33, 200, 100, 167, 233, 133, 300, 67})
	fmt.Println(grid.RoundingExplains(thirds))
	// Output: true
}

func ExampleStyle() {
	sixths, _ := grid.New(2, 6, []int64{3, 5, 7, 12})
	risks := grid.SpreadsheetRisks(sixths)
	_ = grid.Style{Format: grid.TSV, AsText: risks.Fractions || risks.Digits}.Write(os.Stdout, sixths)
	// Output:
	// ="1/2"	="5/6"
	// ="7/6"	="2"
}
