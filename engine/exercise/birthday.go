package exercise

import "errors"

// Why no birthday square can be made.
var (
	ErrTopRow     = errors.New("the top row must hold numbers from 0 to 99")
	ErrNoBirthday = errors.New("no such square exists")
)

// Birthday returns, row by row, a 4×4 magic square with the given top row, such
// as a day, a month and the two halves of a year. Its other twelve cells are
// positive, and differ from each other and from the top row. The search is
// complete: [ErrNoBirthday] means that there is no such square.
//
// It prefers Ramanujan's own pattern, and then a square whose four quarters
// also have the magic sum, as his do.
func Birthday(top [4]int) ([16]int, error) { return birthday(top, 0) }

// NearestBirthday is like [Birthday], but where that finds no square, as few of the other twelve cells
// as can be repeat a number. There is always such a square: a 0 in the top row may be repeated too.
func NearestBirthday(top [4]int) (square [16]int, repeats int, err error) {
	for ; ; repeats++ {
		square, err = birthday(top, repeats)
		if !errors.Is(err, ErrNoBirthday) {
			return square, repeats, err
		}
	}
}

func birthday(top [4]int, repeats int) ([16]int, error) {
	s := birthdaySearch{repeatsLeft: repeats}
	for i, v := range top {
		if v < 0 || v > 99 {
			return [16]int{}, ErrTopRow
		}
		s.cells[i] = v
		s.uses[v]++
		s.sum += v
	}
	a, b, c, d := top[0], top[1], top[2], top[3]
	ramanujan := []int{d + 1, c - 1, b - 3, a + 3, b - 2, a + 2, d + 2, c - 2, c + 1, d - 1, a + 1, b - 1}
	if trial := s; trial.placeAll(ramanujan) {
		return trial.cells, nil
	}
	for _, s.magicQuarters = range []bool{true, false} {
		if s.fill(0) {
			return s.cells, nil
		}
	}
	return [16]int{}, ErrNoBirthday
}

type birthdaySearch struct {
	cells         [16]int
	uses          [4*99 + 1]int8 // of each number
	repeatsLeft   int
	sum           int
	magicQuarters bool
}

// birthdayPlan fills the cells in an order that leaves only four to choose. Each
// other cell is what three known ones lack of the sum. Those four cells are a
// line, or else the corners, or the middles of the top and bottom rows, which
// have the magic sum in every magic square of order 4.
var birthdayPlan = [12]struct {
	cell int
	with []int
}{
	{12, nil}, {15, []int{0, 3, 12}},
	{13, nil}, {14, []int{1, 2, 13}},
	{5, nil}, {10, []int{0, 5, 15}}, {9, []int{1, 5, 13}}, {6, []int{3, 9, 12}},
	{4, nil}, {7, []int{4, 5, 6}}, {8, []int{0, 4, 12}}, {11, []int{8, 9, 10}},
}

// fill carries out the plan from the given stage on.
func (s *birthdaySearch) fill(stage int) bool {
	if stage == len(birthdayPlan) {
		return true
	}
	cell, with := birthdayPlan[stage].cell, birthdayPlan[stage].with
	if cell == 4 && s.magicQuarters {
		with = []int{0, 1, 5}
	}
	try := func(v int) bool {
		if !s.place(cell, v) {
			return false
		}
		if s.fill(stage + 1) {
			return true
		}
		s.takeBack(v)
		return false
	}
	if with != nil {
		return try(s.sum - s.cells[with[0]] - s.cells[with[1]] - s.cells[with[2]])
	}
	// Working outwards from the average keeps the numbers of a like size.
	for away := range s.sum + 1 {
		if try(s.sum/4-away) || try(s.sum/4+away+1) {
			return true
		}
	}
	return false
}

func (s *birthdaySearch) place(cell, v int) bool {
	switch {
	case v < 0 || v > s.sum:
		return false
	case s.uses[v] > 0 && s.repeatsLeft > 0:
		s.repeatsLeft--
	case s.uses[v] > 0 || v == 0:
		return false
	}
	s.cells[cell] = v
	s.uses[v]++
	return true
}

func (s *birthdaySearch) takeBack(v int) {
	s.uses[v]--
	if s.uses[v] > 0 {
		s.repeatsLeft++
	}
}

func (s *birthdaySearch) placeAll(lowerRows []int) bool {
	for i, v := range lowerRows {
		if !s.place(4+i, v) {
			return false
		}
	}
	return true
}
