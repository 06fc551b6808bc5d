package widget

import (
	"math"
	"time"
)

// An intent is what a pointer on a board turns out to be doing.
type intent int

const (
	tapping   intent = iota // so far
	turning                 // a block follows it
	scrolling               // the browser scrolls the page
	pulling                 // it set out like a turn but is a scroll, which the browser no longer makes
)

// Lengths in tiles, for 2×2 blocks.
const (
	hubRadius    = 0.22 // nearer to a pivot than this, a pointer has no steady direction
	choiceLength = 0.35 // after so long a way, the block is chosen for good
	swipeLength  = 0.6  // a swipe that is still straight after this is a scroll…
	pullLength   = 1.7  // …and so is a slow drag after this
)

// grabTime is how long a finger takes to get going if it means a tile. One that scrolls lands moving.
const grabTime = 140 * time.Millisecond

// A gesture reads one pointer's way over a board.
type gesture struct {
	layout blocks
	finger bool    // which can mean a scroll, as a mouse cannot
	slop   float64 // how far a tap may slip
	start  point

	intent  intent
	block   int
	degrees float64 // clockwise
	last    point
	chosen  bool
	strayed []float64 // the furthest that it has been from a circle round each pivot
	swift   bool      // whether it set out within grabTime
	sway    float64   // the furthest that it has gone sideways
}

// move takes the pointer's place, some time after it came down.
func (g *gesture) move(to point, elapsed time.Duration) {
	way := to.minus(g.start)
	g.sway = max(g.sway, math.Abs(way.x))
	if g.intent == tapping && way.length() > g.slop {
		g.intent, g.swift, g.strayed = turning, elapsed < grabTime, make([]float64, g.layout.count())
		g.choose(to)
		if g.finger && g.setsOutToScroll(way) {
			g.intent = scrolling
		}
	}
	if g.intent != turning {
		return
	}
	if g.finger && g.goesOnToScroll(way) {
		g.intent = pulling
		return
	}
	if !g.chosen {
		g.choose(to)
	}
	pivot := g.layout.pivot(g.block)
	if from, now := g.last.minus(pivot), to.minus(pivot); min(from.length(), now.length()) > hubRadius {
		g.degrees += math.Remainder(now.degrees()-from.degrees(), 360)
	}
	g.last = to
}

// scale returns how much further a block's tiles travel than those of a 2×2 one.
func (g *gesture) scale() float64 { return float64(g.layout.side - 1) }

// choose picks, of the blocks under the start, the one whose pivot the way goes round best.
func (g *gesture) choose(to point) {
	length, nearest := to.minus(g.start).length(), g.layout.nearest(g.start)
	g.block, g.degrees, g.last = nearest, 0, g.start
	// The pivots of larger blocks lie on each other's rims, so there a start on one says nothing.
	onHub := g.layout.side == 2 && g.start.minus(g.layout.pivot(nearest)).length() < hubRadius
	g.chosen = length > choiceLength*g.scale() || onHub
	if onHub {
		return
	}
	least := math.Inf(1)
	for block := range g.layout.count() {
		radius := g.start.minus(g.layout.pivot(block)).length()
		growth := to.minus(g.layout.pivot(block)).length() - radius
		// A tile that is pushed straight to its next place cuts the corner, so nearing a pivot counts for less.
		g.strayed[block] = max(g.strayed[block], growth, -0.5*growth)
		misfit := g.strayed[block]/length + 0.25*radius/(g.scale()*g.scale())
		if g.layout.covers(block, g.start) && misfit < least {
			g.block, least = block, misfit
		}
	}
}

// setsOutToScroll reports whether a finger's first step is up or down the page, and not round the pivot.
func (g *gesture) setsOutToScroll(way point) bool {
	arm := g.start.minus(g.layout.pivot(g.block))
	upright := math.Abs(way.x) < 0.45*math.Abs(way.y)
	inLineWithPivot := math.Abs(arm.x) < hubRadius
	bendsRound := way.x*arm.x < 0 && math.Abs(way.x) > 0.06*math.Abs(way.y)
	return upright && (inLineWithPivot || g.swift && !bendsRound)
}

// goesOnToScroll reports whether a finger has gone straight up or down for too long to be turning.
func (g *gesture) goesOnToScroll(way point) bool {
	limit := pullLength
	if g.swift {
		limit = swipeLength
	}
	return math.Abs(way.y) > limit*g.scale() && g.sway < 0.25*math.Abs(way.y)
}

// quarters returns the whole quarter turns that are nearest to the turn so far.
func (g *gesture) quarters() int {
	if g.intent != turning {
		return 0
	}
	return int(math.Round(g.degrees / 90))
}
