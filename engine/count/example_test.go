package count_test

import (
	"fmt"

	"github.com/loshu-lab/loshu/engine/count"
)

func Example() {
	counter, total := count.New(4), int64(0)
	for part := range counter.Parts() {
		total += counter.Count(part)
	}
	fmt.Println(total)
	// Output: 880
}
