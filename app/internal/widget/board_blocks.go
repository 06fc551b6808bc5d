package widget

import (
	"math"
	"slices"

	"github.com/loshu-lab/loshu/engine/rotation"
)

// A point is a place on a board, in tiles from its top left, or a step between two places.
type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) length() float64     { return math.Hypot(p.x, p.y) }

// degrees returns the step's direction, clockwise from the right.
func (p point) degrees() float64 { return math.Atan2(p.y, p.x) * 180 / math.Pi }

// blocks says where the blocks of a board lie.
type blocks struct {
	rotation.Size
	side int
}

func (b blocks) across() int { return b.Cols - b.side + 1 }
func (b blocks) down() int   { return b.Rows - b.side + 1 }
func (b blocks) count() int  { return b.across() * b.down() }

// cells returns those of a block, row by row.
func (b blocks) cells(block int) []int {
	cells := make([]int, b.side*b.side)
	for i := range cells {
		cells[i] = (block/b.across()+i/b.side)*b.Cols + block%b.across() + i%b.side
	}
	return cells
}

func (b blocks) pivot(block int) point {
	half := float64(b.side) / 2
	return point{float64(block%b.across()) + half, float64(block/b.across()) + half}
}

func (b blocks) centre(cell int) point {
	return point{float64(cell%b.Cols) + 0.5, float64(cell/b.Cols) + 0.5}
}

// nearest returns the block whose pivot is closest to a place.
func (b blocks) nearest(at point) (best int) {
	for block := range b.count() {
		if at.minus(b.pivot(block)).length() < at.minus(b.pivot(best)).length() {
			best = block
		}
	}
	return best
}

// covers reports whether a place lies on a block.
func (b blocks) covers(block int, at point) bool {
	arm := at.minus(b.pivot(block))
	return max(math.Abs(arm.x), math.Abs(arm.y)) <= float64(b.side)/2
}

// moveBetween returns the one move that leads from a board to another, if any does.
func (b blocks) moveBetween(before, after rotation.Board) (rotation.Move, bool) {
	want := after.Tiles()
	for block := range b.count() {
		tiles, cells := before.Tiles(), b.cells(block)
		for turns := 1; turns < 4; turns++ {
			old := slices.Clone(tiles)
			for i, cell := range cells {
				row, col := i/b.side, i%b.side
				tiles[cells[col*b.side+b.side-1-row]] = old[cell]
			}
			if slices.Equal(tiles, want) {
				return rotation.Move{Block: block, Turns: turns}, true
			}
		}
	}
	return rotation.Move{}, false
}
