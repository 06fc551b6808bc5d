package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// isHeading reports whether r announces a block of columns, as "Columns 1 through 13" does.
func isHeading(r table.Row) bool { return r.Words > 0 && strings.HasPrefix(r.Text, "Column") }

// joinBlocks mends a square that was printed a few columns at a time: blocks of one
// height, set apart by gaps or headings, whose widths add up to that height.
func (s *shape) joinBlocks(rows []table.Row) []table.Row {
	var blocks [][]table.Row
	ended := true
	for i, r := range rows {
		numbersColumns := i+2 < len(rows) && (ended || r.Gaps > 0) && len(r.Kinds) == len(rows[i+1].Kinds)-1 && countsAcross(r) >= 0
		switch {
		case isHeading(r), r.Numbers == 0 && r.Words > 0, numbersColumns:
			ended = true
		case ended, r.Gaps > 0:
			blocks, ended = append(blocks, []table.Row{r}), false
		default:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], r)
		}
	}
	// Bare runs of one number a line are the rows of a table that lost its layout.
	if len(blocks) < 2 || len(blocks[0][0].Kinds) == 1 && !slices.ContainsFunc(rows, isHeading) {
		return rows
	}
	labelled := !slices.ContainsFunc(blocks, func(b []table.Row) bool { return b[0].Kind(0) != table.Word && !countsDown(b, 0) })
	width := 0
	for _, b := range blocks {
		width += len(b[0].Kinds)
		if len(b) != len(blocks[0]) || slices.ContainsFunc(b, func(r table.Row) bool { return len(r.Kinds) != len(b[0].Kinds) }) {
			return rows
		}
	}
	if labelled && width-len(blocks) != len(blocks[0]) || !labelled && width != len(blocks[0]) {
		return rows
	}
	if labelled {
		s.notes.add(SkippedLabels, quoteColumn(blocks[0], 0))
	}
	s.notes.add(JoinedBlocks, "")
	for i, r := range blocks[0] {
		var cells []string
		for _, b := range blocks {
			for c, field := range b[i].Fields {
				if c > 0 || !labelled {
					cells = append(cells, `"`+field+`"`)
				}
			}
		}
		blocks[0][i] = r.WithText(strings.Join(cells, " "))
	}
	return blocks[0]
}
