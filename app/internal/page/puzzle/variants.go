package puzzle

import (
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// presets are the kinds of game that are offered first: those that Twiddle offers.
var presets = []string{"3x3n2", "3x3n2r", "3x3n2o", "4x4n2", "4x4n2o", "4x4n3", "5x5n3", "6x6n4"}

// otherPreset leads to the controls for every kind.
const otherPreset = "other"

func (u *setup) presetList() *ui.Node {
	var options []widget.Option
	names, current := presets, u.m.variant().String()
	if !slices.Contains(names, current) {
		names = append(slices.Clone(names), current)
	}
	for _, name := range names {
		v, _ := twiddle.ParseVariant(name) // a test opens each
		options = append(options, widget.Option{Value: name, Label: variantName(v)})
	}
	if !u.m.pupil {
		options = append(options, widget.Option{Value: otherPreset, Label: msg.T("puzzle.variant.other")})
	}
	return widget.Select("preset", options, current, u.choosePreset)
}

func (u *setup) choosePreset(name string) {
	if v, err := twiddle.ParseVariant(name); err == nil {
		u.change(v)
		page.Reveal(arenaSelector)
	} else {
		page.Focus(ui.Hooked("size"))
	}
}

// variantView returns the controls for any size and kind.
func (u *setup) variantView() *ui.Node {
	v := u.m.variant()
	change := func(edit func(*twiddle.Variant)) {
		changed := v
		edit(&changed)
		u.change(changed)
	}
	var sizes, sides []widget.Option
	for rows := rotation.MinSide; rows <= rotation.MaxSide; rows++ {
		for cols := rotation.MinSide; cols <= rotation.MaxSide; cols++ {
			size := rotation.Size{Rows: rows, Cols: cols}
			sizes = append(sizes, widget.Option{Value: size.String(), Label: sizeName(size)})
		}
	}
	for side := 2; side <= min(v.Size.Rows, v.Size.Cols); side++ {
		sides = append(sides, widget.Option{Value: strconv.Itoa(side), Label: sizeName(rotation.Size{Rows: side, Cols: side})})
	}
	return ui.El("div.stack",
		widget.Row( // the lists offer only valid values
			widget.Labelled(msg.T("puzzle.size"), widget.Select("size", sizes, v.Size.String(), func(text string) {
				change(func(v *twiddle.Variant) { v.Size, _ = rotation.ParseSize(text) })
			})),
			widget.Labelled(msg.T("puzzle.blocks"), widget.Select("blocks", sides, strconv.Itoa(v.Side), func(text string) {
				change(func(v *twiddle.Variant) { v.Side, _ = strconv.Atoi(text) })
			})),
		),
		widget.Switch(msg.T("puzzle.rows-only"), v.RowsOnly, func(on bool) { change(func(v *twiddle.Variant) { v.RowsOnly = on }) }).Hook("rows-only"),
		widget.Switch(msg.T("puzzle.arrows"), v.Orientable, func(on bool) { change(func(v *twiddle.Variant) { v.Orientable = on }) }).Hook("arrows"),
	)
}
