package complete

import (
	"context"
	"maps"
	"slices"

	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/internal/prime"
)

// A task is a problem as far as it has been solved.
type task struct {
	ctx context.Context
	board
	arithmetic
	numbers Numbers
	// list rises and has the givens in it. It is nil for [Any] numbers and [Primes].
	list []grid.Number
	used map[grid.Number]int
	sum  amount // nil while it is not known
}

// newTask takes the givens from the numbers, and works out the sum if those fix it. A problem
// that is refused leaves its error in the task.
func newTask(ctx context.Context, p Problem) (*task, *Obstacle) {
	n := p.Givens.Order()
	if n < 1 || n > MaxOrder {
		return &task{arithmetic: arithmetic{err: ErrOrder}}, nil
	}
	if p.Numbers == "" {
		p.Numbers = p.Likely()
	}
	t := &task{ctx: ctx, board: boardOf(p.Givens), numbers: p.Numbers, used: map[grid.Number]int{}}
	// The product of a line of one cell is its sum.
	t.product, t.factored = p.Product && n > 1, map[grid.Number]amount{}
	t.list = t.wholeList(p.List)
	if p.Sum != nil {
		t.sum = t.amount(*p.Sum)
	}
	for _, v := range slices.Concat(t.written(), t.list) {
		t.amount(v) // which fails on a number that cannot be used
	}
	if t.product && t.numbers == Primes {
		return t, &Obstacle{Cause: PrimeProduct}
	}
	for cell, v := range t.values {
		if !t.isBlank[cell] && !t.take(v) {
			return t, t.notOffered(cell)
		}
	}
	return t, t.shareTotal()
}

func (t *task) wholeList(given []grid.Number) (list []grid.Number) {
	switch {
	case t.numbers == Normal:
		for i := range t.values {
			list = append(list, grid.Int(int64(i+1)))
		}
	case t.numbers != Listed:
	case len(given) == len(t.blanks()):
		list = append(t.written(), given...)
	case len(given) < len(t.values):
		list = append(t.written(), without(given, t.written())...)
		if len(list) != len(t.values) {
			t.fail(ErrListLength)
		}
	case len(given) > MaxNumbers:
		t.fail(ErrListLength)
	default:
		list = slices.Clone(given)
	}
	slices.SortFunc(list, grid.Number.Cmp)
	return list
}

// offered returns how often a number may stand in the square.
func (t *task) offered(v grid.Number) (times int) {
	switch {
	case t.numbers == Any:
		return len(t.values)
	case t.numbers == Primes && v.Den() == 1 && prime.Is(v.Num()):
		return 1
	}
	first, _ := slices.BinarySearchFunc(t.list, v, grid.Number.Cmp)
	for first+times < len(t.list) && t.list[first+times] == v {
		times++
	}
	return times
}

// take uses up a number, and reports whether there was one left.
func (t *task) take(v grid.Number) bool {
	t.used[v]++
	return t.used[v] <= t.offered(v)
}

// unused returns some numbers, less those that are on the board.
func (t *task) unused(numbers []grid.Number) []grid.Number { return without(numbers, t.written()) }

// without crosses off each of some numbers once.
func without(numbers, crossed []grid.Number) (rest []grid.Number) {
	times := map[grid.Number]int{}
	for _, v := range crossed {
		times[v]++
	}
	for _, v := range numbers {
		times[v]--
		if times[v] < 0 {
			rest = append(rest, v)
		}
	}
	return rest
}

// shareTotal finds the sum from a list with nothing to spare: the rows share its total.
func (t *task) shareTotal() *Obstacle {
	if len(t.list) != len(t.values) {
		return nil
	}
	sum := t.share(t.total(t.list), int64(t.n))
	den, _ := grid.CommonDen(t.list...)
	if t.isRoot(sum) || den%sum[itself].Den() != 0 {
		return &Obstacle{Cause: Unshared}
	}
	given := t.sum
	t.sum = sum
	if given != nil && !maps.Equal(given, sum) {
		return &Obstacle{Cause: OtherSum}
	}
	return nil
}

// filled returns what the cells of a line that are not blank add up to.
func (t *task) filled(b board, line int) amount {
	total := amount{}
	for _, cell := range b.lines[line] {
		if !b.isBlank[cell] {
			t.add(total, t.amount(b.values[cell]), grid.Int(1))
		}
	}
	return total
}
