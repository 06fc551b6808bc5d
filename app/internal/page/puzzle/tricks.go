package puzzle

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/coach"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// trickKeys name the tricks in links and messages.
var trickKeys = []string{coach.Neighbours: "neighbours", coach.Diagonal: "diagonal", coach.Narrow: "narrow"}

func trickName(t coach.Trick) string { return msg.T("coach.trick." + trickKeys[t]) }

// practice returns the small puzzle that a trick solves.
func practice(t coach.Trick) task {
	return sorting(twiddle.FromClassic(t.Practice(rotation.Any).From), rotation.Any)
}

// tricks shows the coach's tricks, one at a time, on a small board that plays itself.
type tricks struct {
	m      *model
	needed coach.Trick // by the step in hand
	shown  coach.Trick
	step   coach.Step // that makes the trick
	demo   game
	beat   page.Timer
	motion widget.Motion
}

const trickBeat = 1100 * time.Millisecond

// work shows a trick as soon as the coach comes to it.
func (t *tricks) work() {
	needed := t.m.trick
	switch c := &t.m.help.coaching; {
	case needed != 0:
		t.needed = t.shown // no other is shown while one is practised
	case c.active():
		needed = c.plan[0].Trick
	default:
		t.show(0)
	}
	if needed != t.needed && needed != 0 {
		t.show(needed)
		if browser.ReducedMotion() {
			t.beat.Stop()
		}
	}
	t.needed = needed
}

func (t *tricks) show(trick coach.Trick) {
	t.beat.Stop()
	t.shown = trick
	if trick != 0 {
		plan, _ := coach.Plan(trick.Practice(rotation.Any), nil) // it is one step
		t.step = plan[0]
		t.demo = game{task: practice(trick), clicks: t.step.Moves}
		t.beat.Start(trickBeat, t.advance)
	}
}

func (t *tricks) advance() {
	t.demo = t.demo.wind(1)
	if !t.demo.won() {
		t.beat.Start(trickBeat, t.advance)
	}
}

// Turn implements [widget.Turner], for the small board's letters. Nobody can press them.
func (t *tricks) Turn(int, bool) {}

// Turns points out the small board's next move.
func (t *tricks) Turns(block int) (turns int, advised bool) {
	if ahead := t.demo.clicks[t.demo.played:]; len(ahead) > 0 && ahead[0].Block == block {
		return ahead[0].Turns, true
	}
	return 1, false
}

func (t *tricks) view() *ui.Node {
	m := t.m
	if m.trick != 0 {
		return t.demoView()
	}
	list := ui.El("div.stack.tricks")
	for _, trick := range coach.Tricks(m.size()) {
		toggle := func() {
			if t.shown == trick {
				t.show(0)
			} else {
				t.show(trick)
			}
		}
		var demo *ui.Node
		if t.shown == trick {
			demo = t.demoView()
		}
		list.Add(widget.Button(widget.IconPlay, trickName(trick), toggle).Bool("aria-expanded", t.shown == trick).Hook("trick-"+trickKeys[trick]), demo)
	}
	return ui.When(m.help.coaching.active() && coach.Tricks(m.size()) != nil, widget.Captioned(msg.T("coach.tricks"), list))
}

func (t *tricks) demoView() *ui.Node {
	marks := coaching{plan: []coach.Step{t.step}, task: t.demo.task}
	board, size := marks.mark(t.demo.picture()), t.demo.size()
	board.Aside, board.Motion, board.Turner = true, &t.motion, t
	practise := widget.Button(widget.NoIcon, msg.T("coach.practise"), func() { t.m.practise(t.shown) }).Hook("practise")
	return ui.El("div.demo",
		ui.El("div", board.View()).Flag("inert", true).Var("--rows", float64(size.Rows)).Var("--cols", float64(size.Cols)),
		ui.El("div.stack",
			widget.Button(widget.IconLeft, msg.T("coach.watch"), func() { t.show(t.shown) }).Hook("watch"),
			ui.When(t.m.trick == 0, practise)),
		moveList(t.demo.clicks, t.demo.played),
		ui.When(t.m.trick == 0, ui.With("p.note", msg.T("coach.trick."+trickKeys[t.shown]+".about"))),
		ui.When(t.m.Rule == rotation.Clockwise, ui.With("p.note", msg.T("coach.trick.clockwise"))),
	).Hook("demo").Attr("data-trick", trickKeys[t.shown])
}

// practise sets the game aside for a trick.
func (m *model) practise(trick coach.Trick) {
	game := m.state
	m.goTo(place{trick: trick})
	m.setAside = &game
}

// resume returns to the game that was set aside.
func (m *model) resume() {
	page.Checkpoint()
	m.open(*m.setAside)
	m.arrive()
}
