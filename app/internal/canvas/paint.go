package canvas

import (
	"math"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/magic"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	smallestType = 8    // pixels
	largestType  = 0.47 // of a cell
	digitWidth   = 0.72 // of the type size, with a little air
	// mostSamples bounds the width of the bitmap, and so the cost of a frame.
	mostSamples = 512
	gutter      = 36 // pixels for the sums, where the whole square shows numbers
)

// typeSize is the size at which so many digits fit a cell.
func typeSize(scale float64, digits int) float64 {
	return min(scale/(digitWidth*float64(digits)), scale*largestType)
}

// readableScale is the least at which typeSize is large enough to read.
func readableScale(digits int) float64 {
	return smallestType * max(digitWidth*float64(digits), 1/largestType)
}

// aim fits the camera to the canvas's present size, and brings the target into view.
func (m *Map) aim(size float64) {
	c := m.camera
	wasFitted := c.scale == 0 || c.fitted()
	c.size, c.readable, c.gutter = size, readableScale(m.picture.Digits), 0
	if m.picture.Sum != nil { // they have about half as many digits again
		c.gutter = max(gutter, 12*float64(m.picture.Digits)-6)
	}
	if wasFitted {
		c.scale = 0
	}
	c = c.settled()
	if m.target != nil && m.zoomIn && !c.showsNumbers() {
		c.scale = 15 * digitWidth * float64(max(m.picture.Digits, 4))
	}
	if m.target != nil && (m.zoomIn || !c.shows(*m.target, 1.5)) {
		c = c.centred(*m.target)
	}
	m.camera, m.target = c, nil
}

func (m *Map) paint() {
	size := m.element.Get("clientWidth").Float()
	if size < 4*gutter {
		return
	}
	m.aim(size)
	if m.theme == nil {
		m.theme, m.bitmap.window = readTheme(m.element), window{}
	}
	pixels := math.Round(size * app.Window().Get("devicePixelRatio").Float())
	if m.element.Get("width").Float() != pixels || m.element.Get("height").Float() != pixels {
		m.element.Set("width", pixels)
		m.element.Set("height", pixels)
	}
	p := painter{m, m.element.Call("getContext", "2d")}
	p.pen.Call("setTransform", pixels/size, 0, 0, pixels/size, 0, 0)
	p.pen.Call("clearRect", 0, 0, size, size)
	p.pen.Set("textAlign", "center")
	p.pen.Set("textBaseline", "middle")
	p.pen.Set("lineJoin", "round")
	p.cells()
	p.pointer()
	p.paths()
	if m.camera.showsNumbers() {
		p.numbers()
	}
	if m.camera.showsSums() {
		p.margins()
	}
}

// A painter draws one frame.
type painter struct {
	*Map
	pen app.Value
}

func (p painter) left(col float64) float64 { return p.camera.screen(col, p.camera.x) }
func (p painter) top(row float64) float64  { return p.camera.screen(row, p.camera.y) }

func (p painter) centre(c magic.Cell) (x, y float64) {
	return p.left(float64(c.Col) + 0.5), p.top(float64(c.Row) + 0.5)
}

func (p painter) stroke(colour string, width float64) {
	p.pen.Set("strokeStyle", colour)
	p.pen.Set("lineWidth", width)
	p.pen.Call("stroke")
	p.pen.Call("beginPath")
}

func (p painter) segment(x1, y1, x2, y2 float64) {
	p.pen.Call("moveTo", x1, y1)
	p.pen.Call("lineTo", x2, y2)
}

func (p painter) font(size float64) { p.pen.Set("font", ui.Decimal(size)+"px "+p.theme.font) }

func (p painter) cells() {
	c := p.camera
	left, right := c.visible(c.x)
	top, bottom := c.visible(c.y)
	stride := 1
	for c.size/c.scale > float64(mostSamples*stride) {
		stride *= 2
	}
	to := window{stride, left / stride, top / stride, (right-1)/stride - left/stride + 1, (bottom-1)/stride - top/stride + 1}
	colours := &p.theme.vivid
	if c.showsNumbers() {
		colours = &p.theme.thinned
	}
	if p.thinned != c.showsNumbers() {
		p.thinned, p.bitmap.window = c.showsNumbers(), window{}
	}
	if p.bitmap.window != to {
		p.bitmap.move(to, p.picture.Order, p.picture.Shade, colours)
		data := app.Window().Get("Uint8ClampedArray").New(browser.Bytes(p.bitmap.pixels).Get("buffer"))
		p.scratch.Set("width", to.width)
		p.scratch.Set("height", to.height)
		p.scratch.Call("getContext", "2d").Call("putImageData", app.Window().Get("ImageData").New(data, to.width), 0, 0)
	}
	sample := c.scale * float64(stride)
	p.pen.Set("imageSmoothingEnabled", sample < 3)
	p.pen.Call("drawImage", p.scratch, p.left(float64(to.left*stride)), p.top(float64(to.top*stride)), sample*float64(to.width), sample*float64(to.height))
}

