package form

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
)

// Block cuts a paste into rows of cells. It returns nil unless they make a rectangle of numbers and blanks.
func Block(text string) (rows [][]string) {
	if _, problem := Number(msg.Text{}, text); problem.Empty() {
		return [][]string{{text}}
	}
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(cells) == 1 {
			cells = strings.FieldsFunc(cells[0], func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
		}
		for _, cell := range cells {
			if _, problem := Number(msg.Text{}, cell); cell != "" && !problem.Empty() {
				return nil
			}
		}
		if len(cells) == 0 || len(rows) > 0 && len(cells) != len(rows[0]) {
			return nil
		}
		rows = append(rows, cells)
	}
	return rows
}

// IsUnfinished reports whether a text is no number but the beginning of one, such as "-" or "1/".
func IsUnfinished(text string) bool {
	_, now := Number(msg.Text{}, text)
	_, later := Number(msg.Text{}, text+"1")
	return text != "" && !now.Empty() && later.Empty()
}
