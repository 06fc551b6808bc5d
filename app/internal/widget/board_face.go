package widget

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A Face is what a tile of a [Board] shows.
type Face struct {
	Number int
	// Tint is the row whose colour it has, from 1, or 0 for none.
	Tint int
	// Arrow is whether it shows where its top points: Facing quarter turns clockwise from up.
	Arrow  bool
	Facing int
	// A Marked tile stands out, and a Shaded one steps back.
	Marked, Shaded bool
}

// Dress gives an element the classes that draw the face.
func (f Face) Dress(n *ui.Node) *ui.Node {
	if f.Arrow {
		n.Class("arrow", true).Var("--facing", float64(f.Facing))
	}
	return n.Class("tint-"+strconv.Itoa(f.Tint), f.Tint > 0).Class("marked", f.Marked).Class("shaded", f.Shaded)
}

func (f Face) letter() string { return "urdl"[f.Facing : f.Facing+1] }

// arrowLetters says where each tile points, as Twiddle's IDs do. It is empty for tiles without arrows.
func arrowLetters(faces []Face) (letters string) {
	for _, f := range faces {
		if f.Arrow {
			letters += f.letter()
		}
	}
	return letters
}

func nameFaces(faces []Face, between string) string {
	words := make([]string, len(faces))
	for i, f := range faces {
		words[i] = strconv.Itoa(f.Number)
		if f.Arrow {
			words[i] = msg.T("puzzle.facing."+f.letter(), f.Number)
		}
	}
	return strings.Join(words, between)
}

func describe(faces []Face, cols int) string {
	var rows []string
	for row := range slices.Chunk(faces, cols) {
		rows = append(rows, msg.T("puzzle.row", len(rows)+1, nameFaces(row, ", ")))
	}
	return msg.Sentences(rows...)
}

// DescribeBoard words a board for screen readers.
func DescribeBoard(b rotation.Board) string { return Board{Tiles: b}.Describe() }
