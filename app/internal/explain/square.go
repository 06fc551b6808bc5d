// Package explain shows what is true of a stored square. The checker and the
// gallery share it.
package explain

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// Diagnose examines a square that is too small to need cancelling.
func Diagnose(s grid.Square) *magic.Diagnosis {
	d, _ := magic.Diagnose(context.Background(), s, nil) // only the context can fail
	return d
}

// Value returns a cell in plain ASCII, or "" for a blank.
func Value(s grid.Square, c magic.Cell) string {
	if v, filled := s.At(c.Row, c.Col); filled {
		return form.NotationFor(s.Den()).Write(v).String()
	}
	return ""
}

// Values returns every cell, row by row.
func Values(s grid.Square) []string {
	n := s.Order()
	values := make([]string, n*n)
	for i := range values {
		values[i] = Value(s, magic.Cell{Row: i / n, Col: i % n})
	}
	return values
}

// Href returns the address that opens s in the checker, showing a property unless that is "".
func Href(s grid.Square, show magic.Property) string {
	values := url.Values{"cells": {strings.Join(Values(s), ",")}}
	if show != "" {
		values.Set("show", string(show))
	}
	return page.Href(page.Check, values)
}

// Rising returns the cells from the least to the greatest. Joined up, they are the magic line.
func Rising(s grid.Square) []magic.Cell {
	n := s.Order()
	units := make([]int64, n*n)
	for r := range n {
		s.Row(r, units[r*n:])
	}
	sorted := slices.Clone(units)
	slices.Sort(sorted)
	cells := make([]magic.Cell, len(units))
	for rank, u := range sorted {
		i := slices.Index(units, u)
		cells[rank], units[i] = magic.Cell{Row: i / n, Col: i % n}, grid.Blank
	}
	return cells
}

// Name returns what a property is called.
func Name(p magic.Property) string { return msg.T("property." + string(p)) }

// Meaning explains a property of a square of order n in a sentence.
func Meaning(p magic.Property, n int) string { return msg.T("property."+string(p)+".means", n*n) }
