package practice

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/turns"
)

// A booklet is a set of worksheets and their key, whatever kind of puzzle they hold.
type booklet struct {
	state
	title        string
	instructions []*ui.Node
	keyNote      string
	kind         string // the settings, in a few words
	sheetsPerKey int
	layout       func(count int) layout
	figure       func(sheet, puzzle int, answered bool) *ui.Node
}

// pages returns a way to make each page to be printed, in the language now in use.
func (m *model) pages() (pages []func() *ui.Node) {
	dealt := m.dealt().Value
	if !dealt.ready() {
		return nil
	}
	var b booklet
	if m.view == viewRotation {
		b = turnBooklet(m.state, dealt.Turns)
	} else {
		b = squareBooklet(m.state, m.scale, dealt.Squares)
	}
	for sheet := range m.sheets {
		pages = append(pages, func() *ui.Node { return b.worksheet(sheet) })
	}
	for first := 0; first < m.sheets && !m.noKey && !m.pupil; first += b.sheetsPerKey {
		pages = append(pages, func() *ui.Node { return b.key(first, min(first+b.sheetsPerKey, b.sheets)) })
	}
	return pages
}

func (b booklet) worksheet(sheet int) *ui.Node {
	blank := func(label string) *ui.Node { return ui.With("span", label) }
	head := ui.El("div.head",
		ui.El("div.blanks", blank(msg.T("practice.sheet.name")), blank(msg.T("practice.date"))),
		b.titleBar(ui.When(b.sheets > 1, ui.With("b", msg.T("practice.sheet.number", sheet+1)))))
	head.Add(b.instructions...)
	var slots []*ui.Node
	for i := range b.perSheet {
		slots = append(slots, ui.El("div.slot", ui.El("div.item", ui.With("b.badge", strconv.Itoa(i+1)), b.figure(sheet, i, false))))
	}
	// The seed would let a pupil print the key, so only the key shows it.
	return b.page(head, slots, b.perSheet, b.kind).Hook("sheet")
}

// key returns the answers to the sheets from first up to end.
func (b booklet) key(first, end int) *ui.Node {
	head := ui.El("div.head", b.titleBar(ui.With("b", msg.T("practice.sheet.key"))), ui.With("p", b.keyNote))
	var slots []*ui.Node
	for sheet := first; sheet < end; sheet++ {
		for i := range b.perSheet {
			label := msg.T("practice.sheet.puzzle", i+1)
			if b.sheets > 1 {
				label = msg.T("practice.sheet.number", sheet+1) + " · " + label
			}
			slots = append(slots, ui.El("div.slot", ui.El("div.item", ui.With("b", label), b.figure(sheet, i, true))))
		}
	}
	seed := msg.T("seed") + " " + strconv.FormatInt(b.seed, 10)
	return b.page(head, slots, min(b.sheetsPerKey, b.sheets)*b.perSheet, b.kind+" · "+seed).Class("key", true).Hook("key-page")
}

func (b booklet) titleBar(tag *ui.Node) *ui.Node {
	return ui.El("div.title", ui.With("h2", b.title).Class("long", len(b.title) > 48).Attr("dir", "auto"), tag)
}

func (b booklet) page(head *ui.Node, slots []*ui.Node, room int, footnote string) *ui.Node {
	l := b.layout(room)
	return ui.El("div.leaf", ui.El("div.sheet", head,
		ui.El("div.slots", slots...).Var("--columns", float64(l.columns)).Var("--rows", float64(l.rows)),
		ui.El("div.foot", ui.With("span", footnote), ui.With("span", "Loshu")),
	).Class("turns", b.view == viewRotation))
}

// table lays cells out in rows.
func table(columns int, cells []*ui.Node) *ui.Node {
	body := ui.El("tbody")
	for ; len(cells) > 0; cells = cells[columns:] {
		body.Add(ui.El("tr", cells[:columns]...))
	}
	return ui.El("table", body)
}

