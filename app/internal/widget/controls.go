// Package widget holds the parts that several pages share.
package widget

import (
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// Button returns a button with words and perhaps an icon. Add the class "primary"
// to the main one of a page, or "quiet" to one without a border.
func Button(icon Icon, label string, click func()) *ui.Node {
	return ui.El("button.button", icon.View(), ui.With("span", label)).Attr("type", "button").OnClick(click)
}

// IconButton returns a button whose label shows only as a tooltip.
func IconButton(icon Icon, label string, click func()) *ui.Node {
	return ui.El("button.button.icon-only", icon.View()).Attr("type", "button").Label(label).Attr("title", label).OnClick(click)
}

// Unavailable greys a button out if off is set. Unlike a disabled one it keeps the keyboard's focus.
func Unavailable(button *ui.Node, off bool) *ui.Node {
	if off {
		button.Flag("aria-disabled", true).OnClick(func() {})
	}
	return button
}

// Blocked greys out a button that would act on an old value, while a problem with
// the new one is on the page. A click leads to that.
func Blocked(button *ui.Node, blocked bool) *ui.Node {
	if blocked {
		button.Flag("aria-disabled", true).OnClick(func() { page.Reveal(errorSelector) })
	}
	return button
}

// LinkButton returns a link that looks like a button.
func LinkButton(icon Icon, label, href string) *ui.Node {
	return ui.El("a.button", icon.View(), ui.With("span", label)).Attr("href", href)
}

// Switch returns a checkbox with its label.
func Switch(label string, on bool, set func(bool)) *ui.Node {
	box := ui.El("input").Attr("type", "checkbox").Checked(on).On("change", func(e ui.Event) { set(e.Checked) })
	return ui.El("label.switch", box, ui.With("span", label))
}

// An Option is one of the values that a control offers.
type Option struct {
	Value, Label string
	// Icon, in [Segments], is shown in place of the label.
	Icon Icon
}

// Segments returns a row of buttons of which one is pressed, for a few short options.
func Segments(label string, options []Option, value string, set func(string)) *ui.Node {
	group := ui.El("div.segments").Attr("role", "group").Label(label)
	for _, o := range options {
		button := Button
		if o.Icon != NoIcon {
			button = IconButton
		}
		group.Add(button(o.Icon, o.Label, func() { set(o.Value) }).Bool("aria-pressed", o.Value == value).Attr("data-option", o.Value))
	}
	return group
}

// Labelled puts a visible label above one input or select.
func Labelled(label string, control *ui.Node) *ui.Node {
	return ui.El("label.field", ui.With("span.label", label), control)
}

// Captioned puts a heading like a label above controls that have their own names.
func Captioned(label string, controls ...*ui.Node) *ui.Node {
	return ui.El("div.field", ui.With("span.label", label)).Add(controls...)
}

// Fold returns a section that is closed until asked for.
func Fold(title string, content ...*ui.Node) *ui.Node {
	return ui.El("details.fold", ui.With("summary", title), ui.El("div.stack", content...))
}

// Row lays controls side by side, wrapping.
func Row(content ...*ui.Node) *ui.Node { return ui.El("div.row", content...) }

// Workbench lays out a page: its subject on a large stage, its controls in a panel.
func Workbench(stage, panel *ui.Node) *ui.Node {
	return ui.El("div.workbench", stage.Class("stage", true), panel.Class("panel", true))
}
