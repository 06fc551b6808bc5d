package puzzle

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
)

// offerView asks whether to take in the record that the link carries. The device may be someone else's.
func (c *courseMap) offerView() *ui.Node {
	offered, err := parseRecord(c.m.offered)
	if err != nil {
		return nil
	}
	decline := func() {
		c.m.offered = ""
		page.Focus(ui.Hooked("continue"))
	}
	accept := func() {
		kept.add(offered)
		widget.Toast(msg.T("course.offer.taken"))
		decline()
	}
	return widget.Notice(widget.Neutral, ui.With("p", msg.T("course.offer", offered.stars())), widget.Row(
		widget.Button(widget.IconPlus, msg.T("course.offer.accept"), accept).Hook("accept-record"),
		widget.Button(widget.NoIcon, msg.T("course.offer.decline"), decline).Hook("decline-record"),
	)).Hook("offer")
}

// troubleView says why stars will not be kept, if that is so.
func troubleView() *ui.Node {
	trouble := kept.trouble()
	if trouble == "" {
		return nil
	}
	replace := widget.Button(widget.NoIcon, msg.T("course.trouble.replace"), func() {
		kept.replace(kept.record())
		page.Focus("main")
	})
	return widget.Notice(widget.Caution, ui.With("p", msg.T("course.trouble."+trouble)),
		ui.When(trouble != "blocked", widget.Row(replace.Hook("replace-record")))).Hook("record-trouble")
}

func (c *courseMap) recordFold(r record) *ui.Node {
	ask := func(on bool, focus string) {
		c.resetting = on
		page.Focus(ui.Hooked(focus))
	}
	controls := widget.Row(
		widget.Unavailable(widget.CopyLinkButton(msg.T("copy.link"), page.Puzzle, func() url.Values { return place{offered: r.String()}.link() }), len(r) == 0).Hook("copy-record"),
		widget.Unavailable(widget.Button(widget.NoIcon, msg.T("course.reset"), func() { ask(true, "keep-record") }), len(r) == 0).Hook("reset-record"),
	).Class("even", true)
	question := widget.Notice(widget.Caution, ui.With("p", msg.T("course.reset.sure")), widget.Row(
		widget.Button(widget.NoIcon, msg.T("course.reset.keep"), func() { ask(false, "reset-record") }).Hook("keep-record"),
		widget.Button(widget.NoIcon, msg.T("course.reset.erase"), func() {
			kept.erase()
			widget.Toast(msg.T("course.reset.done"))
			ask(false, "continue")
		}).Hook("erase-record"),
	))
	return widget.Fold(msg.T("course.record"), ui.With("p.note", msg.T("course.record.about")), controls, ui.When(c.resetting, question))
}
