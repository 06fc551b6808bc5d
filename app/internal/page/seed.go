package page

import "math/rand"

// NewSeed returns a seed other than the last. Six digits are short enough to copy from a board.
func NewSeed(last int64) int64 {
	for {
		if seed := rand.Int63n(1_000_000); seed != last {
			return seed
		}
	}
}
