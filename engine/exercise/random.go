package exercise

import "github.com/loshu-lab/loshu/engine/internal/seeded"

// pick returns a member of s, which must have one.
func pick(r *seeded.Source, s set) int {
	for range r.Below(s.size()) {
		s = s.rest()
	}
	return s.first()
}
