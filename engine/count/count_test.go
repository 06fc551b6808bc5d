package count

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/loshu-lab/loshu/engine/magic"
)

func TestSmallOrdersAgreeWithTheCensus(t *testing.T) {
	for n := 3; n <= 4; n++ {
		c, total := New(n), int64(0)
		for part := range c.Parts() {
			total += c.Count(part)
		}
		if _, standard := magic.Census(n); total != int64(len(standard)) {
			t.Errorf("order %d has %d; the census finds %d", n, total, len(standard))
		}
	}
}

func numbers(line set) (list []int) {
	for ; line != 0; line &= line - 1 {
		list = append(list, bits.TrailingZeros64(line)+1)
	}
	return list
}

func orders(items []int) (all [][]int) {
	if len(items) == 0 {
		return [][]int{nil}
	}
	for i, item := range items {
		for _, rest := range orders(slices.Delete(slices.Clone(items), i, i+1)) {
			all = append(all, append(rest, item))
		}
	}
	return all
}

// arrange fills a semimagic square cell by cell, with its first row and column as they are given.
func arrange(cells *[25]int, cell int, used set, second set, full func()) {
	if cell == 25 {
		full()
		return
	}
	if cells[cell] != 0 {
		arrange(cells, cell+1, used, second, full)
		return
	}
	r, c, across, down := cell/5, cell%5, 65, 65
	for i := range 5 {
		across, down = across-cells[5*r+i], down-cells[5*i+c]
	}
	for v := 1; v <= min(25, across, down); v++ {
		bit := set(1) << (v - 1)
		if used&bit == 0 && (c < 4 || v == across) && (r < 4 || v == down) && (second&bit != 0) == (r == 1) {
			cells[cell] = v
			arrange(cells, cell+1, used|bit, second, full)
			cells[cell] = 0
		}
	}
}

// The slice is the squares with two given rows and a given column, which are counted again by
// trying every order of the rows and the columns of each semimagic square that has them.
func TestSlicesOfOrderFiveAgreeWithArranging(t *testing.T) {
	c, random, all, total := New(5), rand.New(rand.NewPCG(1, 2)), orders([]int{0, 1, 2, 3, 4}), int64(0)
	if len(c.lines) != 1394 {
		t.Fatalf("%d lines", len(c.lines))
	}
	for range 6 {
		rows := c.parts[random.IntN(c.Parts())]
		columns := keepMeeting(nil, keepMeeting(nil, keepMeeting(nil, c.lines, c.middle, 1), rows[0], 1), rows[1], 1)
		column := columns[random.IntN(len(columns))]
		var cells [25]int
		copy(cells[:], append([]int{13}, numbers(rows[0]&^c.middle)...))
		for i, v := range append(numbers(column&rows[1]), numbers(column&^rows[0]&^rows[1])...) {
			cells[5*i+5] = v
		}
		var want int64
		arrange(&cells, 0, rows[0]|column, rows[1], func() {
			for _, down := range all {
				for _, across := range all {
					main, other := 0, 0
					for i := range 5 {
						main, other = main+cells[5*down[i]+across[i]], other+cells[5*down[i]+across[4-i]]
					}
					if main == 65 && other == 65 {
						want++
					}
				}
			}
		})
		got := c.squares(rows, func(line set) int64 { return int64(1 - oneIfAny(line^column)) })
		if got != want {
			t.Errorf("rows %v and %v, column %v: %d; want %d", numbers(rows[0]), numbers(rows[1]), numbers(column), got, want)
		}
		total += want
	}
	if total == 0 {
		t.Error("every slice was empty")
	}
}

// Each pair of a row and a column through 13 has four images, or two if they are each other's complements.
func TestWeightsCountEveryRowAndColumnOnce(t *testing.T) {
	c, counted := New(5), map[[2]set]int64{}
	middles := keepMeeting(nil, c.lines, c.middle, 1)
	family := func(a, b set) [2]set {
		images := [][2]set{{a, b}, {b, a}, {c.complement(a), c.complement(b)}, {c.complement(b), c.complement(a)}}
		return slices.MinFunc(images, func(x, y [2]set) int { return slices.Compare(x[:], y[:]) })
	}
	for _, row := range middles {
		for _, column := range keepMeeting(nil, middles, row, 1) {
			counted[family(row, column)]--
			if row == c.family(row) {
				counted[family(row, column)] += c.weight(row, column)
			}
		}
	}
	for pair, excess := range counted {
		if excess != 0 {
			t.Fatalf("%v and %v are counted %d times too often", numbers(pair[0]), numbers(pair[1]), excess)
		}
	}
}
