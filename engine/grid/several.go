package grid

import (
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// findSquares returns the shapes of each square in rows, and stops at one square past the limit.
func findSquares(rows []table.Row) (squares [][]*shape) {
	whole, lines := fairShapes(rows), linesOf(rows)
	isSound := whole[0].err == nil
	// A sound square may have taken another, in another notation, for lines of prose.
	if isSound && height(lines) < len(whole[0].rows)+2 || whole[0].notes.has(JoinedBlocks) {
		return [][]*shape{whole}
	}
	parts := splitSquares(rows, lines)
	if len(parts) == 1 || isSound && count(parts, func(part []table.Row) bool { return height(linesOf(part)) > 1 }) < 2 {
		return [][]*shape{whole}
	}
	// One faulty square may have gaps too. They are several if it is far too tall, or one part is sound.
	several := isSound || height(lines) > len(usualRow(rows).Kinds)+1
	for _, part := range parts {
		shapes := fairShapes(table.Separate(table.Unfold(part, 2), &table.Meter{}))
		s := shapes[0]
		if s.order == 2 && s.notes.has(FoldedList) { // more likely a line that was cut off
			s.order, s.err = 0, &ReadError{Problem: NotSquare, Got: len(s.rows), Want: len(s.columns)}
		}
		if squares != nil && s.isSums() {
			squares[len(squares)-1][0].notes.add(SkippedTotals, s.rows[0].String())
		} else if s.order != 1 { // which only numbers the next
			squares, several = append(squares, shapes), several || s.order > 2
		}
		if len(squares) > MaxReadSquares {
			break
		}
	}
	if !several || squares == nil {
		return [][]*shape{whole}
	}
	return squares
}

// height counts the rows of cells, with those that " / " parts on one line.
func height(lines []line) (n int) {
	for _, l := range lines {
		if l.isRow {
			n += 1 + strings.Count(l.String(), " / ")
		}
	}
	return n
}

// isSums reports whether s is no square but one number over and over, as when a program prints the sums of a magic one.
func (s *shape) isSums() bool {
	numbers := map[string]bool{}
	for _, r := range s.rows {
		for c, field := range r.Fields {
			if len(numbers) < 2 && r.Kind(c) == table.Number {
				numbers[field] = true
			}
		}
	}
	return len(numbers) == 1 && s.err != nil && s.err.Problem != NotNumber && s.find(table.Blank|table.Letter|table.Symbol) == nil
}
