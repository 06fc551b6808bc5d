package beam

import (
	"math/bits"

	"github.com/loshu-lab/loshu/engine/twiddle/internal/group"
)

// tryMoves tries each turn of some blocks at the draft's place.
func (s *search) tryMoves(blocks uint32) {
	g, steps := s.game, 0
	for i, m := range g.Turns {
		if blocks>>(m>>2)&1 != 0 {
			steps += 3 + len(g.Changes[m])/3
			s.try(g.Changes[m], g.Turns[i:i+1], s.costWith(m, m, g.Costs[m&3]))
		}
	}
	s.meter.Spend(steps)
}

// tryMacros tries macros at the draft's place, if they touch some cells. A macro must bring a
// tile home, and another into the cell that this one leaves, and may disturb only one that is right.
func (s *search) tryMacros(cells uint64) {
	var wanted [group.MaxCells]choice
	s.findWanted(&wanted)
	steps, right := 10, (1<<group.MaxCells-1)&^s.wrong
	for rest := s.wrong; rest != 0; rest &= rest - 1 {
		cell := uint8(bits.TrailingZeros64(rest))
		for _, from := range wanted[cell].list() {
			for _, fromFrom := range wanted[from>>2].list() {
				entries := s.library.Doing(cell, from, fromFrom)
				steps += 6 + len(entries)/4
				for _, e := range entries {
					if broken := uint64(e) & right; broken&(broken-1) == 0 && uint64(e)&cells != 0 {
						m := &s.library.Macros[e.Index()]
						steps += 12
						s.try(m.Changes(), m.Word, s.costWith(m.First, m.Last, int(m.Cost)))
					}
				}
			}
		}
	}
	s.meter.Spend(steps)
}

// A choice lists some cells, each with a twist. No more tiles are alike than a row has.
type choice struct {
	from  [7]group.Tile
	count uint8
}

func (c *choice) list() []group.Tile { return c.from[:c.count] }

// findWanted lists, for each wrong cell, the wrong cells whose tiles would end at home if they were there instead.
func (s *search) findWanted(wanted *[group.MaxCells]choice) {
	var bearing [group.MaxCells]choice // by label
	for rest := s.wrong; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		c := &bearing[s.cells[cell].tile.label()]
		c.from[c.count] = group.Tile(cell << 2)
		c.count++
	}
	for rest := s.wrong; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		fate, c := s.cells[cell].fate, &wanted[cell]
		*c = bearing[s.judge.goal[fate.cell()]>>2]
		for i, from := range c.list() {
			c.from[i] |= group.Tile(-(fate + s.cells[from>>2].tile) & 3)
		}
	}
}

// costWith returns the cost of the draft with a word at its place, given the word's outer moves and cost.
func (s *search) costWith(first, last group.Move, cost int) int {
	if s.at > 0 {
		cost -= int(s.savings[s.word[s.at-1]%group.Moves][first%group.Moves])
	}
	if s.at < len(s.word) {
		cost -= int(s.savings[last%group.Moves][s.word[s.at]%group.Moves])
	}
	return s.cost + cost
}

// try judges the draft with a word at its place, and lists it if it is good enough.
func (s *search) try(changes []group.Change, word group.Word, cost int) {
	if cost >= s.limit {
		return
	}
	score, penalties := s.score, &s.judge.penalties
	for _, c := range changes {
		score += int(penalties[s.spotAfter(c)]) - int(s.cells[c.Cell&63].penalty)
	}
	level := max(cost, s.level+1) // one that has grown no dearer must still wait its turn
	if score < s.lists.bar(level) {
		s.list(changes, level, candidate{s.word, word, int32(s.at), int32(score)})
	}
}

// list keeps a candidate as the best solution, or else completes its score and offers it to a shortlist.
func (s *search) list(changes []group.Change, level int, c candidate) {
	s.meter.Spend(40)
	if c.score == 0 {
		solution := s.spell(c)
		if cost := s.game.Costs.Of(solution); cost < s.limit {
			s.best, s.limit = solution, cost
		}
		return
	}
	end := s.end
	for _, change := range changes {
		spot := s.spotAfter(change)
		end[spot.cell()] = spot.tile()
	}
	if s.lists.isNew(s.keys.Of(&end), level) {
		s.meter.Spend(40)
		c.score += int32(s.judge.whole(&end))
		s.lists.offer(level, c)
	}
}
