package squares

import (
	"io"
	"net/url"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/grid"
)

// mostEditableOrder is the largest square that a link to the check page can hold.
const mostEditableOrder = 32

var fileTypes = [...]struct{ extension, media string }{
	grid.CSV: {"csv", "text/csv"}, grid.SemicolonCSV: {"csv", "text/csv"}, grid.TSV: {"tsv", "text/tab-separated-values"},
	grid.Markdown: {"md", "text/markdown"}, grid.LaTeX: {"tex", "application/x-tex"}, grid.JSON: {"json", "application/json"},
}

type fileRequest struct {
	Recipe recipe
	Format grid.Format
}

var writeJob = worker.Define("write-square", func(t *worker.Task, in fileRequest) (worker.File, error) {
	square, _ := in.Recipe.build() // a state holds only a recipe that builds
	return t.WriteRows(square.Order(), fileTypes[in.Format].media, func(w io.Writer) error { return grid.Write(w, square, in.Format) })
}).QuickIf(func(in fileRequest) bool { return in.Recipe.Order <= mostInstantOrder })

// An exporter copies and saves the square.
type exporter struct {
	m        *model
	stage    *stage
	controls *recipeControls
}

func (x *exporter) download(format grid.Format) {
	widget.Download(x.m.fileName(fileTypes[format].extension), writeJob, fileRequest{x.m.recipe, format})
}

func (x *exporter) text(format grid.Format) string {
	square, _ := x.m.build()
	return grid.Text(square, format)
}

func (x *exporter) downloadButton() *ui.Node {
	if x.m.Order > mostCheckedOrder {
		return ui.With("p.note", msg.T("squares.download-limit", mostCheckedOrder)).Hook("download-limit")
	}
	button := widget.Button(widget.IconDownload, msg.T("download.csv"), func() { x.download(widget.CSV()) })
	return widget.Blocked(button, x.controls.bad()).Class("primary", true).Hook("download-csv")
}

func (x *exporter) savePicture(extension string) {
	name := x.m.fileName(extension)
	if x.m.Order > widget.MostDrawnOrder {
		browser.DownloadCanvas(name, x.m.canvas.Snapshot())
		return
	}
	drawing := x.stage.table().Drawing()
	svg := browser.NewFile(drawing.SVG, "image/svg+xml")
	if extension == "svg" {
		browser.Download(name, svg)
	} else {
		browser.Rasterize(svg, drawing.Pixels, func(picture ui.Element) { browser.DownloadCanvas(name, picture) })
	}
}

func (x *exporter) fold() *ui.Node {
	n, bad := x.m.Order, x.controls.bad()
	formats, heading := ui.El("div.pairs"), msg.T("export.copy")
	if n > mostInstantOrder {
		heading = msg.T("export.save")
	}
	for _, f := range []grid.Format{grid.TSV, grid.Markdown, grid.LaTeX, grid.JSON} {
		name := msg.T("export." + fileTypes[f].extension)
		button := widget.CopyButton(widget.IconCopy, name, func() string { return x.text(f) })
		if n > mostInstantOrder {
			button = widget.Button(widget.IconDownload, name, func() { x.download(f) })
		}
		formats.Add(widget.Blocked(button, bad).Hook("export-" + fileTypes[f].extension))
	}
	var edit *ui.Node
	if n <= mostEditableOrder {
		cells := url.Values{"cells": {strings.Join(strings.Fields(x.text(grid.CSV)), ",")}}
		edit = widget.LinkButton(widget.IconEdit, msg.T("export.edit"), page.Href(page.Check, cells)).Hook("edit")
	}
	picture := func(extension string) *ui.Node {
		button := widget.Button(widget.IconDownload, strings.ToUpper(extension), func() { x.savePicture(extension) })
		return widget.Blocked(button, bad).Hook("export-" + extension)
	}
	separator := "comma"
	if widget.CSV() == grid.SemicolonCSV {
		separator = "semicolon"
	}
	separators := widget.Select("separator", widget.Worded("export.", []string{"comma", "semicolon"}), separator, func(chosen string) { browser.Remember("csv", chosen) })
	return widget.Fold(msg.T("export.title"),
		ui.When(n <= mostCheckedOrder, widget.Labelled(msg.T("export.separator"), separators)),
		ui.When(n <= mostCheckedOrder, widget.Captioned(heading, formats)),
		widget.Captioned(msg.T("export.picture"), ui.El("div.pairs", ui.When(n <= widget.MostDrawnOrder, picture("svg")), picture("png"))),
		ui.When(n > widget.MostDrawnOrder, ui.With("p.note", msg.T("export.picture-limit", widget.MostDrawnOrder))),
		widget.CopyLinkButton(msg.T("copy.link"), page.Squares, x.m.link).Hook("copy-link"),
		edit,
	)
}