func (p painter) numbers() {
	c := p.camera
	left, right := c.visible(c.x)
	top, bottom := c.visible(c.y)
	for col := left; col <= right; col++ {
		p.segment(p.left(float64(col)), p.top(float64(top)), p.left(float64(col)), p.top(float64(bottom)))
	}
	for row := top; row <= bottom; row++ {
		p.segment(p.left(float64(left)), p.top(float64(row)), p.left(float64(right)), p.top(float64(row)))
	}
	p.pen.Set("globalAlpha", 0.3)
	p.stroke(p.theme.soft, 1)
	p.pen.Set("globalAlpha", 1)
	p.font(typeSize(c.scale, p.picture.Digits))
	p.pen.Set("fillStyle", p.theme.ink)
	for row := top; row < bottom; row++ {
		for col := left; col < right; col++ {
			x, y := p.centre(magic.Cell{Row: row, Col: col})
			p.pen.Call("fillText", msg.Numeral(p.picture.Text(row, col)), x, y)
		}
	}
}

// margins writes the sums beside the square, or along the window's edge if that is nearer.
func (p painter) margins() {
	c, width := p.camera, p.camera.gutter
	x, y := min(p.left(c.order), c.size-width), min(p.top(c.order), c.size-gutter)
	p.pen.Call("clearRect", x+0.5, 0, c.size, c.size)
	p.pen.Call("clearRect", 0, y+0.5, c.size, c.size)
	write := func(l magic.Line, x, y, room float64) {
		sum, ok := p.sums[l]
		if !ok {
			if p.sums == nil || len(p.sums) > 4096 {
				p.sums = map[magic.Line]widget.Sum{}
			}
			sum = p.picture.Sum(l)
			p.sums[l] = sum
		}
		p.pen.Set("fillStyle", p.theme.soft)
		text, mark := msg.Numeral(sum.Text), ""
		switch sum.Tone {
		case widget.Good:
			p.pen.Set("fillStyle", p.theme.good)
			mark = "✓"
		case widget.Bad:
			p.pen.Set("fillStyle", p.theme.bad)
			mark = "✗"
		}
		if l.Kind == magic.Row {
			text += mark
		} else {
			p.pen.Call("fillText", mark, x, y+gutter*0.4)
		}
		p.pen.Call("fillText", text, x, y, room-3)
	}
	p.font(min(typeSize(c.scale, p.picture.Digits), 14))
	from, to := c.visible(c.y)
	for row := from; row < to && p.top(float64(row)+0.8) < y; row++ {
		write(magic.Line{Kind: magic.Row, Index: row}, x+width/2, p.top(float64(row)+0.5), width)
	}
	from, to = c.visible(c.x)
	for col := from; col < to && p.left(float64(col)+0.9) < x; col++ {
		write(magic.Line{Kind: magic.Column, Index: col}, p.left(float64(col)+0.5), y+gutter/3, c.scale)
	}
	if c.fitted() {
		write(magic.Line{Kind: magic.Diagonal}, x+width/2, y+gutter/3, width)
		write(magic.Line{Kind: magic.AntiDiagonal}, p.left(0)-width/2, y+gutter/3, width)
	}
}

// pointer lights the lines through the cell pointed at, and frames the cell.
func (p painter) pointer() {
	cell, ok := p.picture.Pointer.Cell(p.picture.Order)
	if !ok {
		return
	}
	c := p.camera
	x, y := p.centre(cell)
	// Lines are cut near the window: at order a million they run far outside it.
	for _, l := range p.picture.Pointer.Lines(p.picture.Order) {
		from, to := c.visible(c.y)
		if l.Kind == magic.Row {
			from, to = c.visible(c.x)
		}
		x1, y1 := p.centre(l.Cell(p.picture.Order, from))
		x2, y2 := p.centre(l.Cell(p.picture.Order, to-1))
		p.segment(x1, y1, x2, y2)
	}
	p.pen.Set("lineCap", "square")
	p.pen.Set("globalAlpha", min(0.2+1/c.scale, 0.8))
	p.stroke(p.theme.accent, max(c.scale, 1))
	p.pen.Set("globalAlpha", 1)
	side := max(c.scale, 8)
	p.pen.Call("rect", x-side/2, y-side/2, side, side)
	p.stroke(p.theme.ink, 2)
}

func (p painter) paths() {
	for _, path := range p.picture.Paths {
		for i := 1; i < len(path); i++ {
			x1, y1 := p.centre(path[i-1])
			x2, y2 := p.centre(path[i])
			p.segment(x1, y1, x2, y2)
		}
	}
	p.pen.Set("globalAlpha", 0.55)
	p.stroke(p.theme.accent, 1)
	p.pen.Set("globalAlpha", 1)
	for _, a := range p.picture.Arrows {
		x1, y1 := p.centre(a.From)
		x2, y2 := p.centre(a.To)
		p.segment(x1, y1, x2, y2)
		for _, spread := range []float64{-0.5, 0.5} {
			sin, cos := math.Sincos(math.Atan2(y1-y2, x1-x2) + spread)
			head := max(p.camera.scale/4, 5)
			p.segment(x2, y2, x2+head*cos, y2+head*sin)
		}
		if a.Blocked {
			p.stroke(p.theme.bad, 2)
		} else {
			p.stroke(p.theme.accent, 2)
		}
	}
}
