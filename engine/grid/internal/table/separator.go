package table

import "strings"

// separators lists them from the least likely to be part of a number.
const separators = "\t|&; ,"

// bestSeparator returns the one that cuts a sample of the rows most cleanly into cells. A tie goes to the earlier.
func bestSeparator(rows []Row) byte {
	const sampled = 64
	if len(rows) == 1 && strings.Trim(strings.Trim(rows[0].Text, "| "), "-"+digits) == "," {
		return ';' // two numbers make no square, so this is one, with decimals
	}
	best, bestFit := byte(' '), 0.0
	for _, separator := range []byte(separators) {
		total := 0.0
		for i := 0; i < len(rows); i += 1 + len(rows)/sampled {
			weight := 1.0
			if IsPhrase(rows[i].Name) && countNumbers(rows[i].Name) == 0 {
				weight = 0.2 // it may be the likes of "Time: 0.01 s"
			} else if IsPhrase(rows[i].Text) {
				weight = 0.4 // it may be a title
			}
			total += weight * fit(head(rows[i].Text, 8*glance), separator)
		}
		if total > bestFit {
			best, bestFit = separator, total
		}
	}
	return best
}

// fit is 1 for a line that the separator cuts into nothing but cells, down to 0.
func fit(text string, separator byte) float64 {
	var all, words, cells float64
	for _, field := range (Row{Text: text, Separator: separator}).Fields {
		all++
		switch kind := classify(field); {
		case kind == Word:
			words++
		case kind == Letter, kind == Symbol, strings.HasPrefix(field, ","):
			words, cells = words+0.75, cells+1 // more often than cells, these mean that the cut is wrong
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
