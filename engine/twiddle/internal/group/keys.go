package group

import "github.com/loshu-lab/loshu/engine/internal/seeded"

// Keys hash boards: a board's key is the exclusive or of a random number for each cell and its
// tile. The array is larger than boards need, which spares checks of its bounds.
type Keys [64][256]uint64

// NewKeys returns the same keys every time.
func NewKeys() *Keys {
	keys := new(Keys)
	var random seeded.Source
	for cell := range MaxCells {
		for tile := range Tiles {
			keys[cell][tile] = random.Next()
		}
	}
	return keys
}

// Of returns the key of a board.
func (k *Keys) Of(board *Perm) (key uint64) {
	for cell, tile := range board {
		key ^= k[cell][tile]
	}
	return key
}
