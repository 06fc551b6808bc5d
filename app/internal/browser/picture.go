package browser

import (
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// DownloadCanvas saves what a canvas shows as a PNG file.
func DownloadCanvas(name string, canvas ui.Element) {
	var encoded app.Func
	encoded = app.FuncOf(func(_ app.Value, args []app.Value) any {
		encoded.Release()
		if args[0].Truthy() {
			Download(name, &Data{JS: args[0]})
		}
		return nil
	})
	canvas.JS.Call("toBlob", encoded)
}

// Rasterize draws a file of SVG on a canvas, side pixels wide, and then calls done.
func Rasterize(svg *Data, side int, done func(canvas ui.Element)) {
	urls, image := app.Window().Get("URL"), app.Window().Get("Image").New()
	image.Set("src", urls.Call("createObjectURL", svg.JS))
	Then(image.Call("decode"), func(app.Value, error) {
		canvas := NewCanvas(side)
		canvas.JS.Call("getContext", "2d").Call("drawImage", image, 0, 0, side, side)
		urls.Call("revokeObjectURL", image.Get("src"))
		done(canvas)
	})
}

// NewCanvas returns a square canvas that is not on the page.
func NewCanvas(side int) ui.Element {
	canvas := ui.Document().Call("createElement", "canvas")
	canvas.Set("width", side)
	canvas.Set("height", side)
	return ui.Element{JS: canvas}
}
