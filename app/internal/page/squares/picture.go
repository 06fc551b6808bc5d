package squares

import (
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
)

// mostPictureOrder bounds the squares whose picture shows every number.
const mostPictureOrder = 64

// Pictures go into documents, so they keep to the light colours.
const (
	pictureInk    = "#1e2430"
	pictureAccent = "#24569b"
	picturePair   = "#7d5300"
	pictureTint   = "#eda968"
	svgType       = "image/svg+xml"
)

// side is the width of the picture in pixels.
func (s *scene) side() int { return min(max(1200, s.Order*16*s.digits()), 4096) }

// svg draws the square as it is shown, with its layers, as a file of its own.
func (s *scene) svg() string {
	n, ramp := strconv.Itoa(s.Order), s.ramp()
	fills, rules := ui.El("g"), ""
	// Lengths are in hundredths of a cell where there is type, which some programs cannot set small.
	numbers := ui.El("g").Attr("transform", "scale(.01)").Attr("fill", pictureInk).Attr("text-anchor", "middle").Attr("font-family", "sans-serif")
	size := min(46, 140/s.digits())
	for r := range s.Order {
		rules += "M0 " + strconv.Itoa(r) + "h" + n + "M" + strconv.Itoa(r) + " 0v" + n
		for c := range s.Order {
			at := magic.Cell{Row: r, Col: c}
			rank, _ := s.rank(r, c)
			if rank == 0 {
				continue
			}
			numbers.Add(ui.With("text", msg.Minus(s.text(at))).Int("x", 100*c+50).Int("y", 100*r+50+size*35/100))
			if s.layers.has(layerValue) && !s.hides(at) {
				fills.Add(ui.El("rect").Int("x", c).Int("y", r).Int("width", 1).Int("height", 1).Attr("fill", pictureTint).Attr("opacity", ui.Decimal(ramp(rank))))
			}
			if s.layers.has(layerParity) && s.isOdd(rank) && !s.hides(at) {
				fills.Add(ui.El("circle").Attr("cx", strconv.Itoa(c)+".5").Attr("cy", strconv.Itoa(r)+".5").Attr("r", ".44").Attr("fill", pictureAccent).Attr("opacity", ".22"))
			}
		}
	}
	lines := ui.El("g").Attr("stroke", pictureAccent).Attr("stroke-width", ".03").Attr("stroke-linejoin", "round").Attr("opacity", ".6")
	for _, path := range s.pairs(&widget.Pointer{}) {
		lines.Add(widget.Path("pair", path).Attr("stroke", picturePair).Attr("stroke-dasharray", ".05 .05"))
	}
	lines.Add(widget.Path("line", s.magicLine(&widget.Pointer{})))
	outline := ui.El("rect").Attr("width", n).Attr("height", n).Attr("stroke", pictureInk).Attr("stroke-width", ".04")
	span := n + ".2"
	return ui.El("svg", ui.With("title", msg.T("squares.label", s.Order)),
		ui.El("rect").Attr("x", "-.1").Attr("y", "-.1").Attr("width", span).Attr("height", span).Attr("fill", "#fff"),
		fills, ui.El("path").Attr("d", rules).Attr("stroke", "#b9b4a8").Attr("stroke-width", ".012"), outline, lines, numbers.Int("font-size", size),
	).Attr("xmlns", "http://www.w3.org/2000/svg").Attr("viewBox", "-.1 -.1 "+span+" "+span).Attr("fill", "none").
		Int("width", s.side()/2).Int("height", s.side()/2).HTML()
}

func (p *screen) saveSVG() {
	browser.Download(p.scene.fileName("svg"), browser.Blob(p.scene.svg(), svgType))
}

func (p *screen) savePNG() {
	s := p.scene
	if s.Order <= mostPictureOrder {
		browser.DownloadDrawing(s.fileName("png"), browser.Blob(s.svg(), svgType), s.side())
	} else {
		browser.DownloadCanvas(s.fileName("png"), p.canvas.Snapshot())
	}
}
