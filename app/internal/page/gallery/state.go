package gallery

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/loshu-lab/loshu/app/internal/page"
)

// families is how many squares of order 4 there are, counting turns and mirror images as one.
const families = 880

// A state is all that the page's link holds.
type state struct {
	plate  int // an index of exhibits: the one that a class is shown, or that is unfolded on a phone
	step   int // of Dürer's patterns, from 1
	filter int // an index of filters
	number int // of the open square, or 0 for the first that passes the filter
}

func filterName(filter int) string { return cmp.Or(string(filters[filter]), "all") }

func stateOf(l *page.Link, patterns int) state {
	var names []string
	for filter := range filters {
		names = append(names, filterName(filter))
	}
	return state{
		plate:  slices.Index(plateNames(), l.Choice("plate", plateNames()...)),
		step:   int(l.Whole("step", 0, 0, int64(patterns))),
		filter: slices.Index(names, l.Choice("filter", names...)),
		number: int(l.Whole("square", 0, 1, families)),
	}
}

func (s state) link() url.Values {
	values := url.Values{}
	if s.plate != 0 {
		values.Set("plate", exhibits[s.plate].name)
	}
	if s.step != 0 {
		values.Set("step", strconv.Itoa(s.step))
	}
	if s.filter != 0 {
		values.Set("filter", filterName(s.filter))
	}
	if s.number != 0 {
		values.Set("square", strconv.Itoa(s.number))
	}
	return values
}

// withPlateToggled unfolds a plate in place of any other, or folds it.
func (s state) withPlateToggled(plate int) state {
	if s.plate == plate {
		plate = 0
	}
	s.plate = plate
	return s
}

// place returns where the open square hangs among those that pass the filter.
func (s state) place(c *census) int { return max(slices.Index(c.Numbers[s.filter], s.number), 0) }

// settled lets a square that a link asks for outrank a filter that it fails.
func (s state) settled(c *census) state {
	if s.number != 0 && !slices.Contains(c.Numbers[s.filter], s.number) {
		s.filter = 0
	}
	return s
}

func (s state) withFilter(c *census, filter int) state {
	s.filter = filter
	if !slices.Contains(c.Numbers[filter], s.number) {
		s.number = 0
	}
	return s
}

// withPlace opens the square that hangs at a place, if one does.
func (s state) withPlace(c *census, place int) state {
	if numbers := c.Numbers[s.filter]; place >= 0 && place < len(numbers) {
		s.number = numbers[place]
	}
	return s
}
