package main

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func readOrDealNines(file string) (squares []string, err error) {
	if file == "" {
		return append(deal(9, 10, 20), deal(9, 50, 20)...), nil
	}
	table, err := os.ReadFile(file)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		_, cells, _ := strings.Cut(strings.TrimSpace(row), "\t")
		squares = append(squares, cells)
	}
	return squares, err
}

// deal returns some random squares with all but so many cells blank, as a link has them.
func deal(n, givens, count int) (squares []string) {
	random := rand.New(rand.NewPCG(uint64(n), uint64(givens)))
	for range count {
		whole, _ := magic.NewRandom(n, random.Uint64()) // every order here has one
		cells := make([]string, n*n)
		for _, i := range random.Perm(n * n)[:givens] {
			cells[i] = whole.At(i/n, i%n).String()
		}
		squares = append(squares, strings.Join(cells, ","))
	}
	return squares
}

func orderOf(cells string) int { return int(math.Sqrt(float64(strings.Count(cells, ",") + 1))) }

// completes reports whether a way is a normal magic square that keeps some givens.
func completes(way, givens string) bool {
	cells, wanted := strings.Split(way, ","), strings.Split(givens, ",")
	if len(cells) != len(wanted) {
		return false
	}
	units := make([]int64, len(cells))
	for i, cell := range cells {
		units[i], _ = strconv.ParseInt(cell, 10, 64) // anything else is 0, which fails below
		if wanted[i] != "" && wanted[i] != cell {
			return false
		}
	}
	square, _ := grid.New(orderOf(way), 1, units)
	report, _ := magic.Check(context.Background(), square, magic.Natural(), nil)
	return report.EachOnce && report.Verdict() == magic.Magic
}
