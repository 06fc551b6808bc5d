package numeral

import "strings"

// Plain rewrites the typographic forms of digits, signs, separators and spaces as
// ASCII, and ends lines in LF or CRLF. A text that needs no change is not copied.
func Plain(s string) string {
	if strings.Count(s, "\r") > strings.Count(s, "\r\n") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	s = strings.TrimPrefix(s, "\ufeff")
	for i := range len(s) {
		if b := s[i]; b > '~' || b < ' ' && b != '\t' && b != '\n' && b != '\r' {
			return strings.ReplaceAll(strings.Map(character, s), "…", "...")
		}
	}
	return s
}

var plainForms = map[rune]rune{
	'−': '-', '¯': '-', '⁄': '/', '、': ',', '。': '.', '‘': '\'', '’': '\'', '“': '"', '”': '"', '│': '|', '┃': '|', '║': '|',
	'\u00a0': ' ', '\u202f': ' ', '\u3000': ' ', '\v': '\n', '\f': '\n', '\u0085': '\n', '\u2028': '\n', '\u2029': '\n',
}

// character returns the plain form of r, or −1 if r is invisible.
func character(r rune) rune {
	switch {
	case r >= ' ' && r <= '~':
		return r
	case plainForms[r] != 0:
		return plainForms[r]
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '⎛' && r <= '⎦':
		return '|'
	case r >= '‐' && r <= '–', r >= '─' && r <= '╿':
		return '-'
	case r >= '⋮' && r <= '⋱':
		return '…'
	case r >= '\u2000' && r <= '\u200a':
		return ' '
	case r == '\ufeff', r == '\x1a', r == '\u2060', r >= '\u200b' && r <= '\u200f', r >= '\u202a' && r <= '\u202e':
		return -1
	}
	return r
}
