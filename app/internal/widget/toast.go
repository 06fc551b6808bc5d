package widget

import (
	"time"

	"github.com/loshu-lab/loshu/app/internal/ui"
)

var toast struct {
	text string
	hide ui.Timer
}

// Toast shows a short confirmation for a moment, and announces it.
func Toast(text string) {
	const toNotice, toReadAByte = 2500 * time.Millisecond, 40 * time.Millisecond
	toast.text = text
	toast.hide.Start(toNotice+time.Duration(len(text))*toReadAByte, func() { toast.text = "" })
}

// ToastView returns the place where toasts appear.
func ToastView() *ui.Node {
	return ui.El("div.toast", ui.When(toast.text != "", ui.With("p", toast.text))).Attr("role", "status")
}
