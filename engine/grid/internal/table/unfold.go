package table

import (
	"slices"
	"strings"
)

// Unfold splits a line such as "4 9 2 / 3 5 7 / 8 1 6" into its rows, if there are
// at least so many, and no other line looks like a row.
func Unfold(lines []Row, fewest int) []Row {
	var plain, wordy []int // the lines that might be rows
	for i := 0; i < len(lines) && len(plain) < 2; i++ {
		switch start := head(lines[i].Text, glance); {
		case !strings.ContainsAny(start, separators):
		case !IsPhrase(lines[i].Name+start) && strings.ContainsAny(start, digits+"_?"),
			countNumbers(lines[i].Name) > 0 && !IsPhrase(start),           // after "Row 1:"
			strings.Contains(start, ";") && !strings.Contains(start, " "): // a spreadsheet's row, whatever its cells
			plain = append(plain, i)
		case countCells(start) >= 4:
			wordy = append(wordy, i)
		}
	}
	if len(plain) == 0 {
		plain = wordy
	}
	if len(plain) != 1 {
		return lines
	}
	at := plain[0]
	var rows []Row
	for _, text := range lines[at].FoldedRows() {
		rows = append(rows, Row{Text: text})
	}
	if len(rows) < fewest {
		return lines
	}
	rows[0].Gaps, rows[0].Name, rows[0].Remark = lines[at].Gaps, lines[at].Name, lines[at].Remark
	return slices.Concat(lines[:at], rows, lines[at+1:])
}

// FoldedRows returns the texts of the rows, if r could be a whole square on one line.
func (r Row) FoldedRows() []string {
	for rank, mark := range [...]string{" / ", ";", "|", "/", ",", " "} {
		// A bare slash, comma or space may be part of a number or a sentence, so only a perfect fit will do.
		exactly := rank >= 3
		if r.Framed || !strings.Contains(head(r.Text, sample), mark) {
			continue
		}
		rows := strings.SplitN(strings.Trim(r.Text, mark), mark, MaxOrder+2)
		wide := 0
		for _, text := range rows {
			count := len(strings.FieldsFunc(head(text, 2*sample), func(r rune) bool { return strings.ContainsRune(" \t,;", r) }))
			if count == len(rows) || !exactly && count >= min(len(rows), 3) {
				wide++
			}
		}
		if len(rows) > 1 && len(rows) <= MaxOrder+1 && (wide == len(rows) || !exactly && 2*wide >= len(rows)) {
			return rows
		}
	}
	return nil
}
