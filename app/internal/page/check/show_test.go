package check

import (
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
)

func TestAClassIsAskedBeforeItIsTold(t *testing.T) {
	u := pagetest.Open(t, New, "cells="+example)
	u.Present()
	u.ExpectText("caption", "where is the mistake?")
	u.ExpectAttr("sum", "aria-label", "         ")
	u.Click("step-forward")
	u.ExpectText("sum", "30")
	for _, clue := range []string{"data-tone=bad", "data-part=fault", "data-role=current", "verdict"} {
		u.ExpectCount(clue, 0)
	}
	u.Click("step-forward")
	u.ExpectText("caption", "Not magic. One swap")
	u.Click("step-forward")
	u.ExpectAttr("verdict", "data-verdict", "magic")
}

func TestEveryPressDoesSomethingAndBackUndoesIt(t *testing.T) {
	for query, presses := range map[string]int{
		"cells=" + example: 3, "cells=8,1,6,3,5,7,4,9,2": 2, "cells=8,1,,,5,,,,": 6, "cells=1,2,,,5,,,,&numbers=normal": 1, "cells=8,1,6,3,5,7,4,9,2&show=magic": 8,
	} {
		u := pagetest.Open(t, New, query)
		u.Present()
		u.ExpectClickerLaws(presses)
	}
}

func TestTheVerdictStaysHeldWhileASquareIsHandedIn(t *testing.T) {
	u := pagetest.Open(t, New, "")
	u.Switch("hold", true)
	u.Type("grid-text", "8 1 6\n3 5 7\n4 2 9")
	u.Finish()
	u.ExpectLink("?cells=8,1,6,3,5,7,4,2,9&hide=sums")
	for _, hook := range []string{"verdict", "mend", "lacking"} {
		u.ExpectCount(hook, 0)
	}
	u.Click("reveal")
	u.ExpectCount("verdict", 0)
	u.Click("reveal")
	u.ExpectAttr("verdict", "data-verdict", "not-magic")
}
