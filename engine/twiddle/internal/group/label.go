package group

// Label gives each tile of a board a home of its own, so that moves can bring all of them
// there at once. It reports false if there is no such choice: the board cannot be solved.
//
// Where tiles repeat there are far too many choices to try. But any two differ by exchanges
// of like homes, and choices that moves turn into each other stand or fall together. So it
// walks from class to class of those, and there are few.
func (c *Chain) Label(board Perm) (Perm, bool) {
	if !c.shape.RowsOnly {
		return board, c.holds(0, board)
	}
	orbit := c.shape.Orbits()
	first, ok := c.shape.anyLabels(board, &orbit)
	if !ok {
		return board, false
	}
	exchanges := c.shape.exchanges(&orbit)
	seen := map[Perm]bool{}
	for queue := []Perm{first}; len(queue) > 0; queue = queue[1:] {
		class := c.least(queue[0])
		if class == Identity {
			return queue[0], true
		}
		if !seen[class] {
			seen[class] = true
			for i := range exchanges {
				queue = append(queue, exchanges[i].Then(&queue[0]))
			}
		}
	}
	return board, false
}

// Orbits names, for each cell and facing, the least one that moves can take a tile to from there.
func (s Shape) Orbits() (orbit [Tiles]Tile) {
	for t := range orbit {
		orbit[t] = Tile(t)
	}
	for changed := true; changed; {
		changed = false
		for block := range s.Blocks() {
			effect := s.Effect(Move(block<<2 | 1))
			for to := range orbit {
				from := Twist(effect[to>>2]&^3|Tile(to&3), -effect[to>>2])
				if orbit[from] < orbit[to] {
					orbit[to], changed = orbit[from], true
				}
			}
		}
	}
	return orbit
}

// anyLabels gives each tile a home in its row that it could reach if it were alone.
func (s Shape) anyLabels(board Perm, orbit *[Tiles]Tile) (Perm, bool) {
	var taken [MaxCells]bool
	for cell, tile := range board[:s.Cells()] {
		row, facing := int(tile>>2), tile&3
		home := row * s.Cols
		for taken[home] || orbit[home<<2] != orbit[Identity[cell]|facing] {
			home++
			if home%s.Cols == 0 {
				return board, false
			}
		}
		taken[home], board[cell] = true, Identity[home]|facing
	}
	return board, true
}

// exchanges swap each home with the next of its row and orbit.
func (s Shape) exchanges(orbit *[Tiles]Tile) (swaps []Perm) {
	for a := range s.Cells() {
		for b := a + 1; b%s.Cols != 0; b++ {
			if orbit[a<<2] == orbit[b<<2] {
				swap := Identity
				swap[a], swap[b] = swap[b], swap[a]
				swaps = append(swaps, swap)
				break
			}
		}
	}
	return swaps
}
