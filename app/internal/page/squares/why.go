package squares

import (
	"net/url"

	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/magic"
)

// whyHref returns the address of the slides that say why the method works.
func (r recipe) whyHref() string {
	lesson, slide := string(r.Method), "0" // a method that no listed lesson covers has a short one of its own name
	switch {
	case r.Method == magic.Siamese, r.Method == magic.SiameseLeft:
		lesson, slide = "odd", "why"
	case r.Method == magic.Diagonals:
		lesson, slide = "even", "count"
	case r.Method == magic.Quadrants, r.Method == magic.Strachey:
		lesson, slide = "even", "copies"
	case r.Method == magic.Pandiagonal && r.Order%2 == 0:
		lesson = "most-perfect"
	}
	return page.Href(page.Lessons, url.Values{"lesson": {lesson}, "slide": {slide}})
}
