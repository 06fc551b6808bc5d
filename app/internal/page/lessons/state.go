package lessons

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// A state is all that the page's link holds.
type state struct {
	lesson    *lesson // nil for the list
	slide     int
	worksheet bool // whether the lesson's exercises are shown in place of its slides
	// These are what the user has done to the slide's figure.
	dials dials
	moves string
}

func stateOf(link *page.Link) state {
	names := []string{"all"}
	for _, l := range allLessons() {
		names = append(names, l.name)
	}
	index := slices.Index(names, link.Choice("lesson", names...))
	if index == 0 {
		return state{}
	}
	l := allLessons()[index-1]
	number := slices.IndexFunc(l.slides, func(s *slide) bool { return s.name == link.Get("slide") })
	if number < 0 {
		number = int(link.Whole("slide", 0, 0, int64(len(l.slides)-1)))
	}
	s := stateAt(l, number)
	s.worksheet = link.Choice("view", "slides", "worksheet") == "worksheet" && l.exercises != nil
	s.dials = s.dials.readFrom(link, s.current())
	if s.current().has("board") {
		moves, err := rotation.ParseMoves(boardSize, link.Get("moves"))
		if err != nil {
			link.Reject("moves")
		}
		s.moves = rotation.FormatMoves(moves, ",")
	}
	return s
}

// stateAt opens a slide with its figure as the lesson has it.
func stateAt(l *lesson, number int) state {
	return state{lesson: l, slide: number, dials: l.slides[number].presetDials()}
}

func (s state) current() *slide { return s.lesson.slides[s.slide] }

func (s state) isLast() bool { return s.slide == len(s.lesson.slides)-1 }

func (s state) link() url.Values {
	values := url.Values{}
	if s.lesson == nil {
		return values
	}
	values.Set("lesson", s.lesson.name)
	values.Set("slide", strconv.Itoa(s.slide))
	if s.worksheet {
		values.Set("view", "worksheet")
	}
	if s.moves != "" {
		values.Set("moves", s.moves)
	}
	s.dials.addTo(values, s.current().presetDials())
	return values
}

func (s state) href() string { return page.Href(page.Lessons, s.link()) }
