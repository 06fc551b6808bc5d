package table

import (
	"cmp"
	"strings"
)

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
		case inRow && name == "input":
			out.WriteString(attribute(tag, "value"))
		case inRow && name == "img":
			out.WriteString(cmp.Or(attribute(tag, "alt"), "<img>"))
		case name == "table" || name == "/caption" || !inRow && (name == "/p" || name == "br" || strings.HasPrefix(name, "/h")):
			out.WriteString("\n\n")
		default:
			out.WriteString(" ") // which keeps 2<sup>3</sup> from becoming 23
		}
	}
	return out.String()
}

// attribute returns the value of a tag's attribute, or "".
func attribute(tag, name string) string {
	_, value, _ := strings.Cut(tag, " "+name+"=")
	if strings.ContainsAny(head(value, 1), `"'`) {
		value, _, _ = strings.Cut(value[1:], value[:1])
		return value
	}
	value, _, _ = strings.Cut(value, " ")
	return value
}
