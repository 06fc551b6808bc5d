package check

import (
	"math"
	"net/url"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/page"
)

// A finish is what has been asked about a square's blanks, and how much of the answer is on show.
type finish struct {
	asked   asking
	way     int // from 0
	working bool
	step    int // of the working
}

// An asking is as the link has it.
type asking string

const (
	forNothing asking = ""
	forWays    asking = "1"
	forHint    asking = "hint"
)

func finishOf(l *page.Link) (f finish) {
	if choice := l.Choice("complete", "0", string(forWays), string(forHint)); choice != "0" {
		f.asked = asking(choice)
	}
	if f.asked == forWays {
		f.way, f.working = int(l.Whole("way", 1, 1, mostKept))-1, l.Given("step")
		f.step = int(l.Whole("step", 0, 0, math.MaxInt32))
	}
	return f
}

func (f finish) addTo(values url.Values) {
	if f.asked != forNothing {
		values.Set("complete", string(f.asked))
	}
	if f.way > 0 {
		values.Set("way", strconv.Itoa(f.way+1))
	}
	if f.working {
		values.Set("step", strconv.Itoa(f.step))
	}
}

func (f finish) withWorking(on bool) finish {
	f.working, f.step = on, 0
	return f
}
