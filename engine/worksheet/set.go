package worksheet

import (
	"context"
	"errors"
	"slices"

	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/internal/seeded"
)

// A Kind is what a puzzle asks.
type Kind int

const (
	// Fill tells the sum. An easy one always has a [LastBlank]. The others list the missing numbers and
	// need a [Crossing]: if medium, of lines with two blanks. A hard one has more blanks, and up to three in such a line.
	Fill Kind = iota
	// FindSum tells nothing but some cells. An easy one has a [FullLine], a medium one first needs
	// a [SharedBlank], and a hard one needs two and has the most blanks.
	FindSum
	// Multiply is like Fill, with products. It has whole numbers up to 144, whatever the [Range].
	Multiply
	// FindWrong is a full square with one wrong number. Only an easy one tells the sum.
	// In a medium one that number is on a diagonal; in a hard one it is not, and is nearly right.
	FindWrong
)

// A Range says which numbers the cells hold. Those of a square all differ.
type Range int

// The ranges.
const (
	UpTo20    Range = iota // from 1
	UpTo100                // from 1
	Negatives              // within n²+4 of zero, at least n of them below it and n above
	Decimals               // tenths, from 0.1 to 9.9
	Fractions              // quarters, sixths, eighths, tenths or twelfths: from 1 to 2n² of them
)

// MaxSmallOrder is the largest order for [UpTo20] and for [Multiply].
const MaxSmallOrder = 4

// Why a [Set] cannot be made, besides the errors of package exercise for its order, level and size.
var (
	ErrKind  = errors.New("no such kind or range")
	ErrLarge = errors.New("multiplication squares, and numbers up to 20, stop at order 4")
)

// A Set describes worksheets for a class. It has the limits of an [exercise.ClassSet], but can be hard at order 3.
type Set struct {
	Order int
	Kind  Kind
	Range Range
	Level exercise.Level
	// Rising has each sheet go from easy to hard, whatever the Level.
	Rising   bool
	Seed     uint64
	Sheets   int
	PerSheet int
}

// Make returns the puzzles of each sheet. Asking for more sheets leaves the earlier ones as they were.
// Sets that differ only in their level have unrelated squares.
//
// The puzzles of a sheet have different numbers. Their sums differ too, as far as the range has enough.
//
// After each puzzle it calls progress, unless that is nil, with the fraction that is made.
func (s Set) Make(ctx context.Context, progress func(done float64)) ([][]Puzzle, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	r := s.source()
	sheets := make([][]Puzzle, s.Sheets)
	var dealt []Puzzle
	for i := range sheets {
		for place := range s.PerSheet {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			p := s.next(s.levelAt(place), sheets[i], dealt, &r)
			sheets[i], dealt = append(sheets[i], p), append(dealt, p)
			if progress != nil {
				progress(float64(len(dealt)) / float64(s.Sheets*s.PerSheet))
			}
		}
	}
	return sheets, nil
}

func (s Set) validate() error {
	switch {
	case s.Order < exercise.MinOrder || s.Order > exercise.MaxOrder:
		return exercise.ErrOrder
	case s.Level < exercise.Easy || s.Level > exercise.Hard:
		return exercise.ErrLevel
	case s.Sheets < 1 || s.Sheets > exercise.MaxSheets || s.PerSheet < 1 || s.PerSheet > exercise.MaxPerSheet:
		return exercise.ErrSetSize
	case s.Kind < Fill || s.Kind > FindWrong || s.Range < UpTo20 || s.Range > Fractions:
		return ErrKind
	case s.Order > MaxSmallOrder && (s.Kind == Multiply || s.Range == UpTo20):
		return ErrLarge
	}
	return nil
}

// source gives each kind and level numbers of its own, or one pupil's sheet would answer another's.
func (s Set) source() seeded.Source {
	level := uint64(s.Level)
	if s.Rising {
		level = uint64(exercise.Hard) + 1
	}
	r := seeded.Source(s.Seed)
	return seeded.Source(r.Next() + 4*uint64(s.Kind) + level)
}

// levelAt gives a rising sheet about as many puzzles of each level.
func (s Set) levelAt(place int) exercise.Level {
	if !s.Rising {
		return s.Level
	}
	last := max(s.PerSheet-1, 1)
	return min(exercise.Level(3*place/last), exercise.Hard)
}

// next draws a puzzle for a sheet. It is choosy at first, then settles for less: small ranges run out of sums, and of squares.
func (s Set) next(level exercise.Level, sheet, dealt []Puzzle, r *seeded.Source) Puzzle {
	const patience = 100
	for try := 0; ; try++ {
		b, within := s.square(level, len(sheet), r)
		square := b.puzzle()
		switch {
		case slices.ContainsFunc(sheet, square.hasNumbersOf):
		case try < 2*patience && slices.ContainsFunc(sheet, func(p Puzzle) bool { return p.Sum == square.Sum }):
		case try < patience && slices.ContainsFunc(dealt, func(p Puzzle) bool { return slices.Equal(p.Solution, square.Solution) }):
		default:
			if p, ok := s.pose(b, level, within, r); ok {
				return p
			}
		}
	}
}

func (p Puzzle) hasNumbersOf(q Puzzle) bool {
	return p.Sum == q.Sum && !slices.ContainsFunc(q.Solution, func(v grid.Number) bool { return !slices.Contains(p.Solution, v) })
}

// square returns a full board, and the bounds of its numbers.
func (s Set) square(level exercise.Level, place int, r *seeded.Source) (*board, bounds) {
	n := s.Order
	if s.Kind == Multiply {
		return newBoard(n, 1, productSquare(n, productLimit(n, level, place), r), true), factorBounds
	}
	for {
		within, den := s.Range.units(n, r)
		values := additionSquare(n, within, r)
		if sorted := slices.Sorted(slices.Values(values)); s.Range != Negatives || sorted[n-1] < 0 && sorted[n*n-n] > 0 {
			return newBoard(n, den, values, false), within
		}
	}
}

// pose makes a puzzle of a full board, and reports whether it could.
func (s Set) pose(b *board, level exercise.Level, within bounds, r *seeded.Source) (Puzzle, bool) {
	if s.Kind == FindWrong {
		b.sumKnown = level == exercise.Easy
		wrong := grid.Fraction(b.misprint(level, within, r), b.den)
		p := b.puzzle()
		p.Misprint = &wrong
		return p, true
	}
	const tries = 50
	b.sumKnown = s.Kind != FindSum
	for range tries {
		if b.carve(demandOf(s.Kind, level, s.Order), r) {
			return b.puzzle(), true
		}
	}
	return Puzzle{}, false
}
