package lessons

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// A tree draws a search as rings of dots round its first board, one unit apart.
type tree struct {
	x    float64 // of its centre
	turn float64 // the share of a circle by which it is turned
}

// bearing places the board at the end of a route, as a share of a circle. Each move picks a part
// of the arc that is left, so a board lies outside the one that it came from.
func (r route) bearing() float64 {
	from, arc := 0.0, 1.0
	for i, move := range r {
		choices := r[:i].onward()
		arc /= float64(len(choices))
		from += arc * float64(slices.Index(choices, move))
	}
	return from + arc/2
}

func (t tree) at(r route) string {
	sin, cos := math.Sincos(2 * math.Pi * (t.turn + r.bearing()))
	return ui.Decimal(t.x+float64(len(r))*cos) + " " + ui.Decimal(float64(len(r))*sin)
}

func (t tree) path(r route) *ui.Node {
	points := []string{t.at(nil)}
	for i := range r {
		points = append(points, t.at(r[:i+1]))
	}
	return ui.El("path.way").Attr("d", "M"+strings.Join(points, "L"))
}

func dots(size float64, path string) *ui.Node {
	return ui.El("path.dots").Attr("d", path).Attr("stroke-width", ui.Decimal(size))
}

func (t tree) dot(r route, size float64) *ui.Node { return dots(size, "M"+t.at(r)+"h0") }

// rings draws the boards out to a ring. Terms know each as the prefix and its number.
func (f *figure) rings(index int, t tree, rings [][]route, prefix string) *ui.Node {
	branches, all := ui.El("g.branches"), ui.El("g")
	for number, ring := range rings {
		var lines, points strings.Builder
		for _, r := range ring {
			lines.WriteString("M" + t.at(r[:max(len(r)-1, 0)]) + "L" + t.at(r))
			points.WriteString("M" + t.at(r) + "h0")
		}
		branches.Add(ui.El("path").Attr("d", lines.String()).Attr("stroke-width", ui.Decimal(0.03/float64(1+number*number))))
		all.Add(f.named(dots([]float64{0.36, 0.22, 0.09, 0.035}[number], points.String()), index, prefix+strconv.Itoa(number)))
	}
	return ui.El("g", branches, all)
}

// ringsView draws the search from the start, perhaps with the way found, or from both ends.
func (f *figure) ringsView(index int) *ui.Node {
	p, s := f.panels[index], f.search
	way, last := s.Routes["shortest"], p.number("to")
	svg := ui.El("svg.rings").Attr("role", "img").Label(msg.T("lessons.rings")).Attr("viewBox", "-3.2 -3.2 6.4 6.4")
	if !p.Has("both") {
		t := tree{turn: -0.125 - way.bearing()} // the target lies at the top right
		svg.Add(f.rings(index, t, s.Rings[:last+1], "ring"))
		if p.Has("found") {
			svg.Add(t.path(way), f.named(t.dot(way, 0.3), index, "target"))
		}
		return svg
	}
	var back route // from the target to where the searches meet
	for _, move := range slices.Backward(way[last:]) {
		back = append(back, move.Inverse())
	}
	left, right := tree{-1, -way[:last].bearing()}, tree{float64(len(way)) - 1, 0.5 - back.bearing()}
	return svg.Add(f.rings(index, left, s.Rings[:last+1], "ring"), f.rings(index, right, s.Rings[:len(back)+1], "back"),
		left.path(way[:last]), right.path(back), f.named(left.dot(way[:last], 0.3), index, "meeting"))
}

// chartView counts the boards of each ring, as far as one of them, and asks about the next.
func (f *figure) chartView(index int) *ui.Node {
	census, last, list := f.search.Census, f.panels[index].number("to"), ui.El("dl.chart")
	for ring, boards := range census[:min(last+2, len(census))] {
		count, share := msg.Number(strconv.Itoa(boards)), float64(boards)/float64(slices.Max(census))
		if ring > last {
			count, share = "?", 0
		}
		bar := f.named(ui.El("i"), index, "ring"+strconv.Itoa(ring)).Var("--share", share)
		list.Add(ui.El("div", ui.With("dt", msg.T("lessons.ring", ring)), ui.El("dd", bar, ui.Text(count))))
	}
	return list
}
