package puzzle

import (
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// A chart shows how many boards lie at each distance from the goal.
type chart struct {
	m      *model
	setup  *setup
	open   bool
	counts worker.Query[request, atlasPage]
}

// subject returns one request for all the puzzles that share a census. Renumbering
// the tiles turns any single target into the sorted one.
func (c *chart) subject() request {
	if !c.m.small() {
		return request{}
	}
	p := sorting(twiddle.Sorted(c.m.variant()), c.m.Rule)
	if c.m.magic() {
		p.Goal = c.m.Goal
	}
	return requestFor(p)
}

// census returns the counts for the puzzle in hand, or nil if they are not known yet.
func (c *chart) census() []int { return c.counts.For(c.subject()).Value.Census }

func (c *chart) marksBoard() bool { return c.open && c.m.free() && c.m.small() && !c.m.pupil }

// work counts the boards for the chart or for the list of levels, and keeps a count that is made.
func (c *chart) work() {
	if c.m.free() && c.m.small() && (c.open || c.m.level.exact()) {
		c.counts.Want(atlasJob, c.subject())
	} else if c.census() == nil {
		c.counts.Drop()
	}
}

func (c *chart) setOpen(open bool) {
	if open && !c.open {
		c.counts.Retry()
		page.Reveal("#chart[open] .bars")
	}
	c.open = open
}

func (c *chart) fold() *ui.Node {
	var bars *ui.Node
	switch answer := c.counts.For(c.subject()); {
	case !c.m.small():
		bars = ui.With("p.note", msg.T("puzzle.chart.large"))
	case !c.open:
	case answer.Status == worker.Done:
		bars = c.bars(answer.Value.Census)
	case answer.Status == worker.Running:
		bars = widget.Progress(msg.T("puzzle.chart.counting"), -1, func() { c.setOpen(false) })
	default:
		bars = widget.Error(widget.Failure(answer.Err))
	}
	return widget.Fold(msg.T("puzzle.chart"), bars, ui.With("h2", msg.T("puzzle.proof")),
		ui.With("p.note", msg.T("puzzle.proof.small")), ui.With("p.note", msg.T("puzzle.proof.large"))).
		Attr("id", "chart").Hook("chart").Flag("open", c.open).
		On("toggle", func(e ui.Event) { c.setOpen(e.Element.IsOpen()) })
}

func (c *chart) bars(census []int) *ui.Node {
	known, total, most := c.m.help.notes.about(c.m.remaining()), 0, float64(slices.Max(census))
	bars := ui.El("div.bars", ui.El("div.label", ui.With("span", msg.T("puzzle.chart.moves")), ui.With("span", msg.T("puzzle.chart.boards"))).Bool("aria-hidden", true))
	for distance, boards := range census {
		total += boards
		here := c.marksBoard() && (known.Proven() || c.m.won()) && len(known.Moves) == distance
		picture := ui.El("span.bar-row", ui.With("b", strconv.Itoa(distance)), ui.El("i").Var("--share", float64(boards)/most),
			ui.When(here, ui.With("em", msg.T("puzzle.chart.here"))), ui.With("span.boards", msg.Number(strconv.Itoa(boards))))
		bar := ui.El("button", picture.Bool("aria-hidden", true), ui.With("span.unseen", msg.T("puzzle.chart.bar", distance, boards))).
			Attr("type", "button").Flag("aria-current", here).Hook("bar-" + strconv.Itoa(distance)).
			OnClick(func() {
				c.m.level = level(strconv.Itoa(distance))
				c.setup.scramble()
			})
		bars.Add(widget.Unavailable(bar, distance == 0))
	}
	return ui.El("div.stack", ui.With("p.note", msg.T("puzzle.chart.note", total)), bars)
}
