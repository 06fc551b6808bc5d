package puzzle

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/coach"
	"github.com/loshu-lab/loshu/engine/course"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A place is where on the page the player is. The zero place is free play.
type place struct {
	onMap   bool
	offered string // a record that the map's link carries

	trick coach.Trick // that is being practised

	stage     int
	day       day
	challenge course.Challenge // of the stage or the day
}

// A day is a date, like 20261227.
type day int

func dayOf(t time.Time) day {
	year, month, date := t.Date()
	return day(year*10000 + int(month)*100 + date)
}

// now is the clock, which tests set.
var now = time.Now

func (d day) time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

func (d day) String() string {
	digits := strconv.Itoa(int(d))
	return digits[:4] + "-" + digits[4:6] + "-" + digits[6:]
}

// parseDay reads a date like 2026-12-27, or "today".
func parseDay(text string) (day, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "today" {
		return dayOf(now()), true
	}
	number, _ := strconv.Atoi(strings.ReplaceAll(text, "-", "")) // 0 is refused below
	d := day(number)
	return d, d >= firstDateKey && d.String() == text && len(text) == len(time.DateOnly) && dayOf(d.time()) == d
}

func atStage(number int) place { return place{stage: number, challenge: course.Stage(number)} }

func (p place) free() bool { return p == place{} }

// graded reports whether a win here earns stars.
func (p place) graded() bool { return p.key() != 0 }

// key returns what the record files the place under.
func (p place) key() int { return max(p.stage, int(p.day)) }

func (p place) opening() task {
	switch {
	case p.graded():
		return taskOf(p.challenge)
	case p.trick != 0:
		return practice(p.trick)
	}
	return classic(rotation.Any)
}

func readPlace(l *page.Link) place {
	switch {
	case l.Given("stage"):
		if number := l.Whole("stage", 0, 1, int64(course.Stages)); number > 0 {
			return atStage(int(number))
		}
		return place{onMap: true}
	case l.Given("daily"):
		d, ok := parseDay(l.Get("daily"))
		if !ok {
			l.Report(msg.New("course.bad.date", page.Label("daily"), msg.Clip(l.Get("daily"))))
			d = dayOf(now())
		}
		return place{day: d, challenge: course.Daily(d.time())}
	case l.Given("trick"):
		return place{trick: coach.Trick(slices.Index(trickKeys, l.Choice("trick", trickKeys[1:]...)))}
	case l.Given("record"):
		text := strings.TrimSpace(l.Get("record"))
		if _, err := parseRecord(text); err != nil {
			l.Report(msg.New("course.bad.record."+faultName(err), page.Label("record")))
			text = ""
		}
		return place{onMap: true, offered: text}
	}
	return place{onMap: l.Choice("view", "play", "course") == "course"}
}

func (p place) link() url.Values {
	switch {
	case p.stage > 0:
		return url.Values{"stage": {strconv.Itoa(p.stage)}}
	case p.day > 0:
		return url.Values{"daily": {p.day.String()}}
	case p.trick != 0:
		return url.Values{"trick": {trickKeys[p.trick]}}
	case p.offered != "":
		return url.Values{"record": {p.offered}}
	case p.onMap:
		return url.Values{"view": {"course"}}
	}
	return url.Values{}
}

// href returns the address of another place, where a pupil is a pupil too.
func (s state) href(p place) string {
	values := p.link()
	if s.pupil {
		values.Set("pupil", "1")
	}
	return page.Href(page.Puzzle, values)
}
