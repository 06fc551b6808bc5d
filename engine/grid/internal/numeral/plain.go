package numeral

import (
	"strings"
	"unicode/utf8"
)

// Plain rewrites the typographic forms of digits, signs, separators and spaces as
// ASCII, and ends lines in LF or CRLF. A text that needs no change is not copied.
func Plain(s string) string {
	s = strings.TrimPrefix(s, "\ufeff")
	var out strings.Builder
	copied := 0
	for i := plainLength(s); i < len(s); i += plainLength(s[i:]) {
		r, size := utf8.DecodeRuneInString(s[i:])
		if plain := character(r); plain != s[i:i+size] {
			if copied == 0 {
				out.Grow(len(s))
			}
			out.WriteString(s[copied:i])
			out.WriteString(plain)
			copied = i + size
		}
		i += size
	}
	if copied == 0 {
		return s
	}
	out.WriteString(s[copied:])
	return out.String()
}

// plainLength measures the plain text that s starts with. Digits, the commonest marks
// and spaces all have bit 5 set and bit 7 clear, so it tries eight bytes at a time.
func plainLength(s string) (n int) {
	for n < len(s) {
		switch b := s[n:]; {
		case len(b) >= 8 && b[0]&b[1]&b[2]&b[3]&b[4]&b[5]&b[6]&b[7]&0x20 != 0 && b[0]|b[1]|b[2]|b[3]|b[4]|b[5]|b[6]|b[7] < 0x80:
			n += 8
		case b[0] >= ' ' && b[0] <= '~', b[0] == '\t', b[0] == '\n', strings.HasPrefix(b, "\r\n"):
			n++
		default:
			return n
		}
	}
	return n
}

var plainForms = map[rune]rune{
	'−': '-', '¯': '-', '⁄': '/', '、': ',', '。': '.', '‘': '\'', '’': '\'', '“': '"', '”': '"', '│': '|', '┃': '|', '║': '|',
	'\u00a0': ' ', '\u202f': ' ', '\u3000': ' ', '\r': '\n', '\v': '\n', '\f': '\n', '\u0085': '\n', '\u2028': '\n', '\u2029': '\n',
}

// character returns the plain form of r, which is "" if r is invisible.
func character(r rune) string {
	switch {
	case plainForms[r] != 0:
		r = plainForms[r]
	case r >= '！' && r <= '～':
		r += '!' - '！'
	case r >= '⎛' && r <= '⎦':
		return "|"
	case r >= '‐' && r <= '–', r >= '─' && r <= '╿':
		return "-"
	case r == '…', r >= '⋮' && r <= '⋱':
		return "..."
	case r >= '\u2000' && r <= '\u200a':
		return " "
	case r == '\ufeff', r == '\x1a', r == '\u2060', r >= '\u200b' && r <= '\u200f', r >= '\u202a' && r <= '\u202e':
		return ""
	}
	return string(r)
}
