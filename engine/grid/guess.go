package grid

import (
	"strings"
	"unicode/utf8"
)

// guessText decodes the bytes that the deprecated [Read] is given, and leaves those
// of a binary file as they are. It serves nothing else, and learns no new encodings.
func guessText(data string) string {
	const sampled = 1 << 16
	head := data[:min(len(data), sampled)]
	var zeros [2]int
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	var next func(s string) (r rune, size int)
	switch kind := binaryKind(data); {
	case kind != "" && kind != "other":
		return data
	case strings.HasPrefix(head, "\xff\xfe"), zeros[1] > len(head)/4+zeros[0]:
		next = func(s string) (rune, int) { return nextUTF16(s, 0) }
	case strings.HasPrefix(head, "\xfe\xff"), zeros[0] > len(head)/4+zeros[1]:
		next = func(s string) (rune, int) { return nextUTF16(s, 1) }
	case utf8.ValidString(head), len(head) == sampled && len(strings.ToValidUTF8(head, "")) > sampled-utf8.UTFMax:
		return data // the end of the sample may cut a character short
	case isGBK(head):
		next = nextGBK
	default:
		next = nextWindows1252
	}
	var text strings.Builder
	for data != "" {
		r, size := next(data)
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// isGBK tells Chinese, whose characters are mostly two high bytes, from
// Western text, whose high bytes stand alone or are no-break spaces.
func isGBK(head string) bool {
	lead := 0
	for i := 0; i+1 < len(head); i++ {
		if head[i] < 0x80 {
			continue
		}
		if head[i+1] < 0x40 {
			return false
		}
		if head[i+1] > 0xa0 {
			lead += 2
		}
		lead--
		i++
	}
	return lead >= 0
}

// nextUTF16 leaves surrogate pairs undecoded: no number is written with them.
func nextUTF16(s string, low int) (rune, int) {
	if len(s) < 2 {
		return utf8.RuneError, 1
	}
	return rune(s[low]) | rune(s[1-low])<<8, 2
}

// nextGBK decodes only what numbers are written with, which needs no table.
func nextGBK(s string) (rune, int) {
	switch {
	case s[0] < 0x80 || len(s) < 2:
		return rune(s[0]), 1
	case s[0] == 0xa3 && s[1] > 0xa0:
		return rune(s[1] - 0x80), 2
	case s[:2] == "\xa1\xa1":
		return ' ', 2
	case s[:2] == "\xa1\xa2":
		return '、', 2
	case s[:2] == "\xa1\xad":
		return '…', 2
	}
	return utf8.RuneError, 2
}

func nextWindows1252(s string) (rune, int) {
	if b := s[0]; b >= 0x80 && b < 0xa0 {
		return []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")[b-0x80], 1
	}
	return rune(s[0]), 1
}
