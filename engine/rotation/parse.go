package rotation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/loshu-lab/loshu/engine/internal/gameid"
)

// MaxText is the most bytes that a parser reads. Past it, each fails with [ErrTooLong].
const MaxText = 1 << 16

// ParseSize reads a size such as "3x4" or "3 × 4", rows first; "4" is 4x4. It
// fails with a [*SizeError].
func ParseSize(text string) (Size, error) {
	if len(text) > MaxText {
		return Size{}, ErrTooLong
	}
	rows, cols, found := strings.Cut(strings.ToLower(plain(text)), "x")
	if !found {
		cols = rows
	}
	var size Size
	size.Rows, _ = strconv.Atoi(strings.TrimSpace(rows)) // what is no number is no valid side
	size.Cols, _ = strconv.Atoi(strings.TrimSpace(cols))
	if !size.Valid() {
		return Size{}, &SizeError{text}
	}
	return size, nil
}

// ParseBoard reads tiles, row by row, with spaces, commas, slashes, brackets or
// the like between them. Where all tiles have one digit they may be run together,
// as in "541/623/789". It fails with a [*SizeError] or a [*BoardError].
func ParseBoard(size Size, text string) (Board, error) {
	if len(text) > MaxText {
		return Board{}, ErrTooLong
	}
	words := strings.FieldsFunc(plain(text), isSeparator)
	if size.Cells() <= 9 && len(words) <= size.Rows {
		if digits := strings.Join(words, ""); len(digits) >= size.Cells()-1 && isDigits(digits) {
			words = strings.Split(digits, "")
		}
	}
	return boardOf(size, words)
}

func boardOf(size Size, words []string) (Board, error) {
	if !size.Valid() {
		return Board{}, &SizeError{size.String()}
	}
	board, fault := Sorted(size), &BoardError{Size: size, Count: len(words)}
	note := func(list *[]string, word string) {
		if len(*list) < maxCells && !slices.Contains(*list, word) {
			*list = append(*list, word)
		}
	}
	var seen [maxCells]int
	for i, word := range words {
		switch tile, _ := strconv.Atoi(word); {
		case !isDigits(strings.TrimPrefix(word, "-")):
			note(&fault.NotNumbers, word)
		case tile < 1 || tile > size.Cells():
			note(&fault.OutOfRange, word)
		default:
			seen[tile-1]++
			board.tiles[i%size.Cells()] = uint8(tile - 1)
		}
	}
	for i, times := range seen[:size.Cells()] {
		if times == 0 {
			fault.Missing = append(fault.Missing, i+1)
		} else if times > 1 {
			fault.Repeated = append(fault.Repeated, i+1)
		}
	}
	if len(words) != size.Cells() || fault.Missing != nil {
		return Board{}, fault
	}
	return board, nil
}

// ParseMoves reads moves such as "A,B2,C'" or "a b2 c'", whatever the rule. It
// fails with a [*MoveError], and then returns the moves before the bad one.
func ParseMoves(size Size, text string) ([]Move, error) {
	if len(text) > MaxText {
		return nil, ErrTooLong
	}
	var moves []Move
	for _, word := range strings.FieldsFunc(plain(text), isSeparator) {
		good := len(moves)
		for rest := word; rest != ""; {
			m := Move{int(rest[0]|0x20) - 'a', 1}
			if m.Block < 0 || m.Block >= min(size.Blocks(), maxBlocks) {
				return moves[:good], &MoveError{word, size}
			}
			if rest = rest[1:]; strings.HasPrefix(rest, "2") {
				m.Turns, rest = 2, rest[1:]
			} else if strings.HasPrefix(rest, "'") {
				m.Turns, rest = 3, rest[1:]
			}
			moves = append(moves, m)
		}
	}
	return moves, nil
}

// ParseGameID reads a game ID of Twiddle, from Simon Tatham's puzzle collection,
// such as "3x3n2:6,2,8,1,3,7,5,4,9". There the width comes first, and the goal is
// the sorted board. It fails with [ErrGameID], a [*VariantError], a [*SizeError]
// or a [*BoardError].
func ParseGameID(text string) (Board, error) {
	if len(text) > MaxText {
		return Board{}, ErrTooLong
	}
	text = strings.ToLower(strings.TrimSpace(plain(text)))
	end := strings.IndexAny(text, ":#")
	if end < 0 {
		return Board{}, ErrGameID
	}
	width, height, block, params := gameid.CutSizes(text[:end])
	_, params = gameid.CutNumber(params, "m", "") // how many moves shuffled the board
	switch {
	case width == "" || strings.Trim(params, "rom"+decimal) != "":
		return Board{}, ErrGameID
	case block != "2":
		return Board{}, &VariantError{OtherBlock, "n" + block}
	case strings.Contains(params, "r"):
		return Board{}, &VariantError{RowsOnly, "r"}
	case strings.Contains(params, "o"):
		return Board{}, &VariantError{Orientable, "o"}
	case params != "":
		return Board{}, ErrGameID
	case text[end] == '#':
		return Board{}, &VariantError{RandomSeed, "#"}
	}
	size, err := ParseSize(height + "x" + width)
	if err != nil {
		return Board{}, &SizeError{width + "x" + height}
	}
	return ParseBoard(size, text[end+1:])
}

// plain replaces what phone and Chinese keyboards type with the ASCII it means.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '’', '‘', '′', '´', '`':
			return '\''
		case '×', '*':
			return 'x'
		case '−':
			return '-'
		case '、', '。':
			return ','
		case '\u200b', '\ufeff':
			return -1
		}
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/|[](){}", r) }

const decimal = "0123456789"

func isDigits(word string) bool { return word != "" && strings.Trim(word, decimal) == "" }
