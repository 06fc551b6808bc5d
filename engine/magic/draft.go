package magic

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// A draft is a [random] square in the making. Each of its mendings reports whether it succeeded.
type draft struct {
	n, sum int
	cells  []int32
	cellOf []int32 // of each number
	source *seeded.Source
}

func newDraft(n int, source *seeded.Source) *draft {
	d := &draft{n: n, sum: n * (n*n + 1) / 2, cells: make([]int32, n*n), cellOf: make([]int32, n*n+1), source: source}
	for cell, i := range source.Shuffled(n * n) {
		d.cells[cell], d.cellOf[i+1] = int32(i+1), int32(cell)
	}
	return d
}

func (d *draft) at(r, c int) int { return int(d.cells[r*d.n+c]) }

func (d *draft) swap(a, b int) {
	d.cells[a], d.cells[b] = d.cells[b], d.cells[a]
	d.cellOf[d.cells[a]], d.cellOf[d.cells[b]] = int32(a), int32(b)
}

func (d *draft) swapRows(a, b int) {
	for c := range d.n {
		d.swap(a*d.n+c, b*d.n+c)
	}
}

func (d *draft) swapColumns(a, b int) {
	for r := range d.n {
		d.swap(r*d.n+a, r*d.n+b)
	}
}

func (d *draft) excess(l Line) int {
	excess := -d.sum
	for i := range d.n {
		c := l.Cell(d.n, i)
		excess += d.at(c.Row, c.Col)
	}
	return excess
}

// mendRows trades each row's numbers with the rows below it.
func (d *draft) mendRows() bool {
	return d.mendByTrades(Row, func(c Cell) (from, to int) { return (c.Row + 1) * d.n, len(d.cells) })
}

// mendColumns trades each column's numbers with those to their right.
func (d *draft) mendColumns() bool {
	return d.mendByTrades(Column, func(c Cell) (from, to int) { return c.Row*d.n + c.Col + 1, (c.Row + 1) * d.n })
}

// mendByTrades puts each line of a kind right in turn, given the cells that each of its own may
// trade with. The last line has none, but is right once the others are.
func (d *draft) mendByTrades(kind LineKind, partners func(Cell) (from, to int)) bool {
	for index := range d.n {
		line := Line{kind, index}
		excess := d.excess(line)
		for tries := 0; excess != 0; tries++ {
			if tries > d.patience() {
				return false
			}
			at := line.Cell(d.n, d.source.Below(d.n))
			mine := at.Row*d.n + at.Col
			// Trade for the number that would put the line right or, if that is out of reach, for any.
			from, to := partners(at)
			other := int(d.cellOf[min(max(int(d.cells[mine])-excess, 1), len(d.cells))])
			if other < from || other >= to {
				other = from + d.source.Below(to-from)
			}
			if next := excess + int(d.cells[other]-d.cells[mine]); abs(next) <= d.tolerance(excess) {
				excess = next
				d.swap(mine, other)
			}
		}
	}
	return true
}

// patience is how many swaps are weighed for one line before the draft is given up.
func (d *draft) patience() int { return len(d.cells) * min(2*d.n, 50) }

// tolerance is how wrong a swap may leave a line. Some room to wander keeps it from getting stuck.
func (d *draft) tolerance(excess int) int { return max(abs(excess), len(d.cells)/2) }

func (d *draft) mendDiagonal() bool {
	return d.mendBySwaps(Line{Kind: Diagonal}, func(a, b int) int {
		return d.at(a, b) + d.at(b, a) - d.at(a, a) - d.at(b, b)
	}, d.swapRows)
}

func (d *draft) mendOtherDiagonal() bool {
	last := d.n - 1
	return d.mendBySwaps(Line{Kind: AntiDiagonal}, func(a, b int) (gain int) {
		moved := func(i int) int {
			switch i {
			case a:
				return b
			case b:
				return a
			}
			return i
		}
		rows := []int{a, b, last - a, last - b}
		for i, r := range rows {
			if slices.Index(rows, r) == i {
				gain += d.at(moved(r), moved(last-r)) - d.at(r, last-r)
			}
		}
		return gain
	}, func(a, b int) {
		d.swapRows(a, b)
		d.swapColumns(a, b)
	})
}

// mendBySwaps puts a line right by swaps of two places, given what each would add to it.
func (d *draft) mendBySwaps(l Line, gain func(a, b int) int, swap func(a, b int)) bool {
	excess := d.excess(l)
	for tries := 1; excess != 0; tries++ {
		if tries > d.patience() {
			return false
		}
		a, b := d.source.Below(d.n), d.source.Below(d.n)
		// A swap takes far longer than weighing one, so most that merely wander are passed over.
		if next := excess + gain(a, b); abs(next) < abs(excess) || tries%d.n == 0 && abs(next) <= d.tolerance(excess) {
			excess = next
			swap(a, b)
		}
	}
	return true
}

func abs(v int) int { return max(v, -v) }
