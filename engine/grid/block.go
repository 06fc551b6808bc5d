package grid

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/engine/grid/internal/table"
)

// A block is some rows of a text, and which of their fields are cells.
type block struct {
	rows    []table.Row
	columns []int // nil in a long list, all of whose fields are cells
}

func newBlock(rows []table.Row) block {
	b := block{rows: rows}
	for _, r := range rows {
		for len(b.columns) < len(r.Kinds) {
			b.columns = append(b.columns, len(b.columns))
		}
	}
	return b
}

// hasKind reports whether some field in column c is of a kind in the set.
func (b block) hasKind(c int, set table.Kind) bool {
	return slices.ContainsFunc(b.rows, func(r table.Row) bool { return r.Kind(c)&set != 0 })
}

// filled returns b without its vacant rows and columns: all of them, and only those at its edges.
func (b block) filled() (core, trimmed block) {
	isVacantColumn := func(c int) bool { return !b.hasKind(c, table.Filled) }
	return block{without(b.rows, isVacant), without(b.columns, isVacantColumn)}, block{trim(b.rows, isVacant), trim(b.columns, isVacantColumn)}
}

func isVacant(r table.Row) bool { return !r.Has(table.Filled) && r.Name == "" }

// find returns the first cell of a kind in the set as a problem to report, or nil.
func (b block) find(set table.Kind) *ReadError {
	for i, r := range b.rows {
		for j := 0; r.Has(set) && j < len(b.columns); j++ {
			if r.Kind(b.columns[j])&set != 0 {
				return notNumber(i, j, excerpt(r.Field(b.columns[j])))
			}
		}
	}
	return nil
}

func notNumber(row, column int, text string) *ReadError {
	err := &ReadError{Problem: NotNumber, Row: row, Col: column, Text: text}
	if strings.Contains(text, "\ufffd") {
		err.Problem = Undecodable
	} else if strings.Trim(text, ".") == "" {
		err.Problem = Elided
	}
	return err
}

func count[T any](items []T, counted func(T) bool) (n int) {
	for _, item := range items {
		if counted(item) {
			n++
		}
	}
	return n
}

// without copies items only if it leaves some out.
func without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

func trim[T any](items []T, unwanted func(T) bool) []T {
	for len(items) > 0 && unwanted(items[0]) {
		items = items[1:]
	}
	for len(items) > 0 && unwanted(items[len(items)-1]) {
		items = items[:len(items)-1]
	}
	return items
}
