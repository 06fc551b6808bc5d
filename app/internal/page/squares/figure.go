package squares

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

// inTable reports whether the square is shown as elements, not on a canvas that can zoom.
func (s *scene) inTable() bool {
	return s.Order <= 16 || s.Order <= 20 && !browser.Matches("(max-width: 539px)")
}

func (p *screen) figure() *ui.Node {
	var table, picture *ui.Node
	if p.scene.inTable() {
		table = p.table().View()
	} else {
		picture = p.canvas.View(p.picture())
	}
	return ui.El("div.subject", table, picture)
}

func (p *screen) table() widget.Square {
	s, pairs := p.scene, ui.El("g")
	for _, pair := range s.pairs(&p.pointer) {
		pointed, ok := p.pointer.Cell(s.Order)
		pairs.Add(widget.Path("pair", pair).Flag("data-lit", ok && (pointed == pair[0] || pointed == pair[1])))
	}
	return widget.Square{
		Order: s.Order, Label: msg.T("squares.label", s.Order), Main: true, Block: s.frame.Block, Digits: s.digits(),
		Cell: p.cell, Sum: s.margin, Pointer: &p.pointer, Pick: p.picker(),
		Layers: []*ui.Node{widget.Path("magic-line", s.magicLine(&p.pointer)), pairs, s.annotations()},
	}
}

func (p *screen) cell(at magic.Cell) widget.Cell {
	s := p.scene
	rank, role := s.rank(at.Row, at.Col)
	cell := widget.Cell{Value: s.text(at), Role: string(role)}
	if p.guess.misses > 0 && at == p.guess.cell {
		cell.Role = "wrong"
	}
	switch {
	case rank == 0:
	case s.hides(at):
		return widget.Cell{Role: "hidden", Content: ui.Text("?")}
	default:
		if s.layers.has(layerValue) {
			cell.Tint = max(s.ramp()(rank), 0.001)
		}
		if s.layers.has(layerParity) && s.isOdd(rank) {
			cell.Content = ui.With("span.odd", msg.Minus(cell.Value))
		}
	}
	return cell
}

func (p *screen) picture() canvas.Picture {
	s := p.scene
	picture := canvas.Picture{
		Key: page.Query(s.link()), Order: s.Order, Digits: s.digits(), Shade: s.shader(),
		Label: msg.Sentences(msg.T("squares.drawn", s.Order, s.term(1), s.term(s.cells())), s.caption()),
		Text: func(r, c int) string {
			if text := s.text(magic.Cell{Row: r, Col: c}); text != "" || s.frame.Letter(r, c) == 0 {
				return text
			}
			return string(rune(s.frame.Letter(r, c)))
		},
		Paths: append(s.pairs(&p.pointer), s.magicLine(&p.pointer)), Arrows: s.frame.Arrows,
		Pointer: &p.pointer, Pick: p.picker(),
	}
	if s.Order <= mostCheckedOrder {
		picture.Sum = s.margin
	}
	return picture
}

// shader returns the colour of each cell on the canvas. It runs for every pixel.
func (s *scene) shader() func(r, c int) canvas.Shade {
	ramp, parity := s.ramp(), s.layers.has(layerParity)
	return func(r, c int) canvas.Shade {
		switch rank, role := s.rank(r, c); {
		case role == magic.Current:
			return canvas.Current
		case role == magic.Source:
			return canvas.Source
		case role == magic.Taken:
			return canvas.Wrong
		case role == magic.Marked:
			return canvas.Marked
		case rank == 0 || parity && !s.isOdd(rank):
			return canvas.Blank
		case parity:
			return canvas.Current
		default:
			return canvas.Ramp(ramp(rank))
		}
	}
}
