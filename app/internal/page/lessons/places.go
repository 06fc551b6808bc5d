package lessons

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/engine/magic"
)

// A place names some cells, as row1&corners does. docs/lessons.md lists the names.

// cutPanel takes the likes of "2:" off a place or a fact. The index is from 0, or −1 if no panel is named.
func cutPanel(name string) (index int, rest string) {
	before, rest, found := strings.Cut(name, ":")
	if !found {
		return -1, name
	}
	number, _ := strconv.Atoi(before)
	return number - 1, rest
}

func placeNames(place string) []string { return strings.Split(place, "&") }

// cellsIn returns the cells of a place, row by row.
func (t *table) cellsIn(place string) []magic.Cell {
	return slices.DeleteFunc(t.cells(), func(c magic.Cell) bool { return !t.isIn(c, place) })
}

func (t *table) isIn(c magic.Cell, place string) bool {
	place, negated := strings.CutPrefix(place, "!")
	return negated != slices.ContainsFunc(placeNames(place), func(name string) bool { return t.isNamed(c, name) })
}

func (t *table) isNamed(c magic.Cell, name string) bool {
	last, v := t.order-1, t.value(c)
	atSide, atEnd := c.Col == 0 || c.Col == last, c.Row == 0 || c.Row == last
	switch name {
	case "", "none":
		return false
	case "all":
		return true
	case "centre":
		return 2*c.Row == last && 2*c.Col == last
	case "corners":
		return atSide && atEnd
	case "sides":
		return atSide != atEnd
	case "odd":
		return v.Num()%2 != 0
	case "even":
		return v.Num()%2 == 0
	case "moved": // from where counting puts it
		return v != whole(t.index(c)+1)
	case string(magic.Marked), string(magic.Current):
		return t.roles[t.index(c)] == name
	}
	switch numbers := numbersIn(name); {
	case strings.HasPrefix(name, "v"):
		return v.Cmp(whole(numbers[0])) >= 0 && v.Cmp(whole(numbers[len(numbers)-1])) <= 0
	case len(numbers) >= 2: // r1c2, or the block r1c1..r3c3
		far := numbers[len(numbers)-2:]
		return c.Row+1 >= numbers[0] && c.Row+1 <= far[0] && c.Col+1 >= numbers[1] && c.Col+1 <= far[1]
	}
	return slices.ContainsFunc(magic.LinesThrough(t.order, c), func(l magic.Line) bool { return namesLine(name, l) })
}

func numbersIn(name string) (numbers []int) {
	for _, digits := range strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

// namesLine reports whether a place has a line in it, as all, rows, cols, row1, col2, diag or anti.
func namesLine(place string, l magic.Line) bool {
	own, kind := "diag", "all"
	switch l.Kind {
	case magic.Row:
		own, kind = "row"+strconv.Itoa(l.Index+1), "rows"
	case magic.Column:
		own, kind = "col"+strconv.Itoa(l.Index+1), "cols"
	case magic.AntiDiagonal:
		own = "anti"
	}
	return slices.ContainsFunc(placeNames(place), func(name string) bool { return name == own || name == kind || name == "all" })
}
