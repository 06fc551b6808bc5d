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
		b.columns = slices.Grow(b.columns, max(len(r.Kinds)-len(b.columns), 0))
		for len(b.columns) < len(r.Kinds) {
			b.columns = append(b.columns, len(b.columns))
		}
	}
	return b
}

// kinds returns the set of kinds in the whole block, and in each column by the number of its field.
func (b block) kinds() (all table.Kind, byColumn []table.Kind) {
	if len(b.columns) > 0 {
		byColumn = make([]table.Kind, b.columns[len(b.columns)-1]+1)
	}
	fullWidth := 0
	for _, r := range b.rows {
		isFull := r.KindSet == table.Number
		if isFull && len(r.Kinds) <= fullWidth {
			continue // nearly every row of a large square adds nothing
		}
		if isFull {
			fullWidth = len(r.Kinds)
		}
		for c, k := range r.Kinds[:min(len(r.Kinds), len(byColumn))] {
			byColumn[c] |= k
		}
	}
	for _, c := range b.columns {
		all |= byColumn[c]
	}
	return all, byColumn
}

// filled returns b without its vacant rows and columns: all of them, and only those at its edges.
func (b block) filled() (core, trimmed block) {
	_, kinds := b.kinds()
	isVacantColumn := func(c int) bool { return kinds[c]&^table.Vacant == 0 }
	return block{without(b.rows, isVacant), without(b.columns, isVacantColumn)}, block{trim(b.rows, isVacant), trim(b.columns, isVacantColumn)}
}

func isVacant(r table.Row) bool { return r.Filled() == 0 && r.Name == "" }

// find returns the first cell of a kind in the set as a problem to report, or nil.
func (b block) find(set table.Kind) *ReadError {
	if all, _ := b.kinds(); all&set == 0 {
		return nil
	}
	for i, r := range b.rows {
		if j := slices.IndexFunc(b.columns, func(c int) bool { return r.Kind(c)&set != 0 }); j >= 0 {
			return notNumber(i, j, excerpt(r.Field(b.columns[j])))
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
