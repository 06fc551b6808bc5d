package check

import (
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// endsInSums reports whether the last row and column hold the sums of a smaller
// square. Together they still make a square, so the reader cannot drop them unasked.
func endsInSums(s grid.Square) bool {
	last := s.Order() - 1
	for i := range last {
		var across, down int64
		for k := range last {
			if s.Units(i, k) == grid.Blank {
				return false
			}
			across, down = across+s.Units(i, k), down+s.Units(k, i)
		}
		if across != s.Units(i, last) || down != s.Units(last, i) {
			return false
		}
	}
	return last >= defaultOrder
}

func (s *screen) sumsView() *ui.Node {
	if s.large != nil || s.source.unread || s.report.Verdict == magic.Magic || !endsInSums(s.square) {
		return nil
	}
	drop := widget.Button(widget.NoIcon, msg.T("check.drop-sums"), func() {
		ui.Focus(".check .findings") // the button is about to go
		s.resizeTo(s.sheet.order - 1)
	})
	return suggestion(msg.T("check.ends-in-sums"), drop.Class("primary", true).Hook("drop-sums"))
}
