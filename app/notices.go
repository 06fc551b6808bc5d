package app

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

// notices words what the loader may have to say while no Go is running.
func notices() (html string) {
	notice := func(name, role, action string) {
		html += ui.El("div.banner",
			ui.With("p", msg.T("loader."+name)),
			ui.With("button.button.primary", action).Attr("type", "button").Attr("data-action", "go"),
			ui.When(role == "status", ui.With("button.button.quiet", msg.T("loader.later")).Attr("type", "button").Attr("data-action", "dismiss")),
		).Attr("role", role).Attr("data-notice", name).HTML()
	}
	notice("failed", "alert", msg.T("loader.retry"))
	notice("mistyped", "alert", msg.T("loader.retry"))
	notice("crashed", "alert", msg.T("loader.reload"))
	notice("update", "status", msg.T("loader.reload"))
	return html
}
