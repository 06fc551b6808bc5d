package widget

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid"
)

// SquareTable writes so many squares of order n as a kind of CSV, one a line under a
// header. Each has a number, and its cells in plain ASCII.
func SquareTable(format grid.Format, n, count int, square func(i int) (number int, cells []string)) string {
	gap, point := ",", "."
	if format == grid.SemicolonCSV {
		gap, point = ";", ","
	}
	var b strings.Builder
	b.WriteString("number")
	for i := range n * n {
		b.WriteString(gap + "r" + strconv.Itoa(i/n+1) + "c" + strconv.Itoa(i%n+1))
	}
	for i := range count {
		number, cells := square(i)
		b.WriteString("\r\n" + strconv.Itoa(number) + gap + strings.ReplaceAll(strings.Join(cells, gap), ".", point))
	}
	return b.String() + "\r\n"
}
