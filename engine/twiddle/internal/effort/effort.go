// Package effort meters searches. It counts steps, not time, so that a search gives the
// same answers on every machine. A step is very roughly 10 ns as wasm.
package effort

import "context"

// A Meter counts steps, and watches a context.
type Meter struct {
	ctx                context.Context
	err                error
	spent, limit, poll int64
}

// Endless is more steps than any search takes.
const Endless = 1 << 60

// pollEvery is the number of steps between two calls of the context's Err method.
const pollEvery = 200_000

// New returns a Meter that allows any number of steps, until ctx ends.
func New(ctx context.Context) *Meter { return &Meter{ctx: ctx, limit: Endless} }

// Allow lets the search go on for so many more steps.
func (m *Meter) Allow(steps int64) { m.limit = m.spent + steps }

// Spend counts steps, and reports whether the search may go on.
func (m *Meter) Spend(steps int) bool {
	m.spent += int64(steps)
	if m.spent >= m.poll && m.err == nil {
		m.poll, m.err = m.spent+pollEvery, m.ctx.Err()
	}
	return !m.Over()
}

// Over reports whether the search must stop.
func (m *Meter) Over() bool { return m.spent > m.limit || m.err != nil }

// Spent returns the number of steps so far.
func (m *Meter) Spent() int64 { return m.spent }

// Err returns the context's error, once Spend has seen it.
func (m *Meter) Err() error { return m.err }
