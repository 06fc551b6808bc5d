package complete

import (
	"maps"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// deduce fills in the cells that the lines decide, and the sum if they decide that.
func (t *task) deduce(s *system) (forced []magic.Cell, obstacle *Obstacle) {
	lacks := t.lacks(t.sum)
	for _, check := range s.checks {
		if len(t.combine(check, lacks)) > 0 {
			return nil, t.clash(check)
		}
	}
	for _, e := range s.deciding() {
		cell, value := s.unknowns[e.pivot], t.share(t.combine(e, lacks), e.factors[e.pivot])
		if cell == theSum {
			t.sum = value
			continue
		}
		if t.isRoot(value) {
			return nil, &Obstacle{Cause: Root, Cell: t.at(cell)}
		}
		v := t.checked(t.number(value))
		if !t.take(v) {
			return nil, t.needed(cell, v, forced)
		}
		t.write(cell, v)
		forced = append(forced, t.at(cell))
	}
	return forced, nil
}

// needed words a forced number that is not to be had, perhaps as another cell was forced to take it.
func (t *task) needed(cell int, v grid.Number, forced []magic.Cell) *Obstacle {
	for _, other := range forced {
		if t.values[other.Row*t.n+other.Col] == v {
			return &Obstacle{Cause: NeededTwice, Cell: t.at(cell), Other: other, Value: v}
		}
	}
	return &Obstacle{Cause: Needed, Cell: t.at(cell), Value: v}
}

// lacks returns what each line's numbers fall short of a sum by. An unknown sum counts as nothing.
func (t *task) lacks(sum amount) []amount {
	lacks := make([]amount, len(t.lines))
	for line := range lacks {
		lacks[line] = amount{}
		t.add(lacks[line], sum, grid.Int(1))
		t.add(lacks[line], t.filled(t.board, line), grid.Int(-1))
	}
	return lacks
}

// combine returns what an equation's unknowns add up to.
func (t *task) combine(e equation, lacks []amount) amount {
	total := amount{}
	for _, line := range e.lines() {
		t.add(total, lacks[line], grid.Int(e.weights[line]))
	}
	return total
}

// clash words a check that failed. The commonest, with a 3×3's centre, has a shorter reason.
func (t *task) clash(check equation) *Obstacle {
	obstacle := &Obstacle{Cause: Clash, Lines: t.named(check.lines()...)}
	if t.n != 3 || t.isBlank[centre] || len(obstacle.Lines) <= 2 {
		return obstacle
	}
	for line, cells := range t.lines {
		if t.sum == nil && t.countBlanks(cells) == 0 {
			t.sum = t.filled(t.board, line)
		}
	}
	if t.sum != nil && !maps.Equal(t.share(t.sum, 3), t.amount(t.values[centre])) {
		return &Obstacle{Cause: WrongCentre, Cell: t.at(centre), Value: t.values[centre]}
	}
	return obstacle
}

// centre is the middle cell of a 3×3.
const centre = 4
