package check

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

// A reckoner adds or multiplies a square's cells exactly, and writes out the arithmetic.
type reckoner struct {
	square   grid.Square
	product  bool
	notation form.Notation
}

func reckonerOf(s grid.Square, product bool) reckoner {
	return reckoner{s, product, form.NotationFor(s.Den())}
}

func fractionOf(v grid.Number) *big.Rat { return big.NewRat(v.Num(), v.Den()) }

func cellsOf(n int, l magic.Line) []magic.Cell {
	cells := make([]magic.Cell, n)
	for i := range cells {
		cells[i] = l.Cell(n, i)
	}
	return cells
}

func (r reckoner) filled(cells []magic.Cell) []magic.Cell {
	return slices.DeleteFunc(cells, func(c magic.Cell) bool { return r.square.Units(c.Row, c.Col) == grid.Blank })
}

func (r reckoner) total(cells []magic.Cell) *big.Rat {
	total, combine := big.NewRat(0, 1), (*big.Rat).Add
	if r.product {
		total, combine = big.NewRat(1, 1), (*big.Rat).Mul
	}
	for _, c := range cells {
		v, _ := r.square.At(c.Row, c.Col)
		combine(total, total, fractionOf(v))
	}
	return total
}

// sum returns that of a magic square.
func (r reckoner) sum() *big.Rat {
	return r.total(cellsOf(r.square.Order(), magic.Line{Kind: magic.Row}))
}

// write follows the notation, as far as a number is small enough for that.
func (r reckoner) write(v *big.Rat) form.Numeral {
	if v.Num().IsInt64() && v.Denom().IsInt64() {
		return r.notation.Write(grid.Fraction(v.Num().Int64(), v.Denom().Int64()))
	}
	return form.Numeral(v.RatString())
}

func (r reckoner) set(cells ...magic.Cell) string {
	return msg.Number(r.write(r.total(cells)).String())
}

// operand writes the total of some cells so that it can follow a sign.
func (r reckoner) operand(cells []magic.Cell) string {
	if text := r.set(cells...); !r.product || !form.IsFraction(text) {
		return msg.Operand(text)
	}
	return "(" + r.set(cells...) + ")"
}

// terms writes "8 + 1", or "8 × 1".
func (r reckoner) terms(cells []magic.Cell) string {
	sign := " + "
	if r.product {
		sign = " × "
	}
	return widget.Joined(sign, len(cells), func(i int) string { return r.set(cells[i]) })
}

func (r reckoner) equation(cells []magic.Cell) string {
	return r.terms(cells) + " = " + r.set(cells...)
}

// less writes "15 − 9", or "216 ÷ 18".
func (r reckoner) less(whole string, cells []magic.Cell) string {
	sign := " − "
	if r.product {
		sign = " ÷ "
	}
	return whole + sign + r.operand(cells)
}

// balance writes "2 × ? + 18 = 34": so many of an unknown cell, and a rest, make so many lines.
func (r reckoner) balance(unknown magic.Cell, times, lines int64) string {
	repeat := func(v *big.Rat, times int64) *big.Rat {
		if !r.product {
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
	cells, whole := repeat(r.total([]magic.Cell{unknown}), times), repeat(r.sum(), lines)
	left, sign, rest := "?", " + ", new(big.Rat).Sub(whole, cells)
	switch {
	case r.product:
		left, sign, rest = left+strings.Repeat(" × ?", int(times)-1), " × ", rest.Quo(whole, cells)
	case times > 1:
		left = strconv.FormatInt(times, 10) + " × ?"
	}
	if rest.Sign() < 0 {
		sign, rest = " − ", rest.Neg(rest)
	}
	return left + sign + msg.Number(r.write(rest).String()) + " = " + msg.Number(r.write(whole).String())
}

// list writes "8 and 1", or for a long line just what its cells come to.
func (r reckoner) list(cells []magic.Cell) string {
	if len(cells) == 0 || len(cells) > mostNamed {
		return msg.T("working.so-far", r.set(cells...))
	}
	var numbers []string
	for _, c := range cells {
		numbers = append(numbers, r.set(c))
	}
	return msg.List(numbers)
}
