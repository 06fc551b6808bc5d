package macro

import "github.com/loshu-lab/loshu/engine/twiddle/internal/group"

// An element is a word and its effect.
type element struct {
	effect      group.Perm
	first, last group.Move
	word        group.Word
}

// shortWords lists so many of the shortest words, or all that there are.
func shortWords(g *group.Game, count int) []element {
	pool := append(make([]element, 0, count), element{effect: group.Identity})
	for i := 0; i < len(pool); i++ {
		e := &pool[i]
		for _, m := range g.Turns {
			overlaps := g.Overlaps[e.last.Block()]>>m.Block()&1 != 0
			if i > 0 && (m.Block() == e.last.Block() || m.Block() < e.last.Block() && !overlaps) {
				continue // another word does the same
			}
			if len(pool) == count {
				return pool[1:]
			}
			word := append(e.word[:len(e.word):len(e.word)], m)
			pool = append(pool, element{e.effect.Then(&g.Effects[m]), word[0], m, word})
		}
	}
	return pool[1:]
}

// sample returns up to so many of the macros that change at most size cells.
func (c *collection) sample(size, count int) []element {
	pool := make([]element, 0, min(count, len(c.macros)))
	for _, i := range c.random.Shuffled(len(c.macros)) {
		if m := &c.macros[i]; int(m.size) <= size && c.kept(m) && len(pool) < count {
			e := element{group.Identity, m.First, m.Last, m.Word}
			for _, change := range m.Changes() {
				e.effect[change.Cell] = change.From
			}
			pool = append(pool, e)
		}
	}
	return pool
}

// addDifferences looks for elements that do nearly the same. Each pass draws some cells, so
// many twentieths of the board or a few more, and compares elements that agree on those.
func (c *collection) addDifferences(pool []element, twentieths int) {
	const passes, comparisons, slotBits = 5, 2, 17
	for i := range pool { // neighbours in the list are too alike to give anything new
		j := c.random.Below(i + 1)
		pool[i], pool[j] = pool[j], pool[i]
	}
	slots := make([][comparisons]int32, 1<<slotBits) // the latest elements with each key, counted from 1
	var r relative
	for pass := range passes {
		cells := c.random.Shuffled(c.game.Cells())
		cells = cells[:len(cells)*(twentieths+pass%4)/20]
		clear(slots)
		for i := 0; i < len(pool) && c.meter.Spend(15+len(cells)); i++ {
			var key uint64
			for _, cell := range cells {
				key ^= c.keys[cell][pool[i].effect[cell]]
			}
			slot := &slots[key>>(64-slotBits)]
			for _, other := range slot {
				if other != 0 {
					c.offerDifference(&pool[other-1], &pool[i], &r)
				}
			}
			*slot = [comparisons]int32{int32(i + 1), slot[0]}
		}
	}
}

// offerDifference offers the macro that undoes a and does b.
func (c *collection) offerDifference(a, b *element, r *relative) {
	if a.first == b.first || a.last == b.last { // it is a relative of a shorter one
		return
	}
	c.meter.Spend(10)
	size := 0
	for cell := range a.effect {
		if a.effect[cell] != b.effect[cell] {
			size++
		}
	}
	if c.wants(size, len(a.word)+len(b.word)-1) {
		c.meter.Spend(30)
		undo := a.effect.Inverse()
		effect := undo.Then(&b.effect)
		r.changes, r.word = group.AppendChanges(r.changes[:0], &effect), r.word[:0].AppendInverse(a.word).Append(b.word...)
		c.offer(r.changes, r.word)
	}
}
