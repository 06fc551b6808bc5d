package coach

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/rotation"
)

// A method is the order in which cells are filled on the way to a target.
type method struct {
	target rotation.Board
	size   rotation.Size
	rule   rotation.Rule
	rings  [][4]int // the cells of each block, clockwise
	units  []unit   // all but the last block
}

// A unit is one cell, or a pair that is filled together. A clockwise turn of a pair's block
// takes its first tile home from the second's home, and the second home from the cell behind.
type unit struct {
	cells         []int
	block, behind int
}

func newMethod(target rotation.Board, rule rotation.Rule) *method {
	m := &method{target: target, size: target.Size(), rule: rule}
	for block := range m.size.Blocks() {
		m.rings = append(m.rings, m.size.Block(block))
	}
	rows, cols := m.size.Rows, m.size.Cols
	for row := range rows - 2 {
		for col := range cols - 2 {
			m.units = append(m.units, unit{cells: []int{row*cols + col}})
		}
		block := (row+1)*(cols-1) - 1
		corner := m.rings[block]
		m.units = append(m.units, unit{[]int{corner[1], corner[0]}, block, corner[3]})
	}
	for col := range cols - 2 {
		block := (rows-2)*(cols-1) + col
		corner := m.rings[block]
		m.units = append(m.units, unit{[]int{corner[0], corner[3]}, block, corner[2]})
	}
	return m
}

// stage returns the steps that fill the first unit that needs it, or else those of the end game.
func (m *method) stage(board rotation.Board) []Step {
	d := &draft{board: board}
	for _, u := range m.units {
		tiles := tilesIn(m.target, u.cells)
		switch {
		case slices.Equal(tilesIn(board, u.cells), tiles):
			d.finished = append(d.finished, u.cells...)
			continue
		case len(tiles) == 1:
			moves, _ := m.route(board, tiles, u.cells, d.finished) // two free rows always leave a way
			d.add(Step{Kind: Home, Tiles: tiles, Moves: moves})
		default:
			m.pair(d, u, tiles)
		}
		return d.steps
	}
	m.endGame(d)
	return d.steps
}

// pair brings two tiles home together. They can be lined up wherever two blocks are free, since
// those can put any three tiles anywhere.
func (m *method) pair(d *draft, u unit, tiles []int) {
	turn, linedUp := turnInto(d.board, u.block, tiles, u.cells)
	if !linedUp {
		parking := u.cells[1]
		moves, _ := m.route(d.board, tiles[:1], []int{parking}, d.finished)
		d.add(Step{Kind: Park, Tiles: tiles, Moves: moves})

		kind := Join
		moves, free := m.route(d.board, tiles[1:], []int{u.behind}, append(slices.Clone(d.finished), parking))
		if !free {
			kind = Untrap
			moves, _ = m.route(d.board, tiles, []int{parking, u.behind}, d.finished)
		}
		d.add(Step{Kind: kind, Tiles: tiles, Moves: moves})
		turn = rotation.Move{Block: u.block, Turns: 1}
	}
	d.add(Step{Kind: TurnIn, Tiles: tiles, Moves: []rotation.Move{turn}})
}

// turnInto returns the turn of a block, perhaps of 0 quarters, that brings tiles into cells, if any does.
func turnInto(board rotation.Board, block int, tiles, cells []int) (rotation.Move, bool) {
	for turns := range 4 {
		move := rotation.Move{Block: block, Turns: turns}
		if slices.Equal(tilesIn(board.Turn(move), cells), tiles) {
			return move, true
		}
	}
	return rotation.Move{}, false
}

func tilesIn(board rotation.Board, cells []int) []int {
	tiles := make([]int, len(cells))
	for i, cell := range cells {
		tiles[i] = board.At(cell)
	}
	return tiles
}

// A draft is the steps of a stage so far, and the board that they leave.
type draft struct {
	board    rotation.Board
	finished []int
	steps    []Step
}

// add fills in a step's cells and plays it, unless it has nothing to do.
func (d *draft) add(step Step) {
	step.Moves = rotation.Merge(step.Moves)
	if len(step.Moves) == 0 {
		return
	}
	d.board = d.board.Turn(step.Moves...)
	step.Cells = cellsOf(d.board, step.Tiles)
	if step.Kind == Park {
		step.Cells = step.Cells[:1]
	}
	step.Finished = slices.Clone(d.finished)
	slices.Sort(step.Finished)
	d.steps = append(d.steps, step)
}

func cellsOf(board rotation.Board, tiles []int) []int {
	all, cells := board.Tiles(), make([]int, len(tiles))
	for i, tile := range tiles {
		cells[i] = slices.Index(all, tile)
	}
	return cells
}
