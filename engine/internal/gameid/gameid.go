// Package gameid cuts up the start of Twiddle's game IDs, for the two packages that read them.
package gameid

import "strings"

// CutSizes takes "WxH" or one side, and then "nK", from the front of a text. The width is "" if there is none.
func CutSizes(text string) (width, height, block, rest string) {
	width, rest = CutNumber(text, "", "")
	height, rest = CutNumber(rest, "x", width)
	block, rest = CutNumber(rest, "n", "2")
	return width, height, block, rest
}

// CutNumber takes a prefix and the digits after it from a text, if both are there.
func CutNumber(text, prefix, otherwise string) (number, rest string) {
	after, found := strings.CutPrefix(text, prefix)
	rest = strings.TrimLeft(after, "0123456789")
	if !found || rest == after {
		return otherwise, text
	}
	return after[:len(after)-len(rest)], rest
}
