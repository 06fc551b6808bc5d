package exercise

import (
	"context"
	"errors"
	"slices"

	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// The limits of a class set. Every order and level has puzzles enough for both.
const (
	MaxSheets   = 40
	MaxPerSheet = 12
)

// ErrSetSize is the error for a class set outside the limits.
var ErrSetSize = errors.New("a class set has 1 to 40 sheets of 1 to 12 puzzles")

// A ClassSet describes worksheets for a class.
type ClassSet struct {
	Order    int
	Level    Level
	Seed     uint64
	Sheets   int
	PerSheet int
}

// Make returns the puzzles of each sheet. The first is the one that [New] gives
// for the seed, and asking for more sheets leaves the earlier ones as they were.
//
// The puzzles of a sheet all differ, and no two sheets hold the same ones.
// Order 3 has few puzzles, so there a large set uses some on several sheets.
//
// After each puzzle it calls progress, unless that is nil, with the number made.
func (c ClassSet) Make(ctx context.Context, progress func(made int)) ([][]Puzzle, error) {
	if err := validate(c.Order, c.Level); err != nil {
		return nil, err
	}
	if c.Sheets < 1 || c.Sheets > MaxSheets || c.PerSheet < 1 || c.PerSheet > MaxPerSheet {
		return nil, ErrSetSize
	}
	r := seeded.Source(c.Seed)
	var sheets [][]Puzzle
	for len(sheets) < c.Sheets {
		var sheet []Puzzle
		for len(sheet) < c.PerSheet {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			sheet = append(sheet, c.nextPuzzle(&r, sheet, sheets))
			if progress != nil {
				progress(len(sheets)*c.PerSheet + len(sheet))
			}
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

// nextPuzzle draws a puzzle for a sheet. It is choosy at first, then settles
// for less: order 3 runs out of unseen puzzles, and has only eight answers.
func (c ClassSet) nextPuzzle(r *seeded.Source, sheet []Puzzle, earlier [][]Puzzle) Puzzle {
	const patience = 40
	for try := 0; ; try++ {
		p := carve(c.Order, c.Level, r)
		switch {
		case holds(sheet, p):
		case len(sheet) == c.PerSheet-1 && anyHolds(earlier, append(sheet, p)...):
		case try < patience && anyHolds(earlier, p):
		case try < 2*patience && sharesAnswer(sheet, p):
		default:
			return p
		}
	}
}

// holds reports whether all the puzzles are on the sheet.
func holds(sheet []Puzzle, puzzles ...Puzzle) bool {
	for _, p := range puzzles {
		if !slices.ContainsFunc(sheet, p.equal) {
			return false
		}
	}
	return true
}

func anyHolds(sheets [][]Puzzle, puzzles ...Puzzle) bool {
	for _, sheet := range sheets {
		if holds(sheet, puzzles...) {
			return true
		}
	}
	return false
}

// sharesAnswer reports whether a puzzle on the sheet has p's solution. Order 3
// has only eight, so there it starts afresh once all are used.
func sharesAnswer(sheet []Puzzle, p Puzzle) bool {
	if p.Order == MinOrder {
		sheet = sheet[len(sheet)/8*8:]
	}
	for _, q := range sheet {
		if slices.Equal(q.Solution, p.Solution) {
			return true
		}
	}
	return false
}
