package canvas

import (
	"math"

	"github.com/loshu-lab/loshu/engine/magic"
)

// maxScale is the most pixels that a cell may take.
const maxScale = 220

// A camera shows part of a square in a square window. Lengths on screen are in
// CSS pixels; positions in the square are in cells from its top left corner.
type camera struct {
	order float64
	size  float64 // of the window
	// readable is the least scale at which numbers show.
	readable float64
	// gutter is the width of the margin for sums, or 0 if there are none.
	gutter float64
	x, y   float64 // the position at the window's centre
	scale  float64 // pixels a cell
}

// roomForSums reports whether the whole square can show with its numbers and its sums.
func (c camera) roomForSums() bool { return c.gutter > 0 && (c.size-2*c.gutter)/c.order >= c.readable }

func (c camera) fitScale() float64 {
	if c.roomForSums() {
		return (c.size - 2*c.gutter) / c.order
	}
	return c.size / c.order
}

func (c camera) showsNumbers() bool { return c.scale >= c.readable }

// showsSums is false where the sums would cover part of a square that is meant to show whole.
func (c camera) showsSums() bool {
	return c.gutter > 0 && c.showsNumbers() && (c.roomForSums() || !c.fitted())
}

// padding is how far the square can be moved in from the window's edge, to clear the sums.
func (c camera) padding() float64 {
	if c.showsSums() {
		return c.gutter
	}
	return 0
}

// shows reports whether a cell's centre is so many cells inside the window and clear of the sums.
func (c camera) shows(cell magic.Cell, inside float64) bool {
	along := func(index int, centre float64) bool {
		at := c.screen(float64(index)+0.5, centre)
		return at >= inside*c.scale && at <= c.size-c.padding()-inside*c.scale
	}
	return along(cell.Col, c.x) && along(cell.Row, c.y)
}

// centred brings a cell as near the middle as the edges allow.
func (c camera) centred(cell magic.Cell) camera {
	c.x, c.y = float64(cell.Col)+0.5, float64(cell.Row)+0.5
	return c.settled()
}

// zoomedOn scales by a factor, keeping a cell whole in view.
func (c camera) zoomedOn(factor float64, cell magic.Cell) camera {
	c = c.zoomed(factor, c.screen(float64(cell.Col)+0.5, c.x), c.screen(float64(cell.Row)+0.5, c.y))
	if !c.shows(cell, 1) {
		return c.centred(cell)
	}
	return c
}

func (c camera) fitted() bool { return c.scale <= c.fitScale()*1.001 }

// screen converts a coordinate along the axis on which the camera is at centre.
func (c camera) screen(position, centre float64) float64 {
	return (position-centre)*c.scale + c.size/2
}

func (c camera) position(screen, centre float64) float64 {
	return (screen-c.size/2)/c.scale + centre
}

// visible returns the first cell in view along an axis, and the one after the last.
func (c camera) visible(centre float64) (from, to int) {
	return int(max(c.position(0, centre), 0)), int(min(math.Ceil(c.position(c.size, centre)), c.order))
}

// settled returns the nearest camera that does not stray from the square.
func (c camera) settled() camera {
	c.scale = max(min(c.scale, maxScale), c.fitScale())
	reach := (c.size/2 - c.padding()) / c.scale
	c.x = max(min(c.x, c.order-reach), reach)
	c.y = max(min(c.y, c.order-reach), reach)
	return c
}

func (c camera) panned(dx, dy float64) camera {
	c.x, c.y = c.x-dx/c.scale, c.y-dy/c.scale
	return c.settled()
}

// zoomed scales by a factor, keeping still what is under a point of the window.
func (c camera) zoomed(factor, atX, atY float64) camera {
	x, y := c.position(atX, c.x), c.position(atY, c.y)
	c.scale = max(min(c.scale*factor, maxScale), c.fitScale())
	c.x, c.y = x-(atX-c.size/2)/c.scale, y-(atY-c.size/2)/c.scale
	return c.settled()
}
