package shell

import (
	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// awaitedLanguage is one that the user has chosen, while its messages are on their way.
var awaitedLanguage string

// loadLanguages starts in the language that the loader chose and fetched. It asks
// for the others at once, as the server may be gone by the time one is wanted.
func loadLanguages() {
	loader := app.Window().Get("loshu")
	first := loader.Get("language").String()
	msg.Add(first, loader.Get("messages").String())
	msg.Use(first)
	for _, code := range msg.Languages() {
		if code != first {
			fetchLanguage(code, false)
		}
	}
}

// fetchLanguage tells of a failure only if the user asked for this try, and still waits for it.
func fetchLanguage(code string, asked bool) {
	browser.Then(app.Window().Get("loshu").Call("fetchMessages", code, asked), func(bundle app.Value, err error) {
		if err == nil {
			msg.Add(code, bundle.String())
		}
		if code != awaitedLanguage {
			return
		}
		if err == nil {
			switchLanguage(code)
		} else if asked {
			awaitLanguage("")
			widget.Toast(msg.T("loader.language-failed", msg.Name(code)))
		}
		ui.Refresh()
	})
}

func switchLanguage(code string) {
	if !msg.Use(code) {
		awaitLanguage(code)
		widget.Toast(msg.T("loader.language", msg.Name(code)))
		fetchLanguage(code, true)
		return
	}
	if awaitedLanguage != "" {
		awaitLanguage("")
		widget.Toast("")
	}
	page.Language = code
	browser.Remember("lang", code)
	ui.RebuildAll()
}

func awaitLanguage(code string) {
	awaitedLanguage = code
	ui.RebuildAll() // the header shows it, and has it in no props
}
