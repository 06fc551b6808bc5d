package browser

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/ui"
)

// Copy puts text on the clipboard, and with it the same as HTML unless that is "".
// It reports whether that worked. Call it while handling a click. It uses the copy
// command because plain HTTP has no navigator.clipboard.
func Copy(text, html string) bool {
	document, copied := ui.Document(), false
	stop := ui.Listen(document, "copy", func(e ui.Event) {
		clipboard := e.JS.Get("clipboardData")
		clipboard.Call("setData", "text/plain", text)
		if html != "" {
			clipboard.Call("setData", "text/html", html)
		}
		e.PreventDefault()
		copied = true
	})
	defer stop()
	// Safari runs the command only if something is selected.
	selection := document.Call("getSelection")
	selection.Call("selectAllChildren", document.Get("activeElement"))
	document.Call("execCommand", "copy")
	selection.Call("removeAllRanges")
	return copied
}

// MostPasted is the most bytes of a paste that are taken as text. Laying out more would freeze the page.
const MostPasted = 128 << 10

// Pasted returns the text of a paste, or if that is too long, a file that holds it.
func Pasted(e ui.Event) (text string, long *Data) {
	pasted := e.JS.Get("clipboardData").Call("getData", "text/plain")
	if file := (&Data{JS: newBlob(Array(pasted), "")}); file.Size() > MostPasted {
		return "", file
	}
	return strings.ReplaceAll(pasted.String(), "\r\n", "\n"), nil
}
