package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// withStart returns a puzzle with a start that was typed: tiles, or a game ID of Twiddle.
func withStart(p rotation.Puzzle, text string) (rotation.Puzzle, msg.Text) {
	label := msg.New("puzzle.start")
	if isGameID(text) {
		return withGameID(p, label, text)
	}
	size := p.From.Size()
	var err error
	p.From, err = rotation.ParseBoard(size, text)
	return p, msg.First(problem(label, err), shapeProblem(label, size, text))
}

func withTarget(p rotation.Puzzle, text string) (rotation.Puzzle, msg.Text) {
	label, size := msg.New("puzzle.target"), p.From.Size()
	var fault msg.Text
	p.Goal, fault = readGoal(label, size, text)
	return p, msg.First(fault, shapeProblem(label, size, text))
}

func isGameID(text string) bool { return strings.ContainsAny(text, ":#") }

func withGameID(p rotation.Puzzle, label msg.Text, text string) (rotation.Puzzle, msg.Text) {
	start, err := rotation.ParseGameID(text)
	if err != nil {
		return p, problem(label, err)
	}
	return rotation.Puzzle{From: start, Goal: inOrder(start.Size()), Rule: p.Rule}, msg.Text{}
}

// shapeProblem objects to the right tiles if they were typed in rows of another length than the board's.
func shapeProblem(label msg.Text, size rotation.Size, text string) msg.Text {
	lengths := rowLengths(text, size.Cells() <= 9)
	if len(lengths) < 2 || len(lengths) == size.Cells() { // the marks are only between tiles
		return msg.Text{}
	}
	wrong := slices.IndexFunc(lengths, func(length int) bool { return length != size.Cols })
	switch typed := (rotation.Size{Rows: len(lengths), Cols: lengths[0]}); {
	case wrong < 0:
		return msg.Text{}
	case slices.Min(lengths) == slices.Max(lengths) && typed.Valid():
		return msg.New("puzzle.bad.shape", label, typed.Rows, typed.Cols, sizeName(size), sizeName(typed))
	}
	return msg.New("puzzle.bad.row", label, wrong+1, lengths[wrong], size.Cols)
}

// rowLengths counts the tiles in each row of a text. Where they all have one digit, they may be run together.
func rowLengths(text string, singleDigits bool) (lengths []int) {
	isNoDigit := func(r rune) bool { return !unicode.IsDigit(r) }
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("/／|;；\n])}", r) }) {
		tiles := strings.FieldsFunc(row, isNoDigit)
		if singleDigits {
			tiles = strings.Split(strings.Join(tiles, ""), "")
		}
		if len(tiles) > 0 {
			lengths = append(lengths, len(tiles))
		}
	}
	return lengths
}
