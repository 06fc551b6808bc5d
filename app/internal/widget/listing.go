package widget

import (
	"github.com/loshu-lab/loshu/app/internal/explain"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// Listing shows a program with its current line lit, and its variables below.
func Listing(l explain.Listing) *ui.Node {
	lines, variables := ui.El("ol"), ui.El("dl").Hook("variables")
	for _, line := range l.Lines {
		item := ui.With("li", line.Text).Var("--depth", float64(line.Depth)).Class("acted", line.Acted)
		if line.Current {
			item.Attr("aria-current", "step")
		}
		lines.Add(item)
	}
	for _, v := range l.Variables {
		variables.Add(ui.El("div", ui.With("dt", v.Name), ui.With("dd", v.Value)))
	}
	return ui.El("div.listing", lines, variables).Attr("role", "group").Label(msg.T("code.name")).Hook("listing")
}
