package squares

import (
	"cmp"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/canvas"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

// inTable reports whether the square is shown as elements, not on a canvas that can zoom.
func (s *scene) inTable() bool {
	const mostOrder, alwaysFits = 20, 6
	// On a phone, a row of sums with more characters than this is set in under 8 pixels.
	const mostCharacters = 40
	if s.Order > mostOrder {
		return false
	}
	return s.Order <= alwaysFits || s.Order*len(s.constant()) <= mostCharacters || !browser.IsPhone()
}

// cell returns what a cell of the table shows.
func (s *scene) cell(at magic.Cell) widget.Cell {
	rank, role := s.rank(at.Row, at.Col)
	switch {
	case rank == 0:
		return widget.Cell{Role: string(role)}
	case s.hides(at):
		return widget.Cell{Role: widget.Hidden}
	}
	cell := widget.Cell{Value: s.term(rank).String(), Role: string(role), Ringed: s.layers.has(layerParity) && s.isOdd(rank)}
	if s.layers.has(layerValue) {
		cell.Tint = max(s.ramp()(rank), 0.001)
	}
	return cell
}

// blockLabel returns the letter or the turn that a lesson gives a cell's block, if any.
func (s *scene) blockLabel(r, c int) string {
	if turn := s.frame.Guide(r, c); turn != 0 {
		return strconv.FormatInt(turn, 10)
	}
	if letter := s.frame.Letter(r, c); letter != 0 {
		return string(rune(letter))
	}
	return ""
}

// textOrLabel returns what a cell of the canvas shows.
func (s *scene) textOrLabel(r, c int) string {
	return cmp.Or(s.text(magic.Cell{Row: r, Col: c}), s.blockLabel(r, c))
}

// shader returns the colour of each cell on the canvas. It runs for every pixel.
func (s *scene) shader() func(r, c int) canvas.Shade {
	ramp, parity := s.ramp(), s.layers.has(layerParity)
	hidden := s.hiddenCells()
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
		case rank == 0 || parity && !s.isOdd(rank) || hidden != nil && hidden[magic.Cell{Row: r, Col: c}]:
			return canvas.Blank
		case parity:
			return canvas.Current
		default:
			return canvas.Ramp(ramp(rank))
		}
	}
}
