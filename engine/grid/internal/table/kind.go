package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loshu-lab/loshu/engine/grid/internal/numeral"
)

// A Kind is what a field looks like. Kinds combine into sets.
type Kind byte

// The kinds.
const (
	Empty  Kind = 1 << iota
	Blank       // _ or ?, which can mean nothing else
	Symbol      // * or □, which is likely a blank
	Letter      // an unknown, or a label
	Number
	Lost // "..." in place of cells, or a number with a character that was not decoded
	Word

	Text   = Symbol | Letter | Word // what prose and labels may be made of
	Cell   = Blank | Number         // what is surely a cell
	Filled = ^Empty
)

// Has reports whether k is in the set.
func (set Kind) Has(k Kind) bool { return set&k != 0 }

func classify(field string) Kind {
	k, _ := inspect(field)
	return k
}

func inspect(field string) (Kind, numeral.Marks) {
	switch n, isNumber := numeral.Scan(field); {
	case isNumber && field[len(field)-1] != ',': // as in "Use 1, 2 and 3"
		return Number, n.Marks
	case field == "":
		return Empty, 0
	case madeOf(field, "_"), field == "?", field == ".", field == "null", field == "None":
		return Blank, 0
	case madeOf(field, "."), strings.Count(field, "\ufffd") == 1 && classify(strings.Replace(field, "\ufffd", "", 1)) == Number:
		return Lost, 0
	case madeOf(field, "*?¿-—△▲◇◆□■▢☐◻⬜○◯●•·×★☆"):
		return Symbol, 0
	case isUnknown(field):
		return Letter, 0
	}
	return Word, 0
}

// isUnknown reports whether field is a letter, or the likes of x1 and a_2. A letter
// that looks like a digit is more likely a slip, and so is B2.
func isUnknown(field string) bool {
	first, size := utf8.DecodeRuneInString(field)
	index, lowered := strings.CutPrefix(field[size:], "_")
	return unicode.IsLetter(first) && !strings.ContainsRune("lIoO", first) && madeOf(index, digits) && (index == "" || lowered || first == 'x')
}

// Ordinal returns the value of a field that might number a row or a column, or −1.
func Ordinal(field string) int {
	n, ok := numeral.Scan(field)
	if !ok || n.Num < 0 || n.Den != 1 || n.Num > 2*MaxOrder {
		return -1
	}
	return int(n.Num)
}
