package practice

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/turns"
)

// offeredMoves is the longest puzzle in the list. A link can ask for more.
const offeredMoves = 8

func (s *screen) paperStage() *ui.Node {
	// The holder has no children here, so rendering leaves the written pages alone.
	return ui.El("div.preview", ui.El("div.pages")).Attr("role", "region").Label(msg.T("practice.preview")).Int("tabindex", 0).Hook("preview")
}

func (s *screen) paperPanel() []*ui.Node {
	kind, standard := s.kindControls(), msg.T("title.squares")
	if s.view == viewRotation {
		kind, standard = s.turnControls(), msg.T("title.puzzle")
	}
	title := s.fields.title.View(func(text string) { s.change(func() { s.problem = s.setTitle(text) }) })
	cramped := s.view == viewWorksheet && !squareLayout(s.perSheet).legible(s.n, s.scale.digits, 0)
	return []*ui.Node{
		s.printControls(),
		kind,
		widget.Row(s.countControl("per", &s.perSheet, exercise.MaxPerSheet), s.countControl("sheets", &s.sheets, exercise.MaxSheets)),
		widget.Live(ui.When(cramped, widget.Notice(widget.Caution, ui.With("p", msg.T("practice.cramped"))).Hook("cramped")), s.samenessView()),
		widget.Labelled(msg.T("practice.title"), title.Attr("placeholder", standard).Hook("title")),
		ui.When(s.view == viewWorksheet, s.numberControls()),
		widget.Fold(msg.T("practice.more"),
			ui.When(!s.pupil, widget.Switch(msg.T("practice.key"), !s.noKey, func(on bool) { s.change(func() { s.noKey = !on }) }).Hook("key")),
			ui.When(s.view == viewRotation, widget.Switch(msg.T("practice.mixed"), s.mixed, func(on bool) { s.change(func() { s.mixed = on }) }).Hook("mixed")),
			s.seedControl()),
	}
}

// samenessView warns if shuffled targets only disguise a few boards.
func (s *screen) samenessView() *ui.Node {
	if s.dealer.Turns == nil {
		return nil
	}
	keys := map[string]bool{}
	for _, p := range s.dealer.Turns[0] {
		keys[p.Key] = true
	}
	return ui.When(2*len(keys) <= s.perSheet, widget.Notice(widget.Caution, ui.With("p", msg.T("practice.same-answers", len(keys)))).Hook("same-answers"))
}

func (s *screen) printControls() *ui.Node {
	ready, run := s.dealer.ready(), s.dealer.run
	printable := ready && !s.misnumbered()
	var status *ui.Node
	switch {
	case run.Active():
		status = widget.Progress(msg.T("practice.making"), run.Progress(), func() {
			run.Cancel()
			page.Announce(msg.T("practice.cancelled"))
			ui.Focus("[data-testid=print]")
		})
	case ready:
		status = ui.With("p.note", msg.T("practice.ready", len(s.pages()))).Hook("page-count")
	case s.dealer.Problem.Empty():
		status = ui.With("p.note", msg.T("practice.cancelled"))
	}
	main := widget.Button(widget.IconPrint, msg.T("practice.print"), func() {
		if printable {
			browser.Print()
		}
	})
	if widget.Unavailable(main, !printable); !ready && !run.Active() && s.dealer.Problem.Empty() {
		main = widget.Button(widget.IconPlay, msg.T("practice.make"), s.deal)
	}
	return ui.El("div.stack.printing",
		widget.Row(main.Class("primary", true).Hook("print"), widget.Button(widget.IconShuffle, msg.T("practice.new-set"), s.reseed).Hook("new")).Class("even", true),
		widget.Live(status))
}

func (s *screen) turnControls() *ui.Node {
	var sizes []widget.Option
	for _, size := range turns.Sizes {
		sizes = append(sizes, widget.Option{Value: size.String(), Label: dimensions(size.Rows, size.Cols)})
	}
	return ui.El("div.stack.kind",
		widget.Segments(msg.T("practice.size"), sizes, s.size.String(), func(size string) {
			s.choose(func() { s.size, _ = rotation.ParseSize(size) })
		}).Hook("size"),
		widget.Labelled(msg.T("practice.rule"), widget.Select(worded("practice.rule.", rules), s.rule.String(), func(rule string) {
			s.choose(func() { s.rule, _ = rotation.ParseRule(rule) })
		}).Hook("rule")),
		s.countControl("turns", &s.moves, max(offeredMoves, s.moves)),
	)
}
