package grid

import "strings"

// binaryKind names the kind of file that data is, or returns "" for text. Decoding may
// have replaced the bytes that are not UTF-8, so it leaves those out of account.
func binaryKind(data string) string {
	const sampled = 1 << 16
	head := data[:min(len(data), sampled)]
	start := strings.TrimLeft(strings.ToValidUTF8(head[:min(len(head), 16)], "\ufffd"), "\ufffd")
	starts := func(signature string) bool { return strings.HasPrefix(start, signature) }
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a", r) }
	switch {
	case starts("%PDF-"), starts(`{\rtf`):
		return "document"
	case starts("PNG") && head[0] != 'P', starts("GIF8"):
		return "picture"
	case !strings.ContainsFunc(strings.TrimRight(head, "\x00"), isControl):
		return ""
	case starts("PK\x03\x04"):
		return zipKind(head + data[max(len(head), len(data)-sampled):])
	case starts("\x11"): // D0 CF 11 E0, of Excel before 2007
		return "workbook"
	case strings.HasPrefix(head, "\xff\xd8\xff"), strings.HasPrefix(head, "\ufffd\ufffd\ufffd"), // JPEG
		starts("RIFF") && strings.Contains(head, "WEBP"), strings.Contains(head, "ftyphei"):
		return "picture"
	case starts("\x1f"), starts("7z"), starts("Rar!"):
		return "archive"
	}
	return "other"
}

// zipKind goes by the names of the members, which a zip file leaves uncompressed.
func zipKind(ends string) string {
	has := func(name string) bool { return strings.Contains(ends, name) }
	switch {
	case has("xl/"), has("opendocument.spreadsheet"), has(".iwa"):
		return "workbook"
	case has("word/"), has("ppt/"), has("opendocument"):
		return "document"
	}
	return "archive"
}
