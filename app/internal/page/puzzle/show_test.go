package puzzle

import (
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
)

func presented(t *testing.T, query string) *pagetest.User {
	u := pagetest.Open(t, New, query)
	u.Finish()
	u.Present()
	return u
}

func TestAShowFindsTheShortestWayAndPlaysIt(t *testing.T) {
	u := presented(t, "")
	u.ExpectClickerLaws(4)
	u.Click("step-forward")
	u.ExpectText("caption", "takes 3 moves")
	for range 3 {
		u.Click("step-forward")
	}
	u.ExpectText("caption", "Solved in 3 moves")
	won := u.Link()
	u.Click("step-forward")
	u.Finish()
	u.ExpectAttr("board", "data-count", "0")
	u.Click("step-back")
	u.ExpectLink(won)
}

func TestAShowFollowsTheCoach(t *testing.T) { presented(t, "coach=1").ExpectClickerLaws(3) }

func TestAShowGoesOnThroughTheCourse(t *testing.T) {
	u := presented(t, "stage=1")
	for range 3 {
		u.Click("step-forward")
		u.Finish()
	}
	u.ExpectLink("?stage=2")
}

func TestAShowGivesAPupilNothingAway(t *testing.T) {
	presented(t, "pupil=1").ExpectAttr("step-forward", "aria-disabled", "true")
}
