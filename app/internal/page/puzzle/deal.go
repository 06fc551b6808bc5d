package puzzle

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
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
	goal    rotation.Goal
	exact   worker.Query[request, atlasPage]
	variant worker.Query[request, string]
	problem msg.Text
}

func (d *dealer) busy() bool { return d.reason != 0 }

func (d *dealer) ask(why reason, goal rotation.Goal) {
	d.reason, d.goal, d.seed, d.problem = why, goal, uint64(time.Now().UnixNano()), msg.Text{}
}

func (d *dealer) stop() { d.reason, d.problem = 0, msg.Text{} }

func (d *dealer) work(m *model) {
	if !d.busy() {
		d.exact.Drop()
		d.variant.Drop()
		return
	}
	aim := m.unplayed()
	aim.Goal = d.goal
	switch r := (request{page.Query(aim.link()), d.seed}); {
	case !m.variant().Classic():
		d.takeVariant(m, d.variant.Want(scrambleJob, r))
	case m.level.exact():
		d.takeExact(m, d.exact.Want(atlasJob, r))
	default:
		d.takeAtOnce(m, m.level.graded())
	}
}

func (d *dealer) takeAtOnce(m *model, level rotation.Level) {
	d.take(m, twiddle.FromClassic(rotation.Scramble(d.goal, m.Rule, level, d.seed)))
}

func (d *dealer) takeVariant(m *model, answer worker.Answer[string]) {
	if start, err := twiddle.ParseID(answer.Value); err == nil {
		d.take(m, start)
	} else if answer.Status != worker.Running {
		d.fail(widget.Failure(answer.Err))
	}
}

func (d *dealer) takeExact(m *model, answer worker.Answer[atlasPage]) {
	if answer.Status == worker.Running {
		return
	}
	start, err := rotation.NewBoard(m.size(), answer.Value.Tiles)
	switch {
	case err == nil:
		d.take(m, twiddle.FromClassic(start))
		return
	case m.met(m.From): // there is no board to play yet
		d.takeAtOnce(m, rotation.Medium)
	}
	d.fail(msg.First(widget.Failure(answer.Err), msg.New("puzzle.bad.distance", msg.Clip(string(m.level)), len(answer.Value.Census)-1)))
}

func (d *dealer) fail(problem msg.Text) {
	if d.reason == forUser { // another kind of board may have taken the game's place already
		page.Checkpoint()
	}
	d.reason, d.problem = 0, problem
	page.Reveal(ui.Hooked("error"))
}

func (d *dealer) take(m *model, start twiddle.Board) {
	why := d.reason
	m.open(m.withGame(game{task: task{start, d.goal, m.Rule}}))
	if why == forUser {
		page.Checkpoint()
		page.Announce(msg.Sentences(msg.T("puzzle.scrambled"), m.picture().Describe()))
	}
}
