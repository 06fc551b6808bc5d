package form

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
)

func isNumber(text string) bool {
	_, err := Read(text)
	return err == nil
}

// Block cuts a paste into rows of cells. It returns nil unless they make a rectangle of numbers and blanks.
func Block(text string) [][]string {
	if _, err := readAsDecimal(text); err == nil {
		return [][]string{{text}}
	}
	rows := grid.SplitCells(text)
	for _, row := range rows {
		if len(row) != len(rows[0]) || slices.ContainsFunc(row, func(cell string) bool { return cell != "" && !isNumber(cell) }) {
			return nil
		}
	}
	return rows
}

// IsUnfinished reports whether a text is no number but the beginning of one, such as "-" or "1/".
func IsUnfinished(text string) bool { return text != "" && !isNumber(text) && isNumber(text+"1") }
