package practice

import (
	"strings"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page"
)

func opened(query string) *screen {
	s := &screen{}
	s.Open(page.ParseLink(query))
	return s
}

var goodLinks = []string{
	"?level=easy&n=3&seed=1",
	"?entries=,,-2.5,1_5,x&inc=0.5&level=medium&n=4&pupil=1&seed=9223372036854775807&start=-3&sums=0",
	"?inc=1%2F4&level=easy&n=3&seed=1&start=1%2F2",
	"?answer=1&level=hard&n=4&seed=0&sum=0",
	"?key=0&level=easy&n=6&per=12&seed=7&sheets=40&title=%3Cb%3E+%26+%E5%B9%BB&view=worksheet",
	"?mixed=1&rule=clockwise&seed=1&size=2x4&turns=9&view=rotation",
	"?date=2016-02-29&format=ymd&view=birthday",
}

func TestLinksComeBackAsTheyWere(t *testing.T) {
	for _, query := range goodLinks {
		s := opened(query)
		if got := page.Query(s.Link()); got != query || !s.problem.Empty() {
			t.Errorf("%s became %s, with the problem %q", query, got, s.problem)
		}
	}
}

func TestAPuzzleKeepsToOneNotation(t *testing.T) {
	for query, want := range map[string]string{
		"start=1/2&inc=1/3": "1/2 5/6 7/6 3/2 = 11/2", "start=1/4&inc=1/4": "1/4 1/2 3/4 1 = 15/4",
		"start=0.25&inc=0.25": "0.25 0.5 0.75 1 = 3.75", "start=0.5&inc=1/3": "1/2 5/6 7/6 3/2 = 11/2",
	} {
		numbers := opened(query).scale
		if got := strings.Join(numbers.allShown([]int{1, 2, 3, 4}), " ") + " = " + numbers.shownSum(); got != want {
			t.Errorf("%s: got %s; want %s", query, got, want)
		}
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for query, want := range map[string]string{
		"n=7": "The limit is 6", "n=2": "at least 3", "level=evil": "evil", "n=3&level=hard": "order 4",
		"seed=-1": "seed", "seed=abc": "abc", "inc=0": "cannot be 0", "sum=20": "18 and 21", "sum=15&start=2": "both",
		"start=0.123456789": "10 characters", "start=9e18&inc=9e18": "10 characters", "sum=9e18": "10 characters",
		"entries=,,,,,,,,,1": "entries", "entries=,,,oops": "Row 2, column 1: “oops”",
		"per=13": "12", "sheets=41": "40", "size=4x4": "2x3", "date=2023-02-29": "2023-02-29",
		"title=" + strings.Repeat("幻", 101): "100 characters",
	} {
		s := opened(query)
		if got := s.firstProblem().String(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", query, got, want)
		}
		if s.attempt() == nil {
			t.Errorf("%s: there is no puzzle", query)
		}
	}
}

func FuzzLink(f *testing.F) {
	for _, query := range goodLinks {
		f.Add(query)
	}
	f.Add("start=1/999983&inc=1/7&entries=9e18,9e18,9e18,9e18,9e18,1e-18")
	f.Fuzz(func(t *testing.T, query string) {
		s := opened(query)
		if html := s.View().HTML(); strings.Contains(html, "<script") {
			t.Fatal(html)
		}
		link := page.Query(s.Link())
		if again := page.Query(opened(link).Link()); again != link {
			t.Errorf("%s became %s", link, again)
		}
	})
}

func TestThePupilsLinkHasThePuzzleAndNoHelp(t *testing.T) {
	teacher := opened("n=4&level=medium&seed=5&sum=50&entries=1,2,3&answer=1&title=Mine")
	link := page.Query(teacher.forPupils().link())
	if want := "?level=medium&n=4&pupil=1&seed=5&sum=50"; link != want {
		t.Errorf("got %s, want %s", link, want)
	}
	for _, hook := range []string{"hint", "answer", "view"} {
		hook = `data-testid="` + hook + `"`
		if !strings.Contains(teacher.View().HTML(), hook) || strings.Contains(opened(link).View().HTML(), hook) {
			t.Errorf("%s is not for the teacher alone", hook)
		}
	}
	if opened(link+"&answer=1").showAnswer || len(opened(link+"&view=worksheet").pages()) != 1 {
		t.Error("a pupil's link shows the answer or the key")
	}
}

func TestBirthdays(t *testing.T) {
	for query, want := range map[string]string{
		"":                           "22 12 18 87 88 17 9 25 10 24 89 16 19 86 23 11",
		"date=2014-03-27&format=mdy": "3 27 20 14 ",
		"date=2014-03-27&format=ymd": "20 14 3 27 ",
	} {
		if b := opened("view=birthday&" + query).born; !b.exists() || !strings.HasPrefix(strings.Join(b.cells, " "), want) {
			t.Errorf("%s: got %v, want %s", query, b.cells, want)
		}
	}
	// Twelve different positive numbers add up to 78 at least, and three rows here to 66.
	if html := opened("view=birthday&date=2000-01-01").View().HTML(); !strings.Contains(html, "no such square") {
		t.Error(html)
	}
}
