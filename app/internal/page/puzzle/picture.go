package puzzle

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

const tintPreference = "puzzle-tints"

func tintsShow() bool { return browser.Preference(tintPreference) != "false" }

// faces returns a function that says what the tile in a cell of b shows.
func (t task) faces(b twiddle.Board) func(cell int) widget.Face {
	v := t.variant()
	var homeRow [rotation.MaxSide*rotation.MaxSide + 1]int // by a tile's number, from 1
	if v.RowsOnly || tintsShow() && !t.magic() {
		for cell, tile := range t.target().Tiles() {
			homeRow[tile] = cell/v.Size.Cols + 1
		}
	}
	return func(cell int) widget.Face {
		return widget.Face{Number: b.At(cell), Tint: homeRow[b.At(cell)], Arrow: v.Orientable, Facing: b.Facing(cell)}
	}
}

// picture returns the board as it stands, with nothing to press.
func (g game) picture() widget.Board {
	v, b := g.variant(), g.board()
	names := b
	if v.RowsOnly { // tiles that look alike are told apart by where they started
		names = twiddle.Sorted(twiddle.Variant{Size: v.Size, Side: v.Side}).Turn(g.clicks[:g.played]...)
	}
	tiles, isClassic := names.Classic()
	if !isClassic {
		tiles, _ = rotation.NewBoard(v.Size, names.Tiles()) // each is there once
	}
	return widget.Board{Tiles: tiles, Side: v.Side, Face: g.faces(b), Home: g.homes(b), Won: g.won(), Moves: g.count()}
}
