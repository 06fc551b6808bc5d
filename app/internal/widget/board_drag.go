package widget

import (
	"math"
	"time"

	"github.com/loshu-lab/loshu/app/internal/ui"
)

// tapSlop is how many pixels a tap may slip.
const tapSlop = 8

// A drag is the pointer that is down on a board. It renders nothing until it ends.
type drag struct {
	*gesture // nil while none is down
	pointer  float64
	box      ui.Box  // of the tray, when it came down
	began    float64 // in milliseconds
	y        float64 // in the window
	moved    bool    // whether the last one was more than a tap

	held    *grip        // the block that follows it
	parts   []ui.Element // of that block
	dropped *grip        // the block that was let go, until the board is drawn after its move

	watch         watch
	stopFollowing func()
}

// A grip is a block, and how far it is turned from rest.
type grip struct {
	block   int
	degrees float64
}

// listen watches a new tray.
func (m *Motion) listen() {
	m.drag.watch.replace(m.dropAtOnce,
		m.tray.Listen("pointerdown", m.pressed),
		m.tray.Listen("touchmove", func(e ui.Event) {
			if g := m.drag.gesture; g != nil && (g.intent == turning || g.intent == pulling) && e.Is("cancelable") {
				e.PreventDefault()
			}
		}),
	)
}

func (d *drag) place(e ui.Event, layout blocks) point {
	x, y := e.Point()
	tile := d.box.Width / float64(layout.Cols)
	return point{(x - d.box.Left) / tile, (y - d.box.Top) / tile}
}

func (m *Motion) pressed(e ui.Event) {
	d, layout := &m.drag, m.drawn.blocks()
	if _, drags := m.drawn.Turner.(Dragger); !drags || !e.Is("isPrimary") || e.Number("button") != 0 || e.Is("ctrlKey") {
		return
	}
	m.abandonDrag()
	d.pointer, d.box, d.began, d.moved = e.Number("pointerId"), m.tray.Box(), e.Number("timeStamp"), false
	_, d.y = e.Point()
	d.gesture = &gesture{layout: layout, finger: e.PointerType() != "mouse", start: d.place(e, layout), slop: tapSlop * float64(layout.Cols) / d.box.Width}
	d.stopFollowing = followPointer(m.moved, m.released, m.abandonDrag)
}

func (m *Motion) moved(e ui.Event) {
	d := &m.drag
	if e.Number("pointerId") != d.pointer {
		return
	}
	d.move(d.place(e, d.layout), time.Duration(e.Number("timeStamp")-d.began)*time.Millisecond)
	d.moved = d.intent != tapping
	switch d.intent {
	case turning:
		m.hold(grip{d.block, m.resisted(d.degrees)})
	case pulling:
		m.springBack()
		_, y := e.Point()
		ui.ScrollBy(d.y - y)
		d.y = y
	}
}

// resisted returns how far a block follows a pointer that has gone some degrees round it.
func (m *Motion) resisted(degrees float64) float64 {
	const play = 9 // degrees
	if dragger, ok := m.drawn.Turner.(Dragger); ok && dragger.OnlyClockwise() && degrees < 0 {
		return play * degrees / (math.Abs(degrees) + 2*play)
	}
	return degrees
}

func (m *Motion) hold(g grip) {
	if m.drag.held == nil || m.drag.held.block != g.block {
		m.letGo()
		m.raise(m.drawn.blocks().cells(g.block)...)
		m.eachPart(g.block, func(part ui.Element, _ func(pose) string) {
			part.FinishAnimations()
			m.drag.parts = append(m.drag.parts, part)
		})
		m.tray.SetFlag("data-dragging", true)
	}
	m.drag.held = &g
	m.eachPart(g.block, func(part ui.Element, transform func(pose) string) {
		part.SetStyle("transform", transform(poseAt(g.degrees)))
	})
}

// letGo puts the block that is held back at rest, and returns how it was held, or nil.
func (m *Motion) letGo() *grip {
	held := m.drag.held
	for _, part := range m.drag.parts {
		part.SetStyle("transform", "")
	}
	if held != nil {
		m.tray.SetFlag("data-dragging", false)
	}
	m.drag.held, m.drag.parts = nil, nil
	return held
}

func (m *Motion) springBack() {
	if held := m.letGo(); held != nil {
		m.snap(held.block, math.Remainder(held.degrees, 360))
	}
}

// dropAtOnce ends a drag without springing back, as the block may be gone.
func (m *Motion) dropAtOnce() {
	m.letGo()
	m.abandonDrag()
}

// abandonDrag ends a drag without a move.
func (m *Motion) abandonDrag() {
	if m.drag.gesture != nil {
		m.springBack()
		m.drag.stopFollowing()
		m.drag.gesture = nil
	}
}

func (m *Motion) released(e ui.Event) {
	d := &m.drag
	if e.Number("pointerId") != d.pointer {
		return
	}
	block, quarters := d.block, d.quarters()
	dragger, drags := m.drawn.Turner.(Dragger)
	if !drags || quarters%4 == 0 {
		slipped := d.place(e, d.layout).minus(d.start).length()
		d.moved = d.moved && (d.sway > 2*d.slop || slipped > 2*d.slop || math.Abs(d.degrees) > 30) // a hasty click is still a click
		m.abandonDrag()
		return
	}
	if quarters > 0 || !dragger.OnlyClockwise() {
		d.dropped = &grip{block, d.degrees - 90*float64(quarters)}
		m.letGo()
	}
	m.abandonDrag()
	dragger.Drag(block, quarters)
	ui.Refresh()
}
