// Package reckon writes out the arithmetic of a square, and words the steps of package complete.
package reckon

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// mostNamed is how many lines or numbers are named in words.
const mostNamed = 8

// A Reckoner adds or multiplies a square's cells exactly, and writes out the arithmetic.
type Reckoner struct {
	Square   grid.Square
	Product  bool
	Notation form.Notation
}

// Of returns a reckoner that writes decimals if it can.
func Of(s grid.Square, product bool) Reckoner {
	return Reckoner{s, product, form.NotationFor(s.Den())}
}

// Rat converts a number.
func Rat(v grid.Number) *big.Rat { return big.NewRat(v.Num(), v.Den()) }

// Cells returns those of a line.
func Cells(n int, l magic.Line) []magic.Cell {
	cells := make([]magic.Cell, n)
	for i := range cells {
		cells[i] = l.Cell(n, i)
	}
	return cells
}

// Filled removes the blanks from some cells.
func (r Reckoner) Filled(cells []magic.Cell) []magic.Cell {
	return slices.DeleteFunc(cells, func(c magic.Cell) bool { return r.Square.Units(c.Row, c.Col) == grid.Blank })
}

// Total adds or multiplies some cells.
func (r Reckoner) Total(cells []magic.Cell) *big.Rat {
	total, combine := big.NewRat(0, 1), (*big.Rat).Add
	if r.Product {
		total, combine = big.NewRat(1, 1), (*big.Rat).Mul
	}
	for _, c := range cells {
		v, _ := r.Square.At(c.Row, c.Col)
		combine(total, total, Rat(v))
	}
	return total
}

// Sum returns that of a magic square.
func (r Reckoner) Sum() *big.Rat {
	return r.Total(Cells(r.Square.Order(), magic.Line{Kind: magic.Row}))
}

// Write follows the notation, as far as a number is small enough for that.
func (r Reckoner) Write(v *big.Rat) form.Numeral {
	if v.Num().IsInt64() && v.Denom().IsInt64() {
		return r.Notation.Write(grid.Fraction(v.Num().Int64(), v.Denom().Int64()))
	}
	return form.Numeral(v.RatString())
}

// Set writes the total of some cells for reading.
func (r Reckoner) Set(cells ...magic.Cell) string {
	return msg.Number(r.Write(r.Total(cells)).String())
}

// operand writes the total of some cells so that it can follow a sign.
func (r Reckoner) operand(cells []magic.Cell) string {
	text := r.Set(cells...)
	if r.Product && form.IsFraction(text) {
		return "(" + text + ")"
	}
	return msg.Operand(text)
}

// terms writes "8 + 1", or "8 × 1".
func (r Reckoner) terms(cells []magic.Cell) string {
	sign := " + "
	if r.Product {
		sign = " × "
	}
	return widget.Joined(sign, len(cells), func(i int) string { return r.Set(cells[i]) })
}

// Equation writes "8 + 1 = 9".
func (r Reckoner) Equation(cells []magic.Cell) string {
	return r.terms(cells) + " = " + r.Set(cells...)
}

// less writes "15 − 9", or "216 ÷ 18".
func (r Reckoner) less(whole string, cells []magic.Cell) string {
	sign := " − "
	if r.Product {
		sign = " ÷ "
	}
	return whole + sign + r.operand(cells)
}

// balance writes "2 × ? + 18 = 34": so many of an unknown cell, and a rest, make so many lines.
func (r Reckoner) balance(unknown magic.Cell, times, lines int64) string {
	repeat := func(v *big.Rat, times int64) *big.Rat {
		if !r.Product {
			return v.Mul(v, big.NewRat(times, 1))
		}
		power := big.NewRat(1, 1)
		for range max(times, -times) {
			power.Mul(power, v)
		}
		if times < 0 {
			power.Inv(power)
		}
		return power
	}
	cells, whole := repeat(r.Total([]magic.Cell{unknown}), times), repeat(r.Sum(), lines)
	left, sign, rest := "?", " + ", new(big.Rat).Sub(whole, cells)
	switch {
	case r.Product:
		left, sign, rest = left+strings.Repeat(" × ?", int(times)-1), " × ", rest.Quo(whole, cells)
	case times > 1:
		left = strconv.FormatInt(times, 10) + " × ?"
	}
	if rest.Sign() < 0 {
		sign, rest = " − ", rest.Neg(rest)
	}
	return left + sign + msg.Number(r.Write(rest).String()) + " = " + msg.Number(r.Write(whole).String())
}

// list writes "8 and 1", or for a long line just what its cells come to.
func (r Reckoner) list(cells []magic.Cell) string {
	if len(cells) == 0 || len(cells) > mostNamed {
		return msg.T("working.so-far", r.Set(cells...))
	}
	var numbers []string
	for _, c := range cells {
		numbers = append(numbers, r.Set(c))
	}
	return msg.List(numbers)
}
