package app

import (
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// oldestBrowsers are the first to pass the checks in web/static/support.js.
var oldestBrowsers = []string{"Chrome 111", "Edge 111", "Firefox 128", "Safari 16.4"}

// notices words what the loader may have to say while no Go is running.
func notices() string {
	retry := noticeButton("button.button.primary", msg.T("loader.retry"), "go")
	reload := noticeButton("button.button.primary", msg.T("loader.reload"), "go")
	later := noticeButton("button.button.quiet", msg.T("loader.later"), "dismiss")
	return strings.Join([]string{
		notice("loading", "status", msg.T("loader.loading")),
		notice("stalled", "alert", msg.T("loader.stalled"), retry),
		notice("failed", "alert", msg.T("loader.failed"), retry),
		notice("mistyped", "alert", msg.T("loader.mistyped"), retry),
		notice("too-old", "alert", msg.T("loader.too-old", msg.Either(oldestBrowsers)), later),
		notice("crashed", "alert", msg.T("loader.crashed"), reload),
		notice("update", "status", msg.T("loader.update"), reload, later),
	}, "")
}

func notice(name, role, text string, buttons ...*ui.Node) string {
	children := append([]*ui.Node{ui.With("p", text)}, buttons...)
	return ui.El("div.banner", children...).Attr("role", role).Attr("data-notice", name).HTML()
}

func noticeButton(selector, label, action string) *ui.Node {
	return ui.With(selector, label).Attr("type", "button").Attr("data-action", action)
}
