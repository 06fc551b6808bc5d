//go:build js

// Command measure times the engine as wasm. Each line that it prints is a task, an
// order and a time in milliseconds.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"syscall/js"
	"time"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A browser takes what is written out of the wasm's memory, as a download does.
type browser struct{}

func (browser) Write(p []byte) (int, error) {
	return js.CopyBytesToJS(js.Global().Get("Uint8Array").New(len(p)), p), nil
}

func main() {
	fmt.Println("census", 4, stopwatch(func() { magic.Census(4) }))
	for _, n := range []int{998, 999, 1000} {
		report("build", n, 31, func(s magic.Square) { grid.Collect(s) }) // with allocation, as in Octave
		report("csv", n, 15, write)
	}
	scaling("rows", stream)
	scaling("check", check)
	scaling("write", write)
	for _, n := range []int{1000, grid.MaxReadOrder} {
		text := grid.Text(build(n), grid.CSV)
		fmt.Println("read", n, stopwatch(func() { diagnose(text) }))
	}
}

func diagnose(text string) {
	entries, err := grid.ReadAll(context.Background(), text, nil)
	if err == nil {
		err = entries[0].Readings[0].Err
	}
	if err == nil {
		_, err = magic.Diagnose(context.Background(), entries[0].Readings[0].Square, nil)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// scaling times the same number of cells at both orders, by turns, so that a
// machine that slows down under long load slows both alike.
func scaling(task string, do func(magic.Square)) {
	var small, large []float64
	for range 5 {
		small, large = append(small, timed(1000, 100, do)), append(large, timed(10_000, 1, do))
	}
	fmt.Println(task, 1000, median(small))
	fmt.Println(task, 10_000, median(large))
}

func stream(s magic.Square) {
	row := make([]int64, s.Order())
	for r := range row {
		s.Row(r, row)
	}
}

func check(s magic.Square) {
	if report, err := magic.Check(context.Background(), s, magic.Natural(), nil); err != nil || report.Verdict() != magic.Magic || !report.EachOnce {
		log.Fatal("the check failed: ", err)
	}
}

func write(s magic.Square) {
	w := bufio.NewWriterSize(browser{}, 1<<20)
	if err := errors.Join(grid.Write(w, s, grid.CSV), w.Flush()); err != nil {
		log.Fatal(err)
	}
}

func report(task string, n, runs int, do func(magic.Square)) {
	var times []float64
	for range runs {
		times = append(times, timed(n, 1, do))
	}
	fmt.Println(task, n, median(times))
}

func timed(n, squares int, do func(magic.Square)) float64 {
	return stopwatch(func() {
		for range squares {
			do(build(n))
		}
	})
}

func build(n int) magic.Square {
	square, err := magic.New(n, "")
	if err != nil {
		log.Fatal(err)
	}
	return square
}

func stopwatch(work func()) (milliseconds float64) {
	time.Sleep(time.Millisecond) // lets the browser collect its garbage, as it can between downloads
	now := func() float64 { return js.Global().Get("performance").Call("now").Float() }
	start := now()
	work()
	return now() - start
}

func median(times []float64) float64 {
	slices.Sort(times)
	return times[len(times)/2]
}
