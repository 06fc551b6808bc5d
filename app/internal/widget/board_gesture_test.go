package widget

import (
	"math"
	"testing"
	"time"

	"github.com/loshu-lab/loshu/engine/rotation"
)

var threeByThree = blocks{rotation.Size{Rows: 3, Cols: 3}, 2}

// trace moves a pointer along a way, which takes a share from 0 to 1, after resting for a while.
func trace(layout blocks, finger bool, rest time.Duration, way func(share float64) point) *gesture {
	g := &gesture{layout: layout, finger: finger, slop: 0.08, start: way(0)}
	for i := range 61 {
		g.move(way(float64(i)/60), rest+time.Duration(i)*5*time.Millisecond)
	}
	return g
}

func line(from, to point) func(float64) point {
	return func(share float64) point { return point{from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)} }
}

func arc(centre point, radius, from, by float64) func(float64) point {
	return func(share float64) point {
		sin, cos := math.Sincos((from + share*by) * math.Pi / 180)
		return point{centre.x + radius*cos, centre.y + radius*sin}
	}
}

func TestAnArcTurnsTheBlockThatItGoesRound(t *testing.T) {
	for _, layout := range []blocks{threeByThree, {rotation.Size{Rows: 4, Cols: 5}, 3}, {rotation.Size{Rows: 6, Cols: 6}, 4}} {
		for block := range layout.count() {
			for from := 0.0; from < 360; from += 45 {
				for by, want := range map[float64]int{30: 0, 60: 1, -100: -1, 170: 2, -280: -3} {
					for _, finger := range []bool{false, true} {
						g := trace(layout, finger, time.Second, arc(layout.pivot(block), float64(layout.side)/2-0.3, from, by))
						if g.quarters() != want || want != 0 && g.block != block {
							t.Errorf("%v: %g° round block %d from %g° turns block %d by %d", layout, by, block, from, g.block, g.quarters())
						}
					}
				}
			}
		}
	}
}

func TestATilePushedToItsNeighbourGoesThere(t *testing.T) {
	board := rotation.Sorted(threeByThree.Size)
	for from := range 9 {
		for to := range 9 {
			start, end := threeByThree.centre(from), threeByThree.centre(to)
			if end.minus(start).length() != 1 {
				continue
			}
			g := trace(threeByThree, true, time.Second, line(start, end))
			if after := board.Turn(rotation.Move{Block: g.block, Turns: g.quarters() & 3}); after.At(to) != board.At(from) {
				t.Errorf("pushing cell %d to %d gives %v", from, to, after)
			}
		}
	}
}

func TestASwipeUpOrDownIsAScroll(t *testing.T) {
	for x := 0.05; x < 3; x += 0.1 {
		for _, drift := range []float64{-0.15, 0, 0.15} {
			for rest, length := range map[time.Duration]float64{0: 1, time.Second: 2} {
				for _, way := range []func(float64) point{
					line(point{x, 2.5}, point{x + drift, 2.5 - length}), line(point{x, 0.7}, point{x + drift, 0.7 + length}),
				} {
					if g := trace(threeByThree, true, rest, way); g.intent != scrolling && g.intent != pulling {
						t.Errorf("from %v to %v after %v is taken for %d", way(0), way(1), rest, g.intent)
					}
				}
			}
		}
	}
	if g := trace(threeByThree, false, 0, line(point{0.5, 0.5}, point{0.5, 1.5})); g.quarters() != -1 {
		t.Error("a mouse cannot mean a scroll")
	}
	if g := trace(threeByThree, true, 0, arc(point{1, 1}, 0.7, 180, 90)); g.quarters() != 1 {
		t.Error("a swift arc is a turn, even if it sets out upwards")
	}
}
