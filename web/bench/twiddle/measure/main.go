//go:build js

// Command measure is the part of Twiddle's benchmark that runs in the browser. Its arguments
// are a list of small variants, a list of large ones, and a rule and number of boards for those.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// longestPause is the most time that a search let pass without asking its context.
var longestPause time.Duration

func main() {
	rule, ok := rotation.ParseRule(os.Args[3])
	if !ok {
		log.Fatalf("%q is not a rule", os.Args[3])
	}
	boards, err := strconv.Atoi(os.Args[4])
	if err != nil || boards < 1 {
		log.Fatalf("%q is not a number of boards", os.Args[4])
	}
	for _, v := range variants(os.Args[1]) {
		proven(v)
	}
	for _, v := range variants(os.Args[2]) {
		large(v, rule, boards)
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Printf("After all of these\t%d MB of memory; at most %v between chances to cancel\n", stats.Sys>>20, longestPause.Round(time.Millisecond))
}

func variants(list string) (all []twiddle.Variant) {
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		v, err := twiddle.ParseVariant(name)
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		all = append(all, v)
	}
	return all
}

// A run is what one call of Solve did, and when.
type run struct {
	rotation.Result
	firstMoves   int
	first, total time.Duration
}

type watched struct {
	context.Context
	asked time.Time
}

func (w *watched) Err() error {
	longestPause, w.asked = max(longestPause, time.Since(w.asked)), time.Now()
	return nil
}

// solve solves a random board with a new Solver, so that the time includes all that it prepares.
func solve(v twiddle.Variant, rule rotation.Rule, seed int) (r run) {
	board, start := twiddle.Scramble(v, rule, rotation.Hard, uint64(seed+1)), time.Now()
	result, err := new(twiddle.Solver).Solve(&watched{context.Background(), start}, board, rule, func(now rotation.Result) {
		if r.first == 0 {
			r.first, r.firstMoves = time.Since(start), len(now.Moves)
		}
	})
	r.Result, r.total = result, time.Since(start)
	if err != nil || !board.Turn(r.Moves...).Solved() {
		log.Fatalf("%v: got %v, %v", board, r.Moves, err)
	}
	return r
}

func proven(v twiddle.Variant) {
	const boards = 20
	for _, rule := range []rotation.Rule{rotation.Any, rotation.Quarter, rotation.Clockwise} {
		times, moves, proofs := make([]time.Duration, boards), 0, 0
		for seed := range times {
			r := solve(v, rule, seed)
			times[seed], moves = r.total, moves+len(r.Moves)
			if r.Proven() {
				proofs++
			}
		}
		slices.Sort(times)
		fmt.Printf("%v %v, %d random boards\t%.1f moves, %d proven; median %.3f s, slowest %.3f s\n",
			v, rule, boards, float64(moves)/boards, proofs, times[boards/2].Seconds(), times[boards-1].Seconds())
	}
}

func large(v twiddle.Variant, rule rotation.Rule, boards int) {
	var first, final, atLeast, proofs int
	var firstTime, total, slowest time.Duration
	for seed := range boards {
		r := solve(v, rule, seed)
		first, final, atLeast = first+r.firstMoves, final+len(r.Moves), atLeast+r.AtLeast
		firstTime, total, slowest = firstTime+r.first, total+r.total, max(slowest, r.total)
		if r.Proven() {
			proofs++
		}
	}
	n := float64(boards)
	fmt.Printf("%v %v, mean of %d random boards\t%.1f moves after %.2f s, %.1f after %.1f s (slowest %.1f s); at least %.1f, %d proven\n",
		v, rule, boards, float64(first)/n, firstTime.Seconds()/n, float64(final)/n, total.Seconds()/n, slowest.Seconds(), float64(atLeast)/n, proofs)
}
