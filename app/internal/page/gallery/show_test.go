package gallery

import (
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
)

func TestAShowGoesThroughThePlatesAndThenDurersPatterns(t *testing.T) {
	u := pagetest.Open(t, New, "")
	u.Present()
	u.ExpectCells("4 9 2 3 5 7 8 1 6")
	u.ExpectLink("?plate=loshu")
	u.ExpectClickerLaws(len(exhibits) - 1 + 86)
}
