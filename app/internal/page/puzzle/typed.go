package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// withStart returns a puzzle with a start that was typed: tiles, or a game ID of Twiddle.
func withStart(p task, text string) (task, msg.Text) {
	label := msg.New("puzzle.start")
	if isGameID(text) {
		return withGameID(p, label, text)
	}
	var start twiddle.Board
	var err error
	if p.variant().Classic() {
		start, err = parseClassic(p.size(), text)
	} else {
		start, err = twiddle.ParseID(p.variant().String() + ":" + text)
	}
	fault := msg.First(problem(label, err), shapeProblem(label, p.size(), text))
	p.From = start
	return p, fault
}

func parseClassic(size rotation.Size, text string) (twiddle.Board, error) {
	b, err := rotation.ParseBoard(size, text)
	if err != nil {
		return twiddle.Board{}, err
	}
	return twiddle.FromClassic(b), nil
}

func withTarget(p task, text string) (task, msg.Text) {
	label, size := msg.New("puzzle.target"), p.size()
	var fault msg.Text
	p.Goal, fault = readGoal(label, size, text)
	return p, msg.First(fault, shapeProblem(label, size, text))
}

func isGameID(text string) bool { return strings.ContainsAny(text, ":#：") }

func withGameID(p task, label msg.Text, text string) (task, msg.Text) {
	start, err := twiddle.ParseID(text)
	if err != nil {
		return p, problem(label, err)
	}
	return sorting(start, p.Rule), msg.Text{}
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
