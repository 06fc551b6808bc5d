package table

import "strings"

// entities holds those that numbers are written with. The html package knows them
// all, in a table too large for the browser to download.
var entities = strings.NewReplacer("&nbsp;", " ", "&#160;", " ", "&minus;", "-", "&#8722;", "-", "&ndash;", "-",
	"&frasl;", "/", "&frac12;", "½", "&frac14;", "¼", "&frac34;", "¾", "&#39;", "'", "&amp;", "&")

// withoutHTML redraws the tables of an HTML text with bars, and drops its other tags.
func withoutHTML(text string) string {
	if !strings.Contains(strings.ToLower(head(text, sample)), "<tr") {
		return text
	}
	var out strings.Builder
	inRow, name := false, ""
	for text != "" {
		content, rest, _ := strings.Cut(text, "<")
		tag, rest, _ := strings.Cut(rest, ">")
		if inRow {
			content = strings.Join(strings.Fields(content), " ")
		}
		if name != "style" && name != "script" && strings.TrimSpace(content) != "" {
			out.WriteString(entities.Replace(content))
		}
		text, name = rest, strings.ToLower(tag[:strings.IndexAny(tag+" ", spaces)])
		switch {
		case name == "td" || name == "th":
			out.WriteString("| ")
			inRow = true
		case inRow && (name == "tr" || name == "/tr" || name == "/table"):
			out.WriteString(" |\n")
			inRow = false
		case name == "table" || name == "/caption" || !inRow && (name == "/p" || name == "br" || strings.HasPrefix(name, "/h")):
			out.WriteString("\n\n")
		default:
			out.WriteString(" ") // which keeps 2<sup>3</sup> from becoming 23
		}
	}
	return out.String()
}
