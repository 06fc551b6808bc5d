package puzzle

import (
	"strings"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
	"github.com/loshu-lab/loshu/app/internal/ui"
)

func TestANewTargetOrTheSameIDStartsAfresh(t *testing.T) {
	u := pagetest.Open(t, New, "moves=A")
	u.Type("target-text", "987 654 321")
	u.ExpectAttr("board", "data-count", "0")
	for range 2 {
		u.Click("block-A")
		u.Type("twiddle-text", "3x3n2:6,2,8,1,3,7,5,4,9")
		u.ExpectLink("?from=6,2,8,1,3,7,5,4,9")
	}
}

func TestAMistypedStartOutlastsOtherChanges(t *testing.T) {
	u := pagetest.Open(t, New, "")
	u.Type("start-text", "1 2 2")
	u.Type("target-text", "987 654 321")
	u.Choose("rule", "quarter")
	u.Click("solve")
	u.ExpectAttr("start-text", "value", "1 2 2")
	u.ExpectText("error", "Tile 2 is repeated")
	u.ExpectCount("solution", 0)
}

func TestTheSizeThatFitsTypedTilesTakesThem(t *testing.T) {
	u := pagetest.Open(t, New, "")
	u.Type("start-text", "3 2 1 / 4 5 6 / 7 8 9 / 10 11 12")
	u.Type("target-text", "12 11 10 9 8 7 6 5 4 3 2 1")
	u.Choose("size", "4x3")
	u.ExpectLink("?from=3,2,1,4,5,6,7,8,9,10,11,12&size=4x3&to=12,11,10,9,8,7,6,5,4,3,2,1")
	u.ExpectCount("error", 0)
}

func TestArrowingThroughTheSizesDealsOnce(t *testing.T) {
	u := pagetest.Open(t, New, "moves=A")
	arrowTo := func(size string) {
		u.Fire("size", "keydown", ui.Event{Key: "ArrowDown"})
		u.Choose("size", size)
	}
	arrowTo("3x4")
	arrowTo("3x3") // back again
	u.Wait()
	arrowTo("3x4")
	u.Fire("size", "keydown", ui.Event{Key: "Escape"})
	arrowTo("3x4")
	arrowTo("3x5")
	u.ExpectLink("?moves=A")
	u.ExpectAttr("size", "value", "3x5")
	u.Wait()
	first := u.Requests
	arrowTo("3x6")
	u.Fire("size", "focusout", ui.Event{})
	if !strings.Contains(u.Link(), "size=3x6") || !first.Checkpoint || first.Amend || !u.Requests.Amend {
		t.Errorf("%s, after %+v and %+v", u.Link(), first, u.Requests)
	}
}

func TestAMoveOvertakesABoardThatIsBeingDealt(t *testing.T) {
	u := pagetest.Open(t, New, "size=2x3&from=4,1,3,5,2,6&level=hardest")
	u.Click("scramble")
	u.Click("block-B")
	u.Finish()
	u.ExpectLink("?from=4,1,3,5,2,6&level=hardest&moves=B&size=2x3")
}

func TestNoMagicSquareIsShownAsATarget(t *testing.T) {
	u := pagetest.Open(t, New, "to=magic")
	u.Click("swap")
	u.ExpectCount("swapping", 0)
	pagetest.Open(t, New, "to=magic&pupil=1").ExpectCount("swap", 0)
}
