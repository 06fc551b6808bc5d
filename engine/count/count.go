// Package count counts every normal magic square of order 3, 4 or 5 by search.
//
// It never arranges a square. It splits the numbers into rows, each a set with the magic sum;
// then into columns, each of which meets every row once; and then looks for two more such sets
// that could be the diagonals. Each find stands for all the ways to order its rows and columns
// that lay those sets corner to corner.
//
// Turning rows into columns, and at odd orders each number into its complement, gives another
// magic square. So only about a quarter of the splits are tried, and each counts for its images too.
package count

import (
	"cmp"
	"math/bits"

	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

const maxOrder = 5

// A set is some of the numbers, a bit for each. It has 64, as all of Go's integers do in wasm.
type set = uint64

// A Counter has the search of one order, in parts that take about a millisecond each and can be
// shared among processors. Each processor needs a Counter of its own.
type Counter struct {
	n   int
	all set
	// middle is the number whose row and column decide which of a square's images is tried.
	middle set
	lines  []set // every set of n numbers with the magic sum
	// parts each fix the middle number's row and one more. They are shuffled, so that progress is even.
	parts [][2]set

	search rowSearch
}

// New returns the Counter of an order. It panics unless that is 3, 4 or 5.
func New(n int) *Counter {
	if n < 3 || n > maxOrder {
		panic("count: the order must be 3, 4 or 5")
	}
	c := &Counter{n: n, all: 1<<(n*n) - 1, middle: 1 << (n * n / 2)}
	c.listLines(0, n*n, n, n*(n*n+1)/2)
	var parts [][2]set
	for _, first := range c.lines {
		for _, second := range c.lines {
			if first&c.middle != 0 && first == c.family(first) && second&first == 0 && second&lowest(c.all&^first) != 0 {
				parts = append(parts, [2]set{first, second})
			}
		}
	}
	var random seeded.Source
	for _, i := range random.Shuffled(len(parts)) {
		c.parts = append(c.parts, parts[i])
	}
	return c
}

// listLines adds to a set, in every way, so many numbers up to a limit that make up a need.
func (c *Counter) listLines(sofar set, limit, count, need int) {
	if count == 0 && need == 0 {
		c.lines = append(c.lines, sofar)
	}
	for v := min(limit, need); count > 0 && v*count >= need && v > 0; v-- {
		c.listLines(sofar|1<<(v-1), v-1, count-1, need-v)
	}
}

// complement returns the complements of a line through the middle number. At an even order
// they would not pass through it, so the line stands for itself alone.
func (c *Counter) complement(line set) set {
	if c.n%2 == 0 {
		return line
	}
	return bits.Reverse64(line) >> (64 - c.n*c.n)
}

func (c *Counter) family(line set) set { return min(line, c.complement(line)) }

// Parts returns how many parts there are.
func (c *Counter) Parts() int { return len(c.parts) }

// Count returns how many squares a part has, counting turns and mirror images as one.
func (c *Counter) Count(part int) int64 {
	rows := c.parts[part]
	return c.squares(rows, func(column set) int64 { return c.weight(rows[0], column) }) / 8
}

// weight returns how many images a square stands for, by its row and column through the middle number.
// It is 0 if the column is of an earlier family, as that is counted where it is the row.
func (c *Counter) weight(row, column set) int64 {
	images := int64(1 + cmp.Compare(c.family(column), row))
	if c.complement(row) != row {
		images *= 2
	}
	return images
}

// squares counts the squares that have two given rows, each as often as the middle number's column weighs.
func (c *Counter) squares(rows [2]set, weigh func(column set) int64) int64 {
	s := &c.search
	s.columns.n, s.columns.weigh, s.columns.found = c.n, weigh, 0
	s.columns.wordOf[place(c.middle)] = 0
	for word, rest := uint8(1), rows[0]&^c.middle; rest != 0; word, rest = word+1, rest&(rest-1) {
		s.columns.wordOf[place(rest)] = word
	}
	s.rows[0] = rows[0]
	s.crossing[1], s.apart[1] = keepMeeting(s.crossing[1], c.lines, rows[0], 1), keepMeeting(s.apart[1], c.lines, rows[0], 0)
	s.addRow(1, rows[1], c.all&^rows[0])
	// Either set can be the main diagonal, and the pairs of rows that they join can be ordered and turned.
	arrangements := []int64{3: 2 * 2, 4: 2 * 8, 5: 2 * 8}[c.n]
	return arrangements * s.columns.found
}

func lowest(s set) set { return s & -s }
