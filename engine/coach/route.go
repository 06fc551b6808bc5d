package coach

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/rotation"
)

const mostCells = rotation.MaxSide * rotation.MaxSide

// A place holds the cells of the one or two tiles that are being moved. One tile is there twice.
type place [2]int

func placeOf(cells []int) place { return place{cells[0], cells[len(cells)-1]} }

// route returns the fewest moves that bring one or two tiles into cells without turning a frozen
// cell, and whether any do.
func (m *method) route(board rotation.Board, tiles, cells, frozen []int) ([]rotation.Move, bool) {
	type visit struct {
		place
		from int // the index of the visit before
		move rotation.Move
	}
	var seen [mostCells][mostCells]bool
	allowed := slices.DeleteFunc([]int{1, 3, 2}, func(turns int) bool { // quarter turns first: they are the easier to see
		return !m.rule.Allows(rotation.Move{Turns: turns})
	})
	free := m.freeBlocks(frozen)
	visits := append(make([]visit, 0, mostCells), visit{place: placeOf(cellsOf(board, tiles))})
	for i := 0; i < len(visits); i++ {
		at := visits[i].place
		if at == placeOf(cells) {
			var moves []rotation.Move
			for ; i > 0; i = visits[i].from {
				moves = append(moves, visits[i].move)
			}
			slices.Reverse(moves)
			return moves, true
		}
		for _, block := range free {
			ring := &m.rings[block]
			if !slices.Contains(ring[:], at[0]) && !slices.Contains(ring[:], at[1]) {
				continue
			}
			for _, turns := range allowed {
				move := rotation.Move{Block: block, Turns: turns}
				next := place{carry(at[0], ring, turns), carry(at[1], ring, turns)}
				if !seen[next[0]][next[1]] {
					seen[next[0]][next[1]] = true
					visits = append(visits, visit{next, i, move})
				}
			}
		}
	}
	return nil, false
}

// freeBlocks lists the blocks that hold no frozen cell.
func (m *method) freeBlocks(frozen []int) (free []int) {
	var isFrozen [mostCells]bool
	for _, cell := range frozen {
		isFrozen[cell] = true
	}
	for block := range m.size.Blocks() {
		ring := &m.rings[block]
		if !isFrozen[ring[0]] && !isFrozen[ring[1]] && !isFrozen[ring[2]] && !isFrozen[ring[3]] {
			free = append(free, block)
		}
	}
	return free
}

// carry returns where a turn of a ring of cells takes the tile in a cell.
func carry(cell int, ring *[4]int, turns int) int {
	if i := slices.Index(ring[:], cell); i >= 0 {
		return ring[(i+turns)%4]
	}
	return cell
}
