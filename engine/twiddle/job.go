package twiddle

import (
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/beam"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/effort"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/group"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/macro"
)

// A job is one call of [Solver.Solve]. It works from both sides: it shortens the solution, and raises AtLeast.
type job struct {
	*tools
	rotation.Result
	start    group.Perm
	labelled group.Perm // the start, with a home of its own for each tile
	meter    *effort.Meter
	report   func(rotation.Result)
}

// Allowances, in the steps of an [effort.Meter].
const (
	glanceSteps    = 3_000_000   // for a proof, before any solution is on show
	sketchSteps    = 8_000_000   // for the first beam
	proofSteps     = 40_000_000  // for a proof, before the large library is built
	lastProofSteps = 100_000_000 // for a proof that seems within reach
	beamSteps      = 250_000_000 // for the later beams, and that last proof
)

// The sizes of the two libraries, in macros for each number of changes.
const (
	smallQuota = 800
	largeQuota = 8000
)

const (
	// sketchStepsPerMove makes the first beam a few drafts wide.
	sketchStepsPerMove = 30_000
	// longestDraft is well above what beams need for any board.
	longestDraft = 600
	// provableGap is the most that a solution may exceed AtLeast for a proof to seem within reach.
	provableGap = 2
)

func (j *job) run() {
	j.prove(glanceSteps)
	j.sketch()
	j.prove(proofSteps)
	if j.done() || !j.prepare(&j.large, largeQuota) {
		return
	}
	end := j.meter.Spent() + beamSteps
	j.shorten(beamSteps / 10)
	if len(j.Moves)-j.AtLeast <= provableGap {
		j.prove(lastProofSteps)
	}
	j.shorten(end - j.meter.Spent())
}

// sketch finds a first solution quickly: with a narrow beam if it can, or else from the chain.
func (j *job) sketch() {
	if j.done() || !j.prepare(&j.small, smallQuota) {
		return
	}
	j.meter.Allow(sketchSteps)
	if solution, found := beam.Search(j.game, j.small, j.start, longestDraft, sketchStepsPerMove, j.meter); found {
		j.offer(solution)
		return
	}
	j.meter.Allow(effort.Endless)
	if j.book.Fill(j.meter) {
		j.offer(j.book.Solve(j.labelled))
	}
}

// prepare builds a library unless it is there, and reports whether it now is.
func (j *job) prepare(library **macro.Library, quota int) bool {
	if *library == nil {
		j.meter.Allow(effort.Endless)
		*library = macro.New(j.game, quota, j.meter)
	}
	return *library != nil
}

// shorten runs a beam that takes about so many steps if it gains nothing.
func (j *job) shorten(steps int64) {
	if j.done() || steps <= 0 {
		return
	}
	limit := min(len(j.Moves), longestDraft)
	j.meter.Allow(max(steps*5/4, beamSteps/2))
	if solution, found := beam.Search(j.game, j.large, j.start, limit, steps/int64(limit), j.meter); found {
		j.offer(solution)
	}
}

func (j *job) done() bool { return j.Proven() || j.meter.Err() != nil }

// offer keeps a solution if it is the shortest yet.
func (j *job) offer(solution group.Word) {
	moves := []rotation.Move{}
	for _, m := range j.game.Tidy(solution) {
		cost := j.game.Costs[m.Turns()]
		for range cost {
			moves = append(moves, rotation.Move{Block: m.Block(), Turns: m.Turns() / cost})
		}
	}
	if !j.Found || len(moves) < len(j.Moves) {
		j.Found, j.Moves = true, moves
		j.report(j.Result)
	}
}

// prove rules out one length after another, in at most so many steps.
func (j *job) prove(steps int64) {
	for j.meter.Allow(steps); !j.done() && !j.meter.Over(); {
		if solution, found := j.exact.Within(j.start, j.AtLeast, j.meter); found {
			j.offer(solution)
		} else if !j.meter.Over() {
			j.AtLeast++
			if j.Found {
				j.report(j.Result)
			}
		}
	}
}
