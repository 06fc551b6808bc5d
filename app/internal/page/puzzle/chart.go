package puzzle

import (
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A chart shows how many boards lie at each distance from the goal.
type chart struct {
	open    bool
	subject rotation.Puzzle // what census is about
	census  []int
	run     *worker.Run
}

// subjectOf returns one puzzle for all that share a census. Renumbering the tiles
// turns any single target into the sorted one.
func subjectOf(g game) rotation.Puzzle {
	p := rotation.Puzzle{From: rotation.Sorted(g.size()), Goal: g.Goal, Rule: g.Rule}
	if !g.magic() {
		p.Goal = inOrder(g.size())
	}
	return p
}

// census returns the counts for the puzzle in hand, or nil if they are not known yet.
func (s *screen) census() []int {
	if s.chart.subject != subjectOf(s.game) {
		return nil
	}
	return s.chart.census
}

func (s *screen) openChart(open bool) {
	if open != s.chart.open {
		if s.chart.open = open; open && small(s.size()) {
			s.reveal = "#chart[open] .bars"
		}
		s.takeCensus()
	}
	if small(s.size()) {
		s.study()
	}
}

// takeCensus has the worker count the boards, if the chart is waiting for that.
func (s *screen) takeCensus() {
	s.chart.run.Cancel()
	if !s.chart.open || !small(s.size()) || s.census() != nil {
		return
	}
	s.chart.run = surveyJob.Start(ask(s.Puzzle, medium, 0), worker.Hooks[survey]{Done: func(found survey, err error) {
		s.chart.subject, s.chart.census = subjectOf(s.game), found.Census
		if err != nil {
			s.complain(msg.New("worker.failed"))
		}
	}})
}

func (s *screen) chartFold() *ui.Node {
	bars := ui.With("p.note", msg.T("puzzle.chart.large"))
	if census := s.census(); census != nil {
		bars = s.bars(census)
	} else if s.chart.run.Active() {
		bars = widget.Progress(msg.T("puzzle.chart.counting"), -1, func() { s.openChart(false) })
	} else if small(s.size()) {
		bars = nil
	}
	return widget.Fold(msg.T("puzzle.chart"), bars, ui.With("h2", msg.T("puzzle.proof")),
		ui.With("p.note", msg.T("puzzle.proof.small")), ui.With("p.note", msg.T("puzzle.proof.large"))).
		Attr("id", "chart").Hook("chart").Flag("open", s.chart.open).
		On("toggle", func(e ui.Event) { s.openChart(e.Element.Get("open").Truthy()) })
}

func (s *screen) bars(census []int) *ui.Node {
	known, total, most := s.notes.about(s.remaining()), 0, float64(slices.Max(census))
	bars := ui.El("div.bars", ui.El("div.label", ui.With("span", msg.T("puzzle.chart.moves")), ui.With("span", msg.T("puzzle.chart.boards"))).Bool("aria-hidden", true))
	for distance, boards := range census {
		total += boards
		here := !s.pupil && (known.Proven() || s.won()) && len(known.Moves) == distance
		picture := ui.El("span.bar-row", ui.With("b", strconv.Itoa(distance)), ui.El("i").Var("--share", float64(boards)/most),
			ui.When(here, ui.With("em", msg.T("puzzle.chart.here"))), ui.With("span.boards", msg.Number(strconv.Itoa(boards))))
		bar := ui.El("button", picture.Bool("aria-hidden", true), ui.With("span.unseen", msg.T("puzzle.chart.bar", distance, boards))).
			Attr("type", "button").Flag("aria-current", here).Hook("bar-" + strconv.Itoa(distance))
		bars.Add(widget.Unavailable(bar, distance == 0).OnClick(func() {
			if distance > 0 {
				s.level = level(strconv.Itoa(distance))
				revealing(s.scramble)()
			}
		}))
	}
	return ui.El("div.stack", ui.With("p.note", msg.T("puzzle.chart.note", total)), bars)
}
