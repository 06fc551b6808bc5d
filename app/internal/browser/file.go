package browser

import (
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Saved holds the downloads by name, outside a browser.
var Saved = map[string]string{}

// Download saves a file under a name.
func Download(name string, file *Data) {
	if !ui.InBrowser {
		Saved[name] = string(file.bytes)
		return
	}
	window := app.Window()
	urls := window.Get("URL")
	address := urls.Call("createObjectURL", file.JS)
	link := ui.Document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Safari cancels the download if the address is revoked at once.
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), 60_000)
}

// TakeChosenFile hands over the file in a file input, if there is one.
func TakeChosenFile(input ui.Element, take func(name string, file *Data)) {
	takeFirst(input.JS.Get("files"), take)
	input.JS.Set("value", "") // or choosing the same file again, corrected, would do nothing
}

func takeFirst(files app.Value, take func(name string, file *Data)) {
	if file := files.Index(0); file.Truthy() {
		take(file.Get("name").String(), &Data{JS: file})
	}
}

// AcceptDrops takes files dropped anywhere, which the browser would otherwise open in
// place of the page. While one is dragged, the body has the attribute data-dropping.
func AcceptDrops(take func(name string, file *Data)) (stop func()) {
	var stops []func()
	for _, event := range []string{"dragover", "dragleave", "drop"} {
		stops = append(stops, ui.Listen(app.Window(), event, func(e ui.Event) {
			transfer := e.JS.Get("dataTransfer")
			if !transfer.Get("types").Call("includes", "Files").Bool() {
				return
			}
			e.PreventDefault()
			ui.Document().Get("body").Call("toggleAttribute", "data-dropping", event == "dragover")
			if event == "drop" {
				takeFirst(transfer.Get("files"), take)
				ui.Refresh()
			}
		}))
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}
