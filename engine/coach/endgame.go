package coach

import (
	"slices"

	"github.com/loshu-lab/loshu/engine/rotation"
)

// endGame sorts the last block. Its four tiles lie round it in the right order, or with two
// neighbours swapped, or backwards, which is to say with a diagonal swapped.
func (m *method) endGame(d *draft) {
	block := m.size.Blocks() - 1
	ring := m.rings[block]
	tiles := tilesIn(m.target, ring[:])
	for {
		if turn, inOrder := turnInto(d.board, block, tiles, ring[:]); inOrder {
			d.add(Step{Kind: TurnIn, Tiles: tiles, Moves: []rotation.Move{turn}})
			return
		}
		trick, aim := m.chooseTrick(d.board, block, tiles)
		aimed, moves := d.board.Turn(aim), trick.moves(m.size)
		swapped := aimed.Turn(moves...)
		two := tilesIn(aimed, slices.DeleteFunc(slices.Clone(ring[:]), func(cell int) bool { return aimed.At(cell) == swapped.At(cell) }))
		d.add(Step{Kind: Aim, Tiles: two, Moves: []rotation.Move{aim}, Trick: trick})
		d.add(Step{Kind: Swap, Tiles: two, Moves: moves, Trick: trick})
	}
}

// chooseTrick returns a trick that puts the last block's tiles in order, and the turn to make first.
func (m *method) chooseTrick(board rotation.Board, block int, tiles []int) (Trick, rotation.Move) {
	ring := m.rings[block]
	for _, trick := range Tricks(m.size) {
		for turns := range 4 {
			aim := rotation.Move{Block: block, Turns: turns}
			if _, inOrder := turnInto(board.Turn(aim).Turn(trick.moves(m.size)...), block, tiles, ring[:]); inOrder {
				return trick, aim
			}
		}
	}
	// The tiles lie backwards on a narrow board. Swapping any neighbours leaves two more to swap.
	return Narrow, rotation.Move{Block: block}
}
