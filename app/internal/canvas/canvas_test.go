package canvas

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

func TestZoomingKeepsThePointUnderTheCursor(t *testing.T) {
	c := camera{order: 1e6, size: 600}.settled()
	x, y := c.position(200, c.x), c.position(450, c.y)
	for range 40 {
		c = c.zoomed(1.5, 200, 450)
	}
	if c.scale != maxScale || math.Abs(c.position(200, c.x)-x) > 1e-6 || math.Abs(c.position(450, c.y)-y) > 1e-6 {
		t.Errorf("zoomed from %v,%v to %+v", x, y, c)
	}
	if from, to := c.panned(-1e12, 0).visible(c.panned(-1e12, 0).x); to != 1e6 || to-from != 3 {
		t.Errorf("at the right edge, columns %d to %d show", from, to)
	}
	if out := c.zoomed(0, 0, 0); !out.fitted() || math.Abs(out.x-5e5) > 1e-3 {
		t.Errorf("zoomed out to %+v", out)
	}
}

func TestAMovedBitmapEqualsAFreshOne(t *testing.T) {
	var colours palette
	for i := range colours {
		colours[i] = colour{byte(i)}
	}
	shade := func(r, c int) Shade { return Shade(7*r + 13*c) }
	rng := rand.New(rand.NewPCG(1, 2))
	var moved bitmap
	for range 500 {
		to := window{1 << rng.IntN(2), rng.IntN(20), rng.IntN(20), 1 + rng.IntN(20), 1 + rng.IntN(20)}
		var fresh bitmap
		fresh.move(to, 80, shade, &colours)
		moved.move(to, 80, shade, &colours)
		if !bytes.Equal(moved.pixels, fresh.pixels) {
			t.Fatalf("window %+v differs", to)
		}
	}
}

// cameraOn returns the fitted camera that a window of some size gives a normal square with sums.
func cameraOn(order int, size float64) camera {
	m := Map{picture: Picture{Order: order, Digits: len(strconv.Itoa(order * order)), Sum: func(magic.Line) widget.Sum { return widget.Sum{} }}}
	m.camera.order = float64(order)
	m.aim(size)
	return m.camera
}

func TestTheWholeSquareShowsClearOfItsSums(t *testing.T) {
	for size := 280.0; size < 1000; size += 7 {
		for order := 13; order <= 60; order++ {
			opened := cameraOn(order, size)
			for _, c := range []camera{opened, opened.zoomed(4, 0, 0).zoomed(0, 0, 0)} {
				if !c.shows(magic.Cell{}, 0.49) || !c.shows(magic.Cell{Row: order - 1, Col: order - 1}, 0.49) {
					t.Fatalf("a corner is out of sight: %+v", c)
				}
			}
		}
	}
}

func TestZoomingKeepsACellNearAnEdge(t *testing.T) {
	for _, cell := range []magic.Cell{{}, {Row: 100, Col: 100}, {Row: 1, Col: 99}, {Row: 50, Col: 100}} {
		c := cameraOn(101, 336)
		for range 12 {
			c = c.zoomedOn(2, cell)
			if !c.shows(cell, 0.49) {
				t.Fatalf("%v is out of sight: %+v", cell, c)
			}
		}
	}
}
