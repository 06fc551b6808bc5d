package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

func (s *screen) panel() *ui.Node {
	task := msg.T("puzzle.task")
	if s.magic() {
		task = msg.T("puzzle.task.magic", magicSum)
	}
	if s.Rule != rotation.Any {
		task = msg.Sentences(task, msg.T("puzzle.rule."+s.Rule.String()+".note"))
	}
	return ui.El("section",
		ui.With("h1", msg.T("title.puzzle")),
		ui.With("p", task),
		ui.When(s.setup.faulty == "", widget.Error(s.problem)),
		ui.El("div.stack.answer", s.progressView(), s.solutionView()), // Cancel stays put while the solution shrinks
		widget.Row(
			widget.Labelled(msg.T("puzzle.size"), widget.Select(sizes(), s.size().String(), s.resize).Hook("size")).Class("size", true),
			widget.Labelled(msg.T("puzzle.level"), widget.Select(s.levels(), string(s.level), s.chooseLevel).Hook("level")),
		),
		widget.Row(
			widget.Button(widget.IconShuffle, msg.T("puzzle.scramble"), revealing(s.scramble)).Class("primary", true).Hook("scramble"),
			s.challengeButton(),
		).Class("even", true),
		s.playedView(),
		s.rulesFold(),
		s.setupFold(),
		s.chartFold(),
		s.helpFold(),
	)
}

// revealing follows an action by scrolling to the board, which on a phone lies far above the panel.
func revealing(action func()) func() {
	return func() {
		action()
		ui.Reveal(".arena")
	}
}

func sizes() (options []widget.Option) {
	for rows := rotation.MinSide; rows <= rotation.MaxSide; rows++ {
		for cols := rotation.MinSide; cols <= rotation.MaxSide; cols++ {
			size := rotation.Size{Rows: rows, Cols: cols}
			options = append(options, widget.Option{Value: size.String(), Label: sizeName(size)})
		}
	}
	return options
}

// pickFromChart is the level that stands for all exact ones until they are counted.
const pickFromChart = "chart"

func (s *screen) levels() (options []widget.Option) {
	add := func(l level, label string) { options = append(options, widget.Option{Value: string(l), Label: label}) }
	add(easy, msg.T("puzzle.level.easy", rotation.Easy.Distance(s.size())))
	add(medium, msg.T("puzzle.level.medium", rotation.Medium.Distance(s.size())))
	add(hard, msg.T("puzzle.level.hard"))
	if !small(s.size()) {
		return options
	}
	add(hardest, msg.T("puzzle.level.hardest"))
	census := s.census()
	for moves := 1; moves < len(census); moves++ {
		add(level(strconv.Itoa(moves)), msg.T("puzzle.level.exact", moves))
	}
	if moves := s.level.distance(); moves > 0 && moves >= len(census) {
		add(s.level, msg.T("puzzle.level.exact", moves))
	}
	if census == nil {
		add(pickFromChart, msg.T("puzzle.level.chart"))
	}
	return options
}

func (s *screen) chooseLevel(value string) {
	if value == pickFromChart {
		s.openChart(true)
		s.focus = "#chart > summary"
	} else {
		s.level = level(value)
	}
}

// challengeButton leads to "Make it magic", and from there back to the classic challenge.
func (s *screen) challengeButton() *ui.Node {
	p, label := classic(s.Rule), msg.T("puzzle.classic")
	if !s.magic() {
		p.Goal, label = rotation.Magic(), msg.T("puzzle.magic")
	}
	return widget.Button(widget.NoIcon, label, revealing(func() { s.begin(p) })).Hook("challenge")
}

// moveList returns moves as a row of chips, with the one at an index marked as next.
func moveList(moves []rotation.Move, next int) *ui.Node {
	const most = 200 // a longer list would slow every click
	list := ui.El("ol.moves").Class("long", len(moves) > 20)
	if len(moves) > most {
		list.Add(ui.With("li", "…"))
	}
	for i := max(len(moves)-most, 0); i < len(moves); i++ {
		chip := ui.With("li", moves[i].String()).Class("done", i < next)
		if i == next {
			chip.Attr("aria-current", "step")
		}
		list.Add(chip)
	}
	return list
}

func (s *screen) playedView() *ui.Node {
	list := ui.With("p.note.moves", msg.T("puzzle.played.none"))
	if s.count() > 0 {
		list = moveList(s.moves(), -1).Hook("moves")
	}
	return widget.Captioned(msg.T("puzzle.played"), list)
}

func (s *screen) solutionView() *ui.Node {
	if s.Check() != nil {
		return widget.Notice(widget.Caution, ui.With("p", s.verdict())).Hook("solution").Attr("data-proof", s.proof()).Attr("data-moves", "")
	}
	if s.solution == nil {
		return nil
	}
	tone := widget.Neutral
	if s.solution.Proven() {
		tone = widget.Good
	}
	hide := widget.IconButton(widget.IconCross, msg.T("puzzle.solution.hide"), s.hideSolution).Class("quiet", true).Hook("hide-solution")
	return widget.Notice(tone, ui.El("div.heading", ui.With("strong", s.verdict()), hide), moveList(s.solution.Moves, s.solution.step)).
		Hook("solution").Attr("data-proof", s.proof()).Attr("data-moves", rotation.FormatMoves(s.solution.Moves, " "))
}

func (s *screen) progressView() *ui.Node {
	switch {
	case !s.search.Active():
		return nil
	case s.search.preparing:
		return widget.Progress(msg.T("puzzle.preparing"), s.search.Progress(), s.cancel).Hook("preparing")
	}
	return widget.Progress(msg.T("puzzle.searching"), -1, s.cancel)
}

func (s *screen) rulesFold() *ui.Node {
	var rules []widget.Option
	for rule := rotation.Any; rule <= rotation.Clockwise; rule++ {
		rules = append(rules, widget.Option{Value: rule.String(), Label: msg.T("puzzle.rule." + rule.String())})
	}
	choose := func(name string) {
		p := s.Puzzle
		p.Rule, _ = rotation.ParseRule(name)
		s.adjust(p)
	}
	meter := func(on bool) {
		if s.meter = on; !on && !s.hinted && s.solution == nil {
			s.search.Cancel()
		}
		s.study()
	}
	href := page.Href(page.Puzzle, s.forPupils().link())
	return widget.Fold(msg.T("puzzle.options"),
		widget.Labelled(msg.T("puzzle.rule"), widget.Select(rules, s.Rule.String(), choose).Hook("rule")),
		ui.With("p.note", msg.T("puzzle.rule."+s.Rule.String()+".note")),
		ui.When(!s.pupil, ui.El("div.stack",
			widget.Switch(msg.T("puzzle.meter"), s.meter, meter).Hook("show-meter"),
			widget.Captioned(msg.T("puzzle.pupils"), widget.Row(
				widget.CopyButton(widget.IconLink, msg.T("copy.link"), func() string { return page.Absolute(href) }).Hook("copy-for-pupils"),
				widget.LinkButton(widget.NoIcon, msg.T("puzzle.pupils.open"), href).Hook("open-for-pupils"),
			).Class("even", true)),
		)),
	)
}
