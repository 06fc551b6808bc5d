package widget

import (
	"fmt"
	"slices"
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A Motion remembers where a [Board]'s tiles were last drawn. Keep it by address.
type Motion struct{ drawn rotation.Board }

// travel animates the way from the last board to this one. The tiles are in
// their final places already, and each animation only adds an offset that shrinks
// to nothing. So turns can overlap freely, and no click waits or is lost.
func (m *Motion) travel(tiles ui.Element, after rotation.Board) {
	before, size := m.drawn, after.Size()
	m.drawn = after
	if before == after || before.Size() != size || browser.ReducedMotion() {
		return
	}
	if move, ok := moveBetween(before, after); ok {
		for corner, cell := range size.Block(move.Block) {
			orbit(tiles.Child(after.At(cell)-1), corner, move.Turns)
		}
		return
	}
	for cell, tile := range after.Tiles() {
		if old := slices.Index(before.Tiles(), tile); old != cell {
			offset := fmt.Sprintf("translate(%d00%%,%d00%%)", old%size.Cols-cell%size.Cols, old/size.Cols-cell/size.Cols)
			tiles.Child(tile-1).Animate(380*time.Millisecond, offset, "translate(0,0)")
		}
	}
}

// moveBetween returns the one move that leads from a board to another, if any does.
func moveBetween(before, after rotation.Board) (rotation.Move, bool) {
	for i := range 3 * before.Size().Blocks() {
		if m := (rotation.Move{Block: i / 3, Turns: i%3 + 1}); before.Turn(m) == after {
			return m, true
		}
	}
	return rotation.Move{}, false
}

// orbit swings a tile round the pivot into a corner of its block. Its face turns
// with the block while its number stays upright.
func orbit(tile ui.Element, corner, turns int) {
	degrees := [4]int{1: -90, 2: -180, 3: 90}[turns]
	duration := [4]time.Duration{1: 300, 2: 440, 3: 300}[turns] * time.Millisecond
	x, y := [4]int{-50, 50, 50, -50}[corner], [4]int{-50, -50, 50, 50}[corner] // from the pivot, in percent of a tile
	at := func(angle int, scale float64) string {
		return fmt.Sprintf("translate(%d%%,%d%%) rotate(%ddeg) scale(%g) translate(%d%%,%d%%) rotate(%ddeg)", -x, -y, angle, scale, x, y, -angle)
	}
	// The block draws in halfway, so that its corners cover less of the neighbours.
	tile.Animate(duration, at(degrees, 1), at(degrees/2, 0.82), at(0, 1))
	tile.Child(0).Animate(duration, fmt.Sprintf("rotate(%ddeg)", degrees), "rotate(0deg)")
}
