package gallery

import (
	"strconv"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// filters are the properties that some of the 880 have and others lack. "" is all.
var filters = []magic.Property{"", magic.IsAssociative, magic.IsPandiagonal, magic.IsMostPerfect}

// A census is the result of the search of order 4.
type census struct {
	Total        int
	Squares      []string // in Frénicle order; a hex digit a cell, which is one less than its value
	Numbers      [][]int  // of the squares that pass each of the filters, counting from 1
	Milliseconds int64
}

// A censusPlace says where to search. It is short enough for the page, if the worker fails.
type censusPlace int

const (
	inWorker censusPlace = iota
	onPage
)

var censusJob = worker.Define("gallery.census", func(*worker.Task, censusPlace) (*census, error) { return takeCensus(), nil }).
	QuickIf(func(place censusPlace) bool { return place == onPage })

func takeCensus() *census {
	start := time.Now()
	total, standard := magic.Census(4)
	c := &census{Total: total, Numbers: make([][]int, len(filters)), Milliseconds: time.Since(start).Milliseconds()}
	for i, s := range standard {
		digits := make([]byte, 16)
		for k := range digits {
			digits[k] = hexDigits[s.Units(k/4, k%4)-1]
		}
		c.Squares = append(c.Squares, string(digits))
		d := explain.Diagnose(s)
		for f, p := range filters {
			if p == "" || d.Has(p) {
				c.Numbers[f] = append(c.Numbers[f], i+1)
			}
		}
	}
	return c
}

func (c *census) square(number int) grid.Square {
	units := make([]int64, 16)
	for i, digit := range c.Squares[number-1] {
		units[i] = int64(strings.IndexRune(hexDigits, digit)) + 1
	}
	s, _ := grid.New(4, 1, units) // the cells are small
	return s
}

// table writes some squares as CSV, one a line under a header.
func (c *census) table(numbers []int, format grid.Format) string {
	gap := ","
	if format == grid.SemicolonCSV {
		gap = ";"
	}
	var b strings.Builder
	b.WriteString("number")
	for i := range 16 {
		b.WriteString(gap + "r" + strconv.Itoa(i/4+1) + "c" + strconv.Itoa(i%4+1))
	}
	for _, number := range numbers {
		b.WriteString("\r\n" + strconv.Itoa(number) + gap + strings.Join(explain.Values(c.square(number)), gap))
	}
	return b.String() + "\r\n"
}
