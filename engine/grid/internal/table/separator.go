package table

import "strings"

// separators lists them from the least likely to be part of a number.
const separators = "\t|&; ,"

// bestSeparator returns the one that cuts a sample of the rows most cleanly into
// cells, and its mean fit. A tie goes to the earlier.
func bestSeparator(rows []Row) (best byte, bestFit float64) {
	const sampled = 64
	if len(rows) == 1 && strings.Trim(strings.Trim(rows[0].Text, "| "), "-"+digits) == "," {
		return ';', 0 // two numbers make no square, so this is one, with decimals
	}
	best = ' '
	for _, separator := range []byte(separators) {
		total, count := 0.0, 0.0
		for i := 0; i < len(rows); i += 1 + len(rows)/sampled {
			total, count = total+fit(rows[i].Text, separator), count+1
		}
		if total/count > bestFit {
			best, bestFit = separator, total/count
		}
	}
	return best, bestFit
}

// fit is 1 for a line that the separator cuts into nothing but cells, down to 0.
func fit(text string, separator byte) float64 {
	var all, words, cells float64
	text = head(text, 8*glance)
	for _, field := range (Row{Text: text, Separator: separator}).Fields {
		all++
		switch {
		case classify(field) == Word:
			words++
		case strings.Trim(field, ",") != field:
			words += 0.75 // ",5" and "5," are numbers, but the comma more often parts two
			cells++
		case field != "":
			cells++
		}
	}
	switch {
	case all < 2 && (separator != '|' || !strings.HasPrefix(text, "|")), cells == 0 && words > 0:
		return 0
	case all < 2:
		return 0.25
	case separator == ',' && strings.ContainsAny(strings.ReplaceAll(text, ",\t", ","), ";\t"):
		return 0.5 * (all - words) / all
	case cells < 2, separator == ' ' && strings.ContainsAny(strings.Trim(text, "|\t "), "|&\t"):
		return 0.55 * (all - words) / all
	}
	return (all - words) / all
}
