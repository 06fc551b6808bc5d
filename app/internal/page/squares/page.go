// Package squares is the home page: it builds a magic square, teaches how step by
// step, checks it and exports it.
package squares

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A place is the part of the panel where a problem shows.
type place int

const (
	atOrder place = iota + 1
	atNumbers
	atFind
	atDownload
)

type problem struct {
	at   place
	text msg.Text
}

type screen struct {
	scene   *scene
	problem problem
	badLink bool                       // whether the problem is the link's, which is then left as it is
	nearest *magic.UnreachableSumError // what to offer with the problem

	order, start, inc, sum widget.Field
	separator              string
	chosen                 []magic.Method // in links or from the list, the latest last
	hiding                 bool           // whether a click hides a cell
	guess                  guess
	focus                  string // where the keyboard's focus is to go after rendering

	player  widget.Player
	pointer widget.Pointer
	canvas  canvas.Map
	finder  finder
	checker checker
	adder   adder
	writing *worker.Run
	stop    func()
}

// New returns the page.
func New() page.Page {
	p := &screen{separator: "comma"}
	if explain.CSV() == grid.SemicolonCSV {
		p.separator = "semicolon"
	}
	p.stop = ui.Listen(ui.Document(), "fullscreenchange", func(ui.Event) {
		if p.scene.presenting && !ui.Document().Get("fullscreenElement").Truthy() {
			p.present(false)
			ui.Refresh()
		}
	})
	return p
}

func (p *screen) Open(link *page.Link) {
	p.player.Pause()
	p.show(stateOf(link))
	p.fillFields(nil)
	p.choose(p.scene.Method)
	if cell, ok := parseCell(p.scene.found, p.scene.Order); ok {
		p.goTo(cell, true)
	}
	p.badLink = !p.accept(atOrder, link.Problem)
}

func (p *screen) Link() url.Values {
	if p.badLink {
		return nil
	}
	return p.scene.link()
}

func (p *screen) Close() {
	p.player.Pause()
	p.canvas.Close()
	p.stop()
	browser.Fullscreen(false)
}

func (p *screen) Rendered() {
	p.canvas.Rendered()
	if p.focus != "" {
		ui.Focus(p.focus)
		p.focus = ""
	}
}

func (p *screen) Key(e ui.Event) bool {
	if e.Key() == "Escape" && p.scene.presenting {
		p.present(false)
		return true
	}
	return p.player.Key(e)
}

// show is the one way in which the state changes.
func (p *screen) show(s state) {
	if p.badLink {
		p.badLink, p.problem = false, problem{}
	}
	if s.recipe != p.checker.recipe {
		p.checker.start(s.recipe)
		p.pointer.Clear()
	}
	p.scene, p.guess = sceneOf(s), guess{}
}

// cook shows another recipe's square, or says at a place why there is none.
func (p *screen) cook(at place, r recipe, typing *widget.Field) {
	if !p.accept(at, r.problem()) {
		return
	}
	if r != p.scene.recipe {
		p.player.Pause()
		p.show(p.scene.withRecipe(r))
		page.Checkpoint()
	}
	p.badLink = false
	p.fillFields(typing)
}

// choose remembers a method, so that stepping from order 5 to 7 does not lose it at 6.
func (p *screen) choose(method magic.Method) {
	p.chosen = append(slices.DeleteFunc(p.chosen, func(m magic.Method) bool { return m == method }), method)
}

// fillFields makes the fields describe the square, except the one being typed in.
func (p *screen) fillFields(typing *widget.Field) {
	fill := func(field *widget.Field, text string) {
		if field != typing {
			field.Set(text)
		}
	}
	s := p.scene
	fill(&p.order, strconv.Itoa(s.Order))
	fill(&p.start, s.write(s.Numbers.First).String())
	fill(&p.inc, s.write(s.Numbers.Step).String())
	if fill(&p.sum, s.constant().String()); s.hidden.has(theConstant) {
		fill(&p.sum, "")
	}
}

func (p *screen) seek(step int64) {
	s := p.scene.state
	was := s.step
	s.step = step
	p.show(s)
	if _, asking := p.scene.next(); !asking {
		p.pointer.Clear()
	}
	if frame := p.scene.frame; frame.Value != 0 && was == 0 && step == 1 {
		p.canvas.Show(frame.Cell)
	} else if frame.Value != 0 {
		p.canvas.Follow(frame.Cell)
	}
}

func (p *screen) complain(at place, text msg.Text) { p.problem, p.nearest = problem{at, text}, nil }

// accept shows a problem, or clears the last if there is none, and reports which.
func (p *screen) accept(at place, text msg.Text) (fine bool) {
	if text.Empty() {
		at = 0
	}
	p.complain(at, text)
	return text.Empty()
}

func (p *screen) clear(at place) {
	if p.problem.at == at {
		p.problem = problem{}
	}
}

func (p *screen) errorAt(at place) *ui.Node {
	return ui.When(p.problem.at == at, widget.Error(p.problem.text))
}

func (p *screen) View() *ui.Node {
	s := p.scene
	track := widget.Track{Step: s.step, Last: s.square.Steps(), Seek: p.seek, End: func() {
		end := s.withYourTurn(false)
		end.step = finished
		p.show(end)
	}}
	if s.step == finished {
		track.Step = track.Last
	}
	_, asking := s.next()
	var panel, presenter *ui.Node
	if s.presenting {
		presenter = p.presenterPanel()
	} else {
		panel = p.panel()
	}
	return widget.Workbench(
		ui.El("section", p.figure(), ui.El("div.words", widget.Caption(s.prompt(p.guess)), p.addition()), p.player.View(track)),
		ui.El("section", panel, presenter),
	).Class("squares", true).Class("presenting", s.presenting).Class("asking", asking)
}