func squareBooklet(s state, numbers scale, sheets [][]exercise.Puzzle) booklet {
	sum := numbers.shownSum()
	before, after, _ := strings.Cut(msg.T("practice.sheet.fill", "\n"), "\n") // the sum goes between, in bold
	b := booklet{
		state: s, title: s.heading(msg.T("title.squares")), layout: squareLayout,
		instructions: []*ui.Node{ui.El("p", ui.Text(before), ui.With("b", sum), ui.Text(after))},
		keyNote:      msg.T("practice.sheet.fill.key", sum),
		kind:         dimensions(s.n, s.n) + " · " + msg.T("practice.level."+levels[s.level]),
		sheetsPerKey: sheetsPerKey(s.perSheet, s.n, numbers.digits),
	}
	bankLines := 0
	if s.level != exercise.Easy {
		bankLines = squareLayout(s.perSheet).bankLines(s.n, numbers.digits, mostBlanks(sheets, numbers))
		rule := numbers.rule()
		if bankLines == 0 && !numbers.consecutive() {
			rule = numbers.ruleListing(numbers.allShown(numbers.ascending(nil)))
		} else if bankLines > 0 {
			rule = msg.Sentences(rule, msg.T("practice.sheet.bank"))
		}
		b.instructions = append(b.instructions, ui.With("p", rule))
	}
	b.figure = func(sheet, i int, answered bool) *ui.Node {
		if answered {
			return squareFigure(sheets[sheet][i], numbers, true, 0)
		}
		return squareFigure(sheets[sheet][i], numbers, false, bankLines)
	}
	return b
}

func mostBlanks(sheets [][]exercise.Puzzle, numbers scale) (most int) {
	for _, sheet := range sheets {
		for _, p := range sheet {
			most = max(most, len(numbers.ascending(p.Givens)))
		}
	}
	return most
}

func squareFigure(p exercise.Puzzle, numbers scale, answered bool, bankLines int) *ui.Node {
	var cells []*ui.Node
	for cell, rank := range p.Givens {
		if answered && rank == 0 {
			cells = append(cells, ui.With("td.found", numbers.shown(p.Solution[cell])))
		} else {
			cells = append(cells, ui.With("td", numbers.shown(rank)))
		}
	}
	figure := ui.El("div.printed", table(p.Order, cells))
	if bankLines > 0 {
		bank := ui.El("div.bank")
		for _, rank := range numbers.ascending(p.Givens) {
			bank.Add(ui.With("span", numbers.shown(rank)))
		}
		figure.Add(bank)
	}
	return figure.Var("--n", float64(p.Order)).Var("--digits", float64(numbers.digits)).
		Var("--stretch", stretch(numbers.digits)).Var("--below", bankLine*float64(bankLines))
}

func turnBooklet(s state, sheets [][]turns.Puzzle) booklet {
	return booklet{
		state: s, title: s.heading(msg.T("title.puzzle")),
		layout:       func(count int) layout { return turnLayout(count, s.size.Rows) },
		instructions: []*ui.Node{ui.With("p", msg.Sentences(msg.T("practice.sheet.turn"), msg.T("practice.sheet.turn."+s.rule.String())))},
		keyNote:      msg.T("practice.sheet.turn.key"),
		kind:         dimensions(s.size.Rows, s.size.Cols) + " · " + msg.T("practice.rule."+s.rule.String()),
		sheetsPerKey: exercise.MaxPerSheet / s.perSheet,
		figure:       func(sheet, i int, answered bool) *ui.Node { return turnFigure(sheets[sheet][i], s.size, answered) },
	}
}

func turnFigure(p turns.Puzzle, size rotation.Size, answered bool) *ui.Node {
	board := func(label string, tiles []int) *ui.Node {
		var cells []*ui.Node
		for _, tile := range tiles {
			cells = append(cells, ui.With("td", strconv.Itoa(tile)))
		}
		return ui.El("div.tiles", ui.When(!answered, ui.With("span", label)), table(size.Cols, cells))
	}
	start := board(msg.T("practice.sheet.start"), p.From)
	for block := range size.Blocks() {
		start.Add(ui.With("i", widget.BlockLetter(block)).
			Var("--x", float64(block%(size.Cols-1)+1)).Var("--y", float64(size.Rows-1-block/(size.Cols-1))))
	}
	answer := ui.El("div.moves", ui.With("b", p.Key))
	if !answered {
		answer = ui.El("div.moves", ui.With("span", msg.T("practice.sheet.moves", len(strings.Fields(p.Key)))), ui.El("span.rule"))
	}
	return ui.El("div.printed", ui.El("div.boards", start, ui.With("span.arrow", "→"), board(msg.T("practice.sheet.target"), p.To)), answer).
		Var("--across", float64(size.Cols)).Var("--down", float64(size.Rows))
}
