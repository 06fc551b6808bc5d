package widget

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/rotation"
)

const (
	easeTurn = "cubic-bezier(.35,0,.2,1)"
	easeSnap = "cubic-bezier(.2,.9,.35,1.25)" // a little past the place, and back
)

// A Motion remembers how a [Board] was last drawn, and moves its tiles. Keep it by address.
type Motion struct {
	tray  ui.Element
	drawn Board
	layer int // the z-index of the tiles that moved last
	drag  drag
}

// show animates the way from the last board to this one. The tiles are in their
// final places already, and each animation only adds an offset that shrinks to
// nothing. So turns can overlap freely, and no click waits or is lost.
func (m *Motion) show(tray ui.Element, b Board) {
	if m == nil {
		return
	}
	isNew := !tray.Is(m.tray)
	if isNew || b.Tiles != m.drawn.Tiles || b.blocks() != m.drawn.blocks() || b.Turner == nil {
		m.dropAtOnce()
	}
	before, dropped := m.drawn, m.drag.dropped
	m.tray, m.drawn, m.drag.dropped = tray, b, nil
	if isNew {
		m.listen()
	}
	switch {
	case isNew || before.blocks() != b.blocks():
	case dropped != nil:
		m.snap(dropped.block, dropped.degrees)
	case before.Tiles != b.Tiles && !browser.ReducedMotion():
		m.travel(before.Tiles)
	}
}

func (m *Motion) travel(before rotation.Board) {
	layout, after := m.drawn.blocks(), m.drawn.Tiles
	if move, ok := layout.moveBetween(before, after); ok {
		degrees := [4]float64{1: -90, 2: -180, 3: 90}[move.Turns]
		milliseconds := [4]int{1: 300, 2: 440, 3: 300}[move.Turns] + 50*(layout.side-2)
		m.swing(move.Block, time.Duration(milliseconds)*time.Millisecond, easeTurn, pose{degrees, 1}, pose{degrees / 2, drawnIn}, pose{0, 1})
		return
	}
	old := before.Tiles()
	for cell, tile := range after.Tiles() {
		if from := slices.Index(old, tile); from != cell {
			step := layout.centre(from).minus(layout.centre(cell))
			m.raise(cell)
			m.tile(cell).Animate(380*time.Millisecond, easeTurn, translate(step), translate(point{}))
		}
	}
}

func (m *Motion) tile(cell int) ui.Element {
	return m.tray.Child(0).Child(m.drawn.Tiles.At(cell) - 1)
}

// A pose is how far a block is turned from rest, and how large it is drawn.
type pose struct{ degrees, scale float64 }

// drawnIn is the size of a block halfway through a turn, so that its corners cover less of the neighbours.
const drawnIn = 0.82

func poseAt(degrees float64) pose {
	return pose{degrees, 1 - (1-drawnIn)*math.Abs(math.Sin(degrees*math.Pi/90))}
}

func translate(step point) string   { return fmt.Sprintf("translate(%g%%,%g%%)", 100*step.x, 100*step.y) }
func rotate(degrees float64) string { return fmt.Sprintf("rotate(%.2fdeg)", degrees) }

// eachPart visits all that turns with a block, each with its transform in a pose. A
// tile swings round the pivot, and its face turns while its number stays upright.
func (m *Motion) eachPart(block int, visit func(part ui.Element, transform func(pose) string)) {
	layout := m.drawn.blocks()
	spin := func(p pose) string { return rotate(p.degrees) }
	for _, cell := range layout.cells(block) {
		tile, arm := m.tile(cell), layout.centre(cell).minus(layout.pivot(block))
		visit(tile, func(p pose) string {
			return fmt.Sprintf("%s %s scale(%.3f) %s %s", translate(point{}.minus(arm)), spin(p), p.scale, translate(arm), rotate(-p.degrees))
		})
		visit(tile.Child(0), spin)
	}
	if m.drawn.Turner != nil {
		visit(m.tray.Child(1).Child(block).Child(0), spin)
	}
}

// raise lifts tiles above their neighbours. A z-index among the keyframes would keep those on the main thread.
func (m *Motion) raise(cells ...int) {
	m.layer++
	for _, cell := range cells {
		m.tile(cell).SetStyle("z-index", strconv.Itoa(m.layer))
	}
}

func (m *Motion) swing(block int, duration time.Duration, easing string, poses ...pose) {
	m.raise(m.drawn.blocks().cells(block)...)
	m.eachPart(block, func(part ui.Element, transform func(pose) string) {
		frames := make([]any, len(poses))
		for i, p := range poses {
			frames[i] = transform(p)
		}
		part.Animate(duration, easing, frames...)
	})
}

// snap lets a block fall into place from where it was let go.
func (m *Motion) snap(block int, degrees float64) {
	if !browser.ReducedMotion() {
		m.swing(block, 220*time.Millisecond, easeSnap, poseAt(degrees), poseAt(0))
	}
}
