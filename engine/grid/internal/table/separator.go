package table

import (
	"slices"
	"strings"
)

// separators lists them from the least likely to be part of a number.
const separators = "\t|&; ,"

// WithOwnSeparators cuts again each row that the separator of the whole text does not
// suit. In a class's work, each pupil has a separator of their own.
func WithOwnSeparators(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		if len(r.Kinds) == 1 || r.Words > 0 && (r.Separator == ',' || r.Separator == ' ') || r.Separator == ' ' && strings.Contains(r.Text, "\t") {
			if own, ownFit := bestSeparator(rows[i:i+1], 0); ownFit > max(0.5, fit(r.Text, r.Separator, 0)) && !strings.Contains(r.Text, "=") {
				rows[i].scan(own, &Meter{})
			}
		}
	}
	return rows
}

// WithOneSeparator cuts the rows of one square at the separator that suits them best.
func WithOneSeparator(rows []Row) []Row {
	rows = slices.Clone(rows)
	separator, _ := bestSeparator(rows, doubtOfLetters(rows))
	for i, r := range rows {
		if r.Separator != separator {
			rows[i].scan(separator, &Meter{})
		}
	}
	return rows
}

// doubtOfLetters is high even where letters may be cells: more often, they mean that the cut is wrong.
func doubtOfLetters(rows []Row) float64 {
	if len(rows) > 0 && rows[0].Strict {
		return 1
	}
	return 0.75
}

// bestSeparator returns the one that cuts a sample of the rows most cleanly into
// cells, and its mean fit. A tie goes to the earlier.
func bestSeparator(rows []Row, doubt float64) (best byte, bestFit float64) {
	const sampled = 64
	if len(rows) == 1 && strings.Trim(strings.Trim(rows[0].Text, "| "), "-"+digits) == "," {
		return ';', 0 // two numbers make no square, so this is one, with decimals
	}
	best = ' '
	for _, separator := range []byte(separators) {
		total, count := 0.0, 0.0
		for i := 0; i < len(rows); i += 1 + len(rows)/sampled {
			weight := 1.0
			if rows[i].Framed {
				weight = 2
			} else if rows[i].Name != "" {
				weight = 0.6 // it may be a title, such as "Row sums: 15 15 15"
			}
			total, count = total+weight*fit(rows[i].Text, separator, doubt), count+weight
		}
		if total/count > bestFit {
			best, bestFit = separator, total/count
		}
	}
	return best, bestFit
}

// fit is 1 for a line that the separator cuts into nothing but cells, down to 0.
// The likes of x and ",5" count as a share of a word, which is the doubt.
func fit(text string, separator byte, doubt float64) float64 {
	var all, words, cells float64
	text = head(text, 8*glance)
	for _, field := range (Row{Text: text, Separator: separator}).Fields {
		all++
		kind := classify(field)
		isDoubtful := kind == Letter || kind == Symbol || strings.HasPrefix(field, ",")
		switch {
		case kind == Word, isDoubtful && doubt == 1:
			words++
		case isDoubtful:
			words, cells = words+doubt, cells+1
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
