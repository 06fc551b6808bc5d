package puzzle

import (
	"fmt"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// travel animates the way from the last board to this one. The tiles are in
// their final places already, and each animation only adds an offset that shrinks
// to nothing. So turns can overlap freely, and no click waits or is lost.
func travel(before, after rotation.Board) {
	if before == after || before.Size() != after.Size() || browser.ReducedMotion() {
		return
	}
	size, tiles := after.Size(), ui.Document().Call("querySelectorAll", ".puzzle .tile")
	if m, ok := moveBetween(before, after); ok {
		for corner, cell := range size.Block(m.Block) {
			orbit(tiles.Index(after.At(cell)-1), corner, m.Turns)
		}
		return
	}
	was := make([]int, size.Cells()+1)
	for cell, tile := range before.Tiles() {
		was[tile] = cell
	}
	for cell, tile := range after.Tiles() {
		if old := was[tile]; old != cell {
			offset := fmt.Sprintf("translate(%d00%%,%d00%%)", old%size.Cols-cell%size.Cols, old/size.Cols-cell/size.Cols)
			animate(tiles.Index(tile-1), 380, offset, "translate(0,0)")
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
func orbit(tile app.Value, corner, turns int) {
	degrees, milliseconds := [4]int{1: -90, 2: -180, 3: 90}[turns], [4]int{1: 300, 2: 440, 3: 300}[turns]
	x, y := [4]int{-50, 50, 50, -50}[corner], [4]int{-50, -50, 50, 50}[corner] // from the pivot, in percent of a tile
	at := func(angle int, scale float64) string {
		return fmt.Sprintf("translate(%d%%,%d%%) rotate(%ddeg) scale(%g) translate(%d%%,%d%%) rotate(%ddeg)", -x, -y, angle, scale, x, y, -angle)
	}
	// The block draws in halfway, so that its corners cover less of the neighbours.
	animate(tile, milliseconds, at(degrees, 1), at(degrees/2, 0.82), at(0, 1))
	animate(tile.Get("firstElementChild"), milliseconds, fmt.Sprintf("rotate(%ddeg)", degrees), "rotate(0deg)")
}

func animate(element app.Value, milliseconds int, transforms ...any) {
	element.Call("animate",
		map[string]any{"transform": browser.Array(transforms...), "zIndex": browser.Array(1, 1)},
		map[string]any{"duration": milliseconds, "easing": "cubic-bezier(.35,0,.2,1)", "composite": "add"})
}
