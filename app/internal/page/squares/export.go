package squares

import (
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

type fileOrder struct {
	Recipe recipe
	Format grid.Format
}

var writeJob = worker.Define("write-square", func(t *worker.Task, order fileOrder) (bool, error) {
	square, err := order.Recipe.build()
	if err != nil {
		return false, err
	}
	return true, t.AttachSquare(square, order.Format, fileTypes[order.Format].media)
})

// download saves the finished square. A large one is written on even if another is chosen.
func (p *screen) download(format grid.Format) {
	r, kind := p.scene.recipe, fileTypes[format]
	p.clear(atDownload)
	if r.Order <= mostInstantOrder {
		browser.Download(r.fileName(kind.extension), browser.Blob(p.text(format), kind.media))
		return
	}
	p.writing.Cancel()
	p.writing = writeJob.Start(fileOrder{r, format}, worker.Hooks[bool]{Done: func(_ bool, err error) {
		if err != nil {
			p.complain(atDownload, msg.New("squares.no-room"))
		} else {
			browser.Download(r.fileName(kind.extension), p.writing.Attachment())
		}
	}})
}

func (p *screen) text(format grid.Format) string {
	square, _ := p.scene.build() // a state holds only a recipe that builds
	return grid.Text(square, format)
}

func (p *screen) downloadButton() *ui.Node {
	format := grid.CSV
	if p.separator == "semicolon" {
		format = grid.SemicolonCSV
	}
	if p.scene.Order > mostCheckedOrder {
		return ui.With("p.note", msg.T("squares.download-limit", mostCheckedOrder)).Hook("download-limit")
	}
	return widget.Button(widget.IconDownload, msg.T("download.csv"), func() { p.download(format) }).Class("primary", true).Hook("download-csv")
}

func (p *screen) exportFold() *ui.Node {
	n := p.scene.Order
	separators := []widget.Option{{Value: "comma", Label: msg.T("export.comma")}, {Value: "semicolon", Label: msg.T("export.semicolon")}}
	formats, heading := ui.El("div.pairs"), msg.T("export.copy")
	if n > mostInstantOrder {
		heading = msg.T("export.save")
	}
	for _, f := range []grid.Format{grid.TSV, grid.Markdown, grid.LaTeX, grid.JSON} {
		name := msg.T("export." + fileTypes[f].extension)
		button := widget.CopyButton(widget.IconCopy, name, func() string { return p.text(f) })
		if n > mostInstantOrder {
			button = widget.Button(widget.IconDownload, name, func() { p.download(f) })
		}
		formats.Add(button.Hook("export-" + fileTypes[f].extension))
	}
	var edit *ui.Node
	if n <= mostEditableOrder {
		cells := url.Values{"cells": {strings.Join(strings.Fields(p.text(grid.CSV)), ",")}}
		edit = widget.LinkButton(widget.IconEdit, msg.T("export.edit"), page.Href(page.Check, cells)).Hook("edit")
	}
	return widget.Fold(msg.T("export.title"),
		ui.When(n <= mostCheckedOrder, widget.Labelled(msg.T("export.separator"), widget.Select(separators, p.separator, func(separator string) {
			p.separator = separator
			browser.Remember("csv", separator)
		}).Hook("separator"))),
		ui.When(n <= mostCheckedOrder, widget.Captioned(heading, formats)),
		widget.Captioned(msg.T("export.picture"), ui.El("div.pairs",
			ui.When(n <= mostPictureOrder, widget.Button(widget.IconDownload, "SVG", p.saveSVG).Hook("export-svg")),
			widget.Button(widget.IconDownload, "PNG", p.savePNG).Hook("export-png"))),
		ui.When(n > mostPictureOrder, ui.With("p.note", msg.T("export.picture-limit", mostPictureOrder))),
		widget.CopyButton(widget.IconLink, msg.T("copy.link"), page.Here).Hook("copy-link"),
		edit,
	)
}
