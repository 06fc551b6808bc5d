package browser

import (
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const preferencePrefix = "loshu."

// unsaved holds the settings that the browser had no room for, until the page closes.
var unsaved = map[string]string{}

// Preference returns a remembered setting, or "".
func Preference(name string) string {
	if value, set := unsaved[name]; set {
		return value
	}
	if v := app.Window().Get("localStorage").Call("getItem", preferencePrefix+name); v.Truthy() {
		return v.String()
	}
	return ""
}

// Remember keeps a setting for the next visit, if the browser has room.
func Remember(name, value string) {
	delete(unsaved, name)
	saved := Try(func() { app.Window().Get("localStorage").Call("setItem", preferencePrefix+name, value) })
	if !saved || !ui.InBrowser {
		unsaved[name] = value
	}
}

// Forgets reports whether a setting will be lost with the page, as the browser blocks storage or had no room.
func Forgets(name string) bool {
	_, noRoom := unsaved[name]
	return ui.InBrowser && (noRoom || !app.Window().Get("localStorage").Get("key").Truthy()) // the loader's stand-in has no key
}

// LoadBytes returns what [SaveBytes] kept under a name, or nil. It is for jobs.
func LoadBytes(name string) []byte {
	if !ui.InBrowser {
		return nil
	}
	stored, err := Await(app.Window().Call("loadBytes", name))
	if err != nil || !stored.InstanceOf(app.Window().Get("Uint8Array")) {
		return nil
	}
	data := make([]byte, stored.Length())
	app.CopyBytesToGo(data, stored)
	return data
}

// SaveBytes keeps data in IndexedDB for the next visit. It is for jobs.
func SaveBytes(name string, data []byte) error {
	if !ui.InBrowser {
		return nil
	}
	_, err := Await(app.Window().Call("saveBytes", name, Bytes(data)))
	return err
}
