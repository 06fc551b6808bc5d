package page

import "slices"

// mostUndos bounds a [Past].
const mostUndos = 200

// A Past holds earlier states for Undo, the latest last.
type Past[State any] []State

// Push remembers a state, and forgets the oldest if there are many.
func (p *Past[State]) Push(s State) { *p = append((*p)[max(len(*p)-mostUndos+1, 0):], s) }

// Pop takes back the latest state, if there is one.
func (p *Past[State]) Pop() (s State, ok bool) {
	last := len(*p) - 1
	if last < 0 {
		return s, false
	}
	s = (*p)[last]
	*p = slices.Delete(*p, last, last+1) // which lets go of it
	return s, true
}
