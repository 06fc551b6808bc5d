package shell

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"rsc.io/qr/coding"
)

// qrCode draws text as the smallest QR code that holds it, or returns nil if none does.
func qrCode(text string) *ui.Node {
	const quietZone = 4
	data, version := coding.String(text), coding.Version(coding.MinVersion)
	for data.Bits(version) > 8*version.DataBytes(coding.L) {
		version++
		if version > coding.MaxVersion {
			return nil
		}
	}
	plan, err := coding.NewPlan(version, coding.L, 2)
	if err != nil {
		return nil
	}
	code, err := plan.Encode(data)
	if err != nil {
		return nil
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				path.WriteString("M" + strconv.Itoa(x+quietZone) + " " + strconv.Itoa(y+quietZone) + "h1v1h-1z")
			}
		}
	}
	side := strconv.Itoa(code.Size + 2*quietZone)
	return ui.El("svg.qr", ui.El("path").Attr("d", path.String())).
		Attr("viewBox", "0 0 "+side+" "+side).Attr("role", "img").Label(msg.T("share.code")).Hook("qr")
}
