package practice

import (
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
)

func TestAShowGivesEachReasonBeforeItsNumber(t *testing.T) {
	for _, query := range []string{"n=3&level=medium&seed=2", "view=worksheet&n=4&level=easy"} {
		u := pagetest.Open(t, New, query)
		u.Finish()
		u.Present()
		blanks := len(u.All("cell")) - len(u.All("data-role=given"))
		u.ExpectClickerLaws(2*blanks + 1) // the last press deals another
		for range 2 * blanks {
			u.Click("step-forward")
			u.Finish()
		}
		u.ExpectText("caption", "Solved")
	}
}
