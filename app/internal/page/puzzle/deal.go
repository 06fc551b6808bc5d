package puzzle

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// graded returns the engine's name for a level that is not exact.
func (l level) graded() rotation.Level {
	switch l {
	case easy:
		return rotation.Easy
	case medium:
		return rotation.Medium
	}
	return rotation.Hard
}

// A reason is why a board is dealt.
type reason int

const (
	forLink reason = iota + 1 // which leaves the start open
	forUser                   // so that Back returns to the old one
)

// A dealer deals a new start at the state's level.
type dealer struct {
	reason  reason // 0 while nothing is asked for
	seed    uint64
	exact   worker.Query[request, atlasPage]
	problem msg.Text
}

func (d *dealer) busy() bool { return d.reason != 0 }

func (d *dealer) ask(why reason) {
	d.reason, d.seed, d.problem = why, uint64(time.Now().UnixNano()), msg.Text{}
}

func (d *dealer) stop() { d.reason, d.problem = 0, msg.Text{} }

func (d *dealer) work(m *model) {
	switch {
	case !d.busy():
		d.exact.Drop()
	case m.level.exact():
		d.takeExact(m, d.exact.Want(atlasJob, request{page.Query(m.unplayed().link()), d.seed}))
	default:
		d.take(m, rotation.Scramble(m.Goal, m.Rule, m.level.graded(), d.seed))
	}
}

func (d *dealer) takeExact(m *model, answer worker.Answer[atlasPage]) {
	if answer.Status == worker.Running {
		return
	}
	start, err := rotation.NewBoard(m.size(), answer.Value.Tiles)
	switch {
	case err == nil:
		d.take(m, start)
		return
	case m.Goal.Met(m.From): // there is no board to play yet
		d.take(m, rotation.Scramble(m.Goal, m.Rule, rotation.Medium, d.seed))
	}
	d.stop()
	d.problem = msg.First(widget.Failure(answer.Err), msg.New("puzzle.bad.distance", msg.Clip(string(m.level)), len(answer.Value.Census)-1))
	page.Reveal(ui.Hooked("error"))
}

func (d *dealer) take(m *model, start rotation.Board) {
	if d.reason == forUser {
		page.Checkpoint()
		page.Announce(msg.Sentences(msg.T("puzzle.scrambled"), widget.DescribeBoard(start)))
	}
	m.open(m.withGame(game{Puzzle: rotation.Puzzle{From: start, Goal: m.Goal, Rule: m.Rule}}))
}
