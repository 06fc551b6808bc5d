package squares

import (
	"context"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

const (
	// mostInstantOrder bounds the squares that are checked and written without the worker.
	mostInstantOrder = 400
	// mostCheckedOrder bounds those that are checked or downloaded at all.
	mostCheckedOrder = 10_000
)

// A finding is what checking every cell showed.
type finding struct {
	Verdict  magic.Verdict
	EachOnce bool
}

func examine(ctx context.Context, r recipe, progress func(rows int)) (finding, error) {
	square, err := r.build()
	if err != nil {
		return finding{}, err
	}
	report, err := magic.Check(ctx, square, r.Numbers, progress)
	return finding{report.Verdict(), report.EachOnce}, err
}

var checkJob = worker.Define("check-square", func(t *worker.Task, r recipe) (finding, error) {
	return examine(t, r, func(rows int) { t.Progress(float64(rows) / float64(r.Order)) })
})

// A checker checks the finished square of a recipe.
type checker struct {
	recipe  recipe
	run     *worker.Run
	finding finding
	err     error
}

func (c *checker) start(r recipe) {
	c.run.Cancel()
	*c = checker{recipe: r}
	if r.Order <= mostInstantOrder {
		c.finding, c.err = examine(context.Background(), r, nil)
	} else if r.Order <= mostCheckedOrder {
		c.run = checkJob.Start(r, worker.Hooks[finding]{Done: func(f finding, err error) { c.finding, c.err = f, err }})
	}
}

func (c *checker) view(s *scene) *ui.Node {
	first, last := s.ends()
	var news, action *ui.Node
	switch {
	case s.Order > mostCheckedOrder:
		news = widget.Notice(widget.Neutral, ui.With("strong", msg.T("squares.unchecked")), ui.With("p", msg.T("squares.check-limit", mostCheckedOrder)))
	case c.run.Active():
		action = widget.Progress(msg.T("squares.checking", s.cells()), c.run.Progress(), c.run.Cancel)
	case !s.complete():
		news = widget.Notice(widget.Neutral, ui.With("strong", msg.T("squares.building")), ui.With("p", msg.T("squares.building-note")))
	case c.finding.Verdict == magic.Unfinished:
		news = widget.Notice(widget.Neutral, ui.With("strong", msg.T("squares.unchecked")), ui.When(c.err != nil, ui.With("p", msg.T("worker.failed"))))
		action = widget.Button(widget.IconTick, msg.T("squares.check"), func() { c.start(c.recipe) }).Hook("check")
	case c.finding == finding{magic.Magic, true}:
		news = widget.Verdict(magic.Magic, ui.With("p", s.checked()))
	case c.finding.EachOnce:
		news = widget.Verdict(c.finding.Verdict)
	default:
		news = widget.Verdict(magic.NotMagic, ui.With("p", msg.T("squares.not-each-once", first, last)))
	}
	return ui.El("div.stack", widget.Live(news), action)
}

// checked says what a successful check showed.
func (s *scene) checked() string {
	first, last := s.ends()
	switch step := s.Numbers.Step; {
	case s.Order == 1:
		return msg.T("squares.checked-one")
	case step != grid.Int(1):
		return msg.T("squares.checked-steps", 2*s.Order+2, first, last, s.write(step))
	}
	return msg.T("squares.checked", 2*s.Order+2, first, last)
}
