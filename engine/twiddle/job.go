package twiddle

import (
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/effort"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/group"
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
	glanceSteps = 5_000_000 // for a proof, before any solution is on show
	proofSteps  = 200_000_000
)

func (j *job) run() {
	j.prove(glanceSteps)
	j.meter.Allow(effort.Endless)
	if !j.done() && j.book.Fill(j.meter) {
		j.offer(j.book.Solve(j.labelled))
	}
	j.prove(proofSteps)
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
