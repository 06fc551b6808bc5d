package puzzle

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

func (p *screen) panel() *ui.Node {
	m, u := &p.model, p.setup
	title, about := msg.T("title.puzzle"), m.explain()
	switch {
	case m.stage > 0:
		title = msg.T("course.chapter." + m.challenge.Chapter)
	case m.day > 0:
		title = msg.T("course.daily")
	case m.trick != 0:
		title, about = trickName(m.trick), msg.T("coach.trick."+trickKeys[m.trick]+".about")
	}
	panel := ui.El("section", ui.With("h1", title), ui.When(m.trick != 0 || !m.help.coaching.active(), ui.With("p", about)), widget.Error(m.dealer.problem),
		m.help.answerView(m.hideSolution), m.coachView(), p.tricks.view())
	switch {
	case m.graded():
		return panel.Add(m.gradedView(), m.playedView(), nil, nil, helpFold(m.Rule))
	case m.trick != 0:
		resume := widget.Button(widget.IconBack, msg.T("coach.resume"), m.resume).Hook("resume")
		return panel.Add(ui.When(m.setAside != nil && !m.won(), resume), m.playedView(), nil, nil, helpFold(m.Rule))
	}
	unplayed := m.state
	unplayed.game = game{task: m.task}
	choices := choices{p, unplayed, [3]widget.Draft{u.start.Draft(), u.target.Draft(), u.twiddle.Draft()}, p.chart.census()}
	return panel.Add(ui.Component(newGame(choices)), m.playedView(), ui.Component(options(choices)), p.chart.fold(), helpFold(m.Rule))
}

// gradedView shows the stage or the day among its neighbours, and how stars are earned.
func (s state) gradedView() *ui.Node {
	var links *ui.Node
	if s.stage > 0 {
		links = s.stageLinks(s.stage, kept.record(), s.stage)
	} else {
		links = widget.Captioned(s.day.String(), s.dayLinks(dayOf(now()), kept.record(), s.day))
	}
	return ui.El("div.stack", links, ui.With("p.note", msg.T("course.stars.about", s.challenge.Par)), troubleView())
}

// choices is the props of the controls that a move leaves as they are.
type choices struct {
	Screen   *screen
	Unplayed state
	Drafts   [3]widget.Draft
	Census   []int
}

type newGame choices

func (c newGame) View() *ui.Node {
	p, s := c.Screen, c.Unplayed
	scramble := widget.Button(widget.IconShuffle, msg.T("puzzle.scramble"), p.setup.scramble)
	return ui.El("div.new-game",
		widget.Labelled(msg.T("puzzle.variant"), p.setup.presetList()),
		p.challengeButton(),
		widget.Labelled(msg.T("puzzle.level"), widget.Select("level", s.levels(c.Census), string(s.level), p.chooseLevel)),
		widget.Blocked(scramble, p.setup.target.Bad()).Class("primary", true).Hook("scramble"),
	)
}

type options choices

func (c options) View() *ui.Node {
	// A pupil could set up an easier task.
	return ui.El("div.stack.folds", c.Screen.rulesFold(), ui.When(!c.Unplayed.pupil, c.Screen.setup.fold()))
}

// pickFromChart is the level that stands for all exact ones until they are counted.
const pickFromChart = "chart"

func (s state) levels(census []int) (options []widget.Option) {
	add := func(l level, label string) { options = append(options, widget.Option{Value: string(l), Label: label}) }
	for _, l := range []level{easy, medium} {
		if s.variant().Classic() {
			add(l, msg.T("puzzle.level."+string(l), l.graded().Distance(s.size())))
		} else { // some variants have no board so far away
			add(l, msg.T("puzzle.level."+string(l)+".most", l.graded().Distance(s.size())))
		}
	}
	add(hard, msg.T("puzzle.level.hard"))
	if !s.small() {
		return options
	}
	add(hardest, msg.T("puzzle.level.hardest"))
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

func (p *screen) chooseLevel(value string) {
	if value == pickFromChart {
		p.chart.setOpen(true)
		page.Focus("#chart > summary")
	} else {
		p.model.level = level(value)
	}
}

// challengeButton leads to "Make it magic", and from there back to the classic challenge.
func (p *screen) challengeButton() *ui.Node {
	challenge, label := classic(p.model.Rule), msg.T("puzzle.classic")
	if !p.model.magic() {
		challenge.Goal, label = rotation.Magic(), msg.T("puzzle.magic")
	}
	return widget.Button(widget.NoIcon, label, func() {
		p.setup.close()
		p.model.begin(game{task: challenge})
		page.Reveal(arenaSelector)
	}).Hook("challenge")
}

func (g game) playedView() *ui.Node {
	list := ui.With("p.note.moves", msg.T("puzzle.played.none"))
	if g.count() > 0 {
		list = moveList(g.moves(), -1).Hook("moves")
	}
	return widget.Captioned(msg.T("puzzle.played"), list)
}

func (p *screen) rulesFold() *ui.Node {
	m := &p.model
	choose := func(name string) {
		puzzle := m.task
		puzzle.Rule, _ = rotation.ParseRule(name)
		p.setup.adjust(puzzle, msg.Text{})
	}
	forPupils := m.forPupils().link
	return widget.Fold(msg.T("puzzle.options"),
		widget.Labelled(msg.T("puzzle.rule"), widget.Select("rule", widget.Worded("puzzle.rule.", rules), m.Rule.String(), choose)),
		ui.With("p.note", msg.T("puzzle.rule."+m.Rule.String()+".note")),
		ui.When(!m.pupil, ui.El("div.stack",
			widget.Switch(msg.T("puzzle.meter"), m.meter, func(on bool) { m.meter = on }).Hook("show-meter"),
			widget.Captioned(msg.T("puzzle.pupils"), widget.Row(
				widget.CopyLinkButton(msg.T("copy.link"), page.Puzzle, forPupils).Hook("copy-for-pupils"),
				widget.LinkButton(widget.NoIcon, msg.T("puzzle.pupils.open"), page.Href(page.Puzzle, forPupils())).Hook("open-for-pupils"),
			).Class("even", true)),
		)),
	)
}

func helpFold(rule rotation.Rule) *ui.Node {
	return widget.Fold(msg.T("puzzle.help"),
		ui.With("p.note", msg.T("puzzle.help.pointer")),
		ui.When(rule == rotation.Clockwise, ui.With("p.note", msg.T("puzzle.only-clockwise"))),
		ui.With("p.note", msg.T("puzzle.help.notation")),
		ui.With("p.note", msg.T("puzzle.help.keys")),
		widget.Switch(msg.T("puzzle.help.letters"), lettersTurn(), func(on bool) {
			browser.Remember(lettersPreference, strconv.FormatBool(on))
		}).Hook("letters"),
		widget.Switch(msg.T("puzzle.tints"), tintsShow(), func(on bool) {
			browser.Remember(tintPreference, strconv.FormatBool(on))
		}).Hook("tints"),
	)
}
