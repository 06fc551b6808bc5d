// Package form reads the numbers that people type into fields and links, and
// words what is wrong with them.
package form

import (
	"errors"
	"math"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/grid"
)

// Number reads any exact number. The label names the field in a problem.
func Number(label msg.Text, text string) (grid.Number, msg.Text) {
	text = strings.TrimSpace(text)
	v, err := grid.ParseNumber(ungroup(text, false))
	if errors.Is(err, grid.ErrAmbiguous) && msg.DecimalComma() {
		v, err = grid.ParseNumber(strings.Replace(text, ",", ".", 1))
	}
	switch {
	case text == "":
		return v, msg.New("form.empty", label)
	case errors.Is(err, grid.ErrTooLarge):
		return v, msg.New("form.too-long", label, msg.Clip(text))
	case errors.Is(err, grid.ErrAmbiguous):
		return v, msg.New("form.ambiguous", label, msg.Clip(text))
	case err != nil:
		return v, msg.New("form.not-number", label, msg.Clip(text))
	}
	return v, msg.Text{}
}

// NumberAmong reads a number that is to be one of a known set, which settles what
// "1,250" means: whether they are all whole.
func NumberAmong(label msg.Text, text string, whole bool) (grid.Number, msg.Text) {
	if v, problem := Whole(label, text, math.MinInt64+1, math.MaxInt64); whole && problem.Empty() {
		return grid.Int(v), problem
	}
	if v, problem := Number(label, strings.Replace(text, ",", ".", 1)); problem.Empty() {
		return v, problem
	}
	return Number(label, text)
}

// Whole reads a whole number from least to most. Here "1,000" and "1.000" are a thousand.
func Whole(label msg.Text, text string, least, most int64) (int64, msg.Text) {
	text = strings.TrimSpace(text)
	plain := ungroup(text, true)
	v, problem := Number(label, plain)
	overflows := problem.Key == "form.too-long" && !strings.ContainsAny(plain, ".,/-−")
	switch {
	case overflows || problem.Empty() && v.Cmp(grid.Int(most)) > 0:
		return 0, msg.New("form.too-large", label, msg.Clip(text), most)
	case !problem.Empty():
		return 0, problem
	case v.Den() != 1:
		return 0, msg.New("form.not-whole", label, msg.Clip(text))
	case v.Num() < least:
		return 0, msg.New("form.too-small", label, msg.Clip(text), least)
	}
	return v.Num(), msg.Text{}
}

// ungroup takes out marks between thousands. A lone point or comma could mark
// decimals instead, so it goes only where the number must be whole.
func ungroup(text string, whole bool) string {
	for _, mark := range []string{" ", "\u00a0", "\u202f", ",", "，", "."} {
		groups := strings.Split(text, mark)
		lead := strings.TrimLeft(groups[0], "+-−")
		grouped := len(groups) > 1 && lead != "" && len(lead) <= 3 && lead[0] != '0' && isDigits(lead)
		for _, group := range groups[1:] {
			grouped = grouped && len(group) == 3 && isDigits(group)
		}
		if grouped && (whole || len(groups) > 2 || strings.TrimSpace(mark) == "") {
			return strings.Join(groups, "")
		}
	}
	return text
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
