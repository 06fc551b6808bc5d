package puzzle

import (
	"errors"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// way words how a move turns its block.
func way(m rotation.Move) string { return msg.T("puzzle.way." + strconv.Itoa(m.Turns)) }

func sizeName(size rotation.Size) string { return strings.Replace(size.String(), "x", " × ", 1) }

func numerals(numbers []int) (words []string) {
	for _, n := range numbers {
		words = append(words, strconv.Itoa(n))
	}
	return words
}

// problem words what a parser found wrong in a field; for no error it is empty.
func problem(field msg.Text, err error) msg.Text {
	var (
		size    *rotation.SizeError
		board   *rotation.BoardError
		move    *rotation.MoveError
		variant *rotation.VariantError
	)
	switch {
	case err == nil:
		return msg.Text{}
	case errors.As(err, &size):
		return msg.New("puzzle.bad.size", field, msg.Clip(size.Text))
	case errors.As(err, &board):
		return msg.New("puzzle.bad.board", field, faults(board))
	case errors.As(err, &move):
		return msg.New("puzzle.bad.move", field, msg.Clip(move.Text), sizeName(move.Size), widget.BlockLetter(move.Size.Blocks()-1))
	case errors.As(err, &variant):
		kinds := [...]string{rotation.OtherBlock: "block", rotation.RowsOnly: "rows", rotation.Orientable: "orientable", rotation.RandomSeed: "seed"}
		return msg.New("puzzle.bad.twiddle."+kinds[variant.Variant], field, msg.Clip(variant.Text))
	case errors.Is(err, rotation.ErrGameID):
		return msg.New("puzzle.bad.twiddle", field)
	}
	return msg.New("puzzle.bad.long", field)
}

// faults names every tile that is wrong.
func faults(e *rotation.BoardError) (all msg.Text) {
	add := func(fault msg.Text) {
		if !all.Empty() {
			fault = msg.New("sentences", all, fault)
		}
		all = fault
	}
	name := func(key string, words []string) {
		if len(words) > 0 {
			add(msg.New(key, few(words), len(words), e.Size.Cells()))
		}
	}
	name("puzzle.bad.word", e.NotNumbers)
	name("puzzle.bad.range", e.OutOfRange)
	name("puzzle.bad.repeated", numerals(e.Repeated))
	name("puzzle.bad.missing", numerals(e.Missing))
	if e.Count != e.Size.Cells() {
		add(msg.New("puzzle.bad.count", sizeName(e.Size), e.Size.Cells(), e.Count))
	}
	return all
}

// few lists the first of some words.
func few(words []string) msg.Text {
	const most = 8
	if len(words) > most {
		words = append(words[:most-1:most-1], "…")
	}
	list := msg.New("puzzle.item", msg.Clip(words[0]))
	for _, word := range words[1:] {
		list = msg.New("list.next", list, msg.Clip(word))
	}
	return list
}
