package beam

import "github.com/loshu-lab/loshu/engine/twiddle/internal/group"

// A judge scores boards: 0 if solved, and otherwise the higher, the more moves seem to be left.
type judge struct {
	weights
	shape     group.Shape
	goal      group.Perm
	penalties [1 << 16]uint8        // by spot
	orbits    [group.MaxCells]uint8 // for each cell, the first that its tile can reach
}

// The penalties, as tuned on random boards.
const (
	misplaced    = 16 // for a tile that is not in its cell
	twisted      = 26 // for one that is, but is not upright
	twistedCycle = 6  // for a cycle of tiles whose twists do not cancel
)

// weights are the penalties that depend on the size of a block.
type weights struct {
	distance   int // for a tile two cells from home; it grows with the square
	edge       int // for each edge of the board that a wrong tile, or its home, lies on
	unbalanced int // see [judge.whole]
}

func weightsFor(side int) weights {
	switch side {
	case 2:
		return weights{distance: 6, edge: 5}
	case 3:
		return weights{distance: 1, edge: 3, unbalanced: 30}
	default:
		return weights{edge: 2, unbalanced: 100}
	}
}

func newJudge(s group.Shape) *judge {
	j := &judge{weights: weightsFor(s.Side), shape: s, goal: s.Goal()}
	orbits := s.Orbits()
	for cell := range s.Cells() {
		j.orbits[cell] = min(orbits[cell<<2], orbits[cell<<2|1], orbits[cell<<2|2], orbits[cell<<2|3]) >> 2
		for home := range s.Cells() {
			for turns := range spot(16) {
				j.penalties[spotOf(cell, j.goal[home])+turns] = uint8(j.penalty(cell, home, turns&3 == 0))
			}
		}
	}
	return j
}

// penalty returns the score of one tile.
func (j *judge) penalty(cell, home int, upright bool) int {
	cols := j.shape.Cols
	if j.shape.RowsOnly {
		home += cell%cols - home%cols
	}
	down, across := home/cols-cell/cols, home%cols-cell%cols
	edges := j.edge * (j.edges(cell) + j.edges(home))
	switch {
	case cell != home:
		return misplaced + edges + j.distance*(down*down+across*across)/4
	case !upright:
		return twisted + edges
	default:
		return 0
	}
}

// edges returns how many edges of the board a cell lies on. Fewer blocks reach such cells.
func (j *judge) edges(cell int) (edges int) {
	if row := cell / j.shape.Cols; row == 0 || row == j.shape.Rows-1 {
		edges++
	}
	if col := cell % j.shape.Cols; col == 0 || col == j.shape.Cols-1 {
		edges++
	}
	return edges
}

// whole returns the penalties that no single tile shows.
//
// Most small macros keep the parity of each orbit and the sum of its twists. A board on which
// those are wrong is unbalanced: it needs a turn of a whole block, which undoes much if it comes late.
func (j *judge) whole(board *group.Perm) (score int) {
	var odd, visited uint64
	var twists [group.MaxCells]uint8
	for cell, tile := range board[:j.shape.Cells()] {
		twists[j.orbits[cell]] = (twists[j.orbits[cell]] + tile) & 3
		if j.shape.RowsOnly || tile == group.Identity[cell] || visited>>cell&1 != 0 { // like tiles form no cycles
			continue
		}
		length, twist := 0, uint8(0)
		for at := cell; visited>>at&1 == 0; at = int(board[at] >> 2) {
			visited |= 1 << at
			length, twist = length+1, twist+board[at]
		}
		if length%2 == 0 {
			odd ^= 1 << j.orbits[cell]
		}
		if twist&3 != 0 {
			score += twistedCycle
		}
	}
	if odd != 0 || twists != [group.MaxCells]uint8{} {
		score += j.unbalanced
	}
	return score
}
