package twiddle

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/loshu-lab/loshu/engine/internal/gameid"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle/internal/group"
)

const (
	digits  = "0123456789"
	facings = "urdl" // where a tile's top points, clockwise from up
)

// String returns the board's game ID, as Twiddle writes it: "3x2n2r:1,2,1,2,1,2" or "2x2n2o:3r1r4r2r".
func (b Board) String() string {
	id := []byte(b.variant.String() + ":")
	for cell, number := range b.Tiles() {
		if cell > 0 && !b.variant.Orientable {
			id = append(id, ',')
		}
		id = strconv.AppendInt(id, int64(number), 10)
		if b.variant.Orientable {
			id = append(id, facings[b.Facing(cell)])
		}
	}
	return string(id)
}

// ParseID reads a game ID, or a web address that has one after its "#". The board need not be
// solvable: see [Board.Check].
//
// It fails as [ParseVariant] does; with a [*rotation.VariantError] for a random seed in place of
// the tiles; or, for bad tiles, with a [*FacingError], a [*RowsError] or a [*rotation.BoardError].
func ParseID(text string) (Board, error) {
	if len(text) > rotation.MaxText {
		return Board{}, rotation.ErrTooLong
	}
	text = plain(text)
	if before, fragment, found := strings.Cut(text, "#"); found && (before == "" || strings.ContainsAny(before, "/.")) {
		text = fragment
	}
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = plain(unescaped)
	}
	end := strings.IndexAny(text, ":#")
	if end < 0 {
		return Board{}, rotation.ErrGameID
	}
	v, err := ParseVariant(text[:end])
	if err != nil {
		return Board{}, err
	}
	if text[end] == '#' {
		return Board{}, &rotation.VariantError{Variant: rotation.RandomSeed, Text: "#"}
	}
	return parseTiles(v, text[end+1:])
}

// ParseVariant reads the part of a game ID before the colon: "WxH" or one side, and then "nK"
// for the blocks, "r", "o" and "mN", which is ignored. It fails with [rotation.ErrTooLong],
// [rotation.ErrGameID], a [*rotation.SizeError] or a [*BlockError].
func ParseVariant(text string) (Variant, error) {
	if len(text) > rotation.MaxText {
		return Variant{}, rotation.ErrTooLong
	}
	width, height, side, rest := gameid.CutSizes(plain(text))
	v := Variant{RowsOnly: strings.Contains(rest, "r"), Orientable: strings.Contains(rest, "o")}
	_, rest = gameid.CutNumber(strings.TrimLeft(rest, "ro"), "m", "")
	if width == "" || strings.TrimLeft(rest, "ro") != "" {
		return Variant{}, rotation.ErrGameID
	}
	var err error
	if v.Size, err = rotation.ParseSize(height + "x" + width); err != nil {
		return Variant{}, &rotation.SizeError{Text: width + "x" + height}
	}
	v.Side, _ = strconv.Atoi(side) // too many digits give a side that is too large
	if v.Check() != nil {
		return Variant{}, &BlockError{side, v.Size}
	}
	return v, nil
}

func parseTiles(v Variant, text string) (Board, error) {
	var turns []uint8
	var err error
	if v.Orientable {
		if text, turns, err = cutFacings(text); err != nil {
			return Board{}, err
		}
	}
	numbers, err := parseNumbers(v, text)
	if err != nil {
		return Board{}, err
	}
	if v.Orientable && len(turns) != len(numbers) { // several digits were read as several tiles
		return Board{}, &FacingError{strings.Fields(text)[0]}
	}
	b := Sorted(v)
	for cell, number := range numbers {
		b.tiles[cell] = group.Identity[number-1]
	}
	for cell, facing := range turns {
		b.tiles[cell] |= facing
	}
	return b, nil
}

// cutFacings parts "3r1u" into "3 1 " and the quarter turns of each tile.
func cutFacings(text string) (numbers string, turns []uint8, err error) {
	var kept []byte
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		for word != "" {
			end := len(word) - len(strings.TrimLeft(word, digits))
			if end == 0 || end == len(word) || strings.IndexByte(facings, word[end]) < 0 {
				next := strings.IndexAny(word[end:]+"0", digits)
				return "", nil, &FacingError{word[:end+next]}
			}
			kept = append(append(kept, word[:end]...), ' ')
			turns = append(turns, uint8(strings.IndexByte(facings, word[end])))
			word = word[end+1:]
		}
	}
	return string(kept), turns, nil
}

func parseNumbers(v Variant, text string) ([]int, error) {
	if !v.RowsOnly {
		b, err := rotation.ParseBoard(v.Size, text)
		return b.Tiles(), err
	}
	var numbers []int
	var counts [rotation.MaxSide + 1]int
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		row, err := strconv.Atoi(word)
		if err != nil || row < 1 || row > v.Size.Rows {
			return nil, &RowsError{Size: v.Size, Text: word}
		}
		numbers = append(numbers, row)
		counts[row]++
	}
	for row := 1; row <= v.Size.Rows; row++ {
		if counts[row] != v.Size.Cols {
			return nil, &RowsError{Size: v.Size, Tile: row, Count: counts[row]}
		}
	}
	return numbers, nil
}

// plain returns text trimmed and in lower case, with ASCII for what phone and Chinese keyboards type.
func plain(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '×' || r == '*' || r == '＊':
			return 'x'
		case r == '\u200b' || r == '\ufeff':
			return -1
		case '！' <= r && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToLower(r)
	}, text))
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/|、。", r) }
