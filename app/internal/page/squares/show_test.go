package squares

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/loshu-lab/loshu/engine/magic"
)

func TestPresentStartsFromTheEmptyGridUnlessTheTeacherHasPrepared(t *testing.T) {
	for query, want := range map[string]string{"n=3": "        ", "n=3&step=2": " 1       2", "n=3&hide=r1c1": " 1 6 3 5 7 4 9 2"} {
		u, _ := opened(t, query)
		u.Present()
		u.ExpectCells(want)
	}
}

func TestEveryPressDoesSomethingAndBackUndoesIt(t *testing.T) {
	for _, query := range []string{
		"n=3", "n=3&step=7&hide=r1c1", "n=3&hide=r1c1,sums,r3c2,constant", "n=3&turn=1&hide=r1c1,r2c2", "n=4&mirror=1&step=10", "n=6&code=1", "n=3&quiz=1",
	} {
		u, _ := opened(t, query+"&present=1")
		u.ExpectClickerLaws(25)
	}
}

func TestTheClickerRevealsTheSumsBeforeTheCellsThatNeedThem(t *testing.T) {
	u, _ := opened(t, "n=3&hide=r2c2,constant,r1c1,sums&present=1")
	for _, want := range []string{"r2c2,constant,r1c1", "r2c2,r1c1", "r1c1"} {
		u.Click("step-forward")
		u.ExpectLink("?hide=" + want + "&method=siamese&n=3")
	}
}

func TestBackNeverLeavesAQuestionForItsConstruction(t *testing.T) {
	u, _ := opened(t, "n=3&turn=1&hide=r1c1&present=1")
	u.Click("step-back")
	u.ExpectCells(" 3 8 9 5 1 2 7 6")
}

func TestNoStepNamesAHiddenNumber(t *testing.T) {
	for _, c := range []struct {
		query  string
		hidden int
	}{{"n=5&turn=1&hide=r1c1", 11}, {"n=5&mirror=1&hide=r2c1", 16}, {"n=6&hide=r1c1", 35}, {"n=4&turn=2&hide=r2c1", 12}} {
		names := regexp.MustCompile(`\b` + strconv.Itoa(c.hidden) + `\b`)
		for step := range sceneAt(c.query).square.Steps() + 1 {
			s := sceneAt(c.query + "&code=1&step=" + strconv.FormatInt(step, 10))
			if words := s.caption() + " " + s.listing().TextContent(); names.MatchString(words) {
				t.Errorf("%s, step %d: %s", c.query, step, words)
			}
		}
	}
}

func TestAClickDuringATurnedLessonHidesTheCellClicked(t *testing.T) {
	u, pick := opened(t, "n=3&turn=1&step=2&present=1")
	pick(0, 1)
	u.ExpectCells("        2")
	u.ExpectLink("?hide=r2c3&method=siamese&n=3&step=2&turn=1")
}

func TestTheProgramFollowsTheSteps(t *testing.T) {
	for query, want := range map[string][2]string{
		"n=3&step=2":                     {"if over the top", "n3v2row3column3"},
		"n=3&step=4":                     {"if taken", "n3v4row3column1"},
		"n=5&step=3&method=siamese-left": {"one up and one left", "n5v3row4column1"},
		"n=4&step=6&start=10":            {"first + last − v", "n4v25row1column1"},
		"n=10&step=3":                    {"build an odd", "n10h5m2v3row4column5"},
		"n=10&step=31&method=strachey":   {"m − 1 columns", "n10h5m2"},
	} {
		u, _ := opened(t, query+"&code=1")
		u.ExpectText("listing aria-current=step", want[0])
		u.ExpectText("variables", want[1])
	}
	u, _ := opened(t, "n=6&code=1&method="+string(magic.LUX))
	u.ExpectCount("listing", 0)
	u.ExpectCount("code", 0)
}
