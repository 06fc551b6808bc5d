package count

import "math/bits"

// A choice is some of the lines that cross every row, a bit for each. Word k has those through
// the kth number of the first row, of which no split of the rows has more than 59.
type choice [maxOrder]uint64

// A columnSearch finds the columns and the diagonals for some rows.
type columnSearch struct {
	n int
	// wordOf places the numbers of the first row. The middle number has word 0.
	wordOf [32]uint8
	// weigh says what a square counts for, by its column through the middle number.
	weigh  func(column set) int64
	weight int64
	found  int64

	rowOf   [32]set
	lines   [maxOrder][64]set
	meeting [maxOrder][64]choice // the lines that have a number in common with each

	columns [maxOrder]set
	// With so many columns chosen, apart holds the lines that meet none, and diagonals those that meet all.
	apart, diagonals [maxOrder]choice
	listed           [120]set // the diagonals of one split: there are no more ways to cross five rows and columns
}

// split counts the squares with some rows, given the lines that cross each of them once.
func (s *columnSearch) split(rows, crossing []set) {
	for _, row := range rows {
		for rest := row; rest != 0; rest &= rest - 1 {
			s.rowOf[place(rest)] = row
		}
	}
	s.index(rows[0], crossing)
	all := s.apart[0]
	for ; all[0] != 0; all[0] &= all[0] - 1 {
		i := bits.TrailingZeros64(all[0]) & 63
		s.weight = s.weigh(s.lines[0][i])
		if s.weight > 0 {
			s.addColumn(0, 1<<i)
		}
	}
}

// index gives each line its bit, and finds which lines meet.
func (s *columnSearch) index(firstRow set, crossing []set) {
	var through [32]choice // each number. A smaller order's missing ones all fall on the last.
	var counts [maxOrder]int
	for _, line := range crossing {
		word := s.wordOf[place(line&firstRow)]
		bit := uint64(1) << counts[word]
		s.lines[word][counts[word]] = line
		counts[word]++
		a, b, c, d, e := places(line)
		through[a][word] |= bit
		through[b][word] |= bit
		through[c][word] |= bit
		through[d][word] |= bit
		through[e][word] |= bit
	}
	through[31] = choice{}
	for word, count := range counts {
		s.apart[0][word] = 1<<count - 1
		for i, line := range s.lines[word][:count] {
			pa, pb, pc, pd, pe := places(line)
			a, b, c, d, e, meeting := &through[pa], &through[pb], &through[pc], &through[pd], &through[pe], &s.meeting[word][i]
			meeting[0] = a[0] | b[0] | c[0] | d[0] | e[0]
			meeting[1] = a[1] | b[1] | c[1] | d[1] | e[1]
			meeting[2] = a[2] | b[2] | c[2] | d[2] | e[2]
			meeting[3] = a[3] | b[3] | c[3] | d[3] | e[3]
			meeting[4] = a[4] | b[4] | c[4] | d[4] | e[4]
		}
	}
	s.diagonals[0] = s.apart[0]
}

// addColumn tries some lines of one word as the next column. Here and in index the words are
// written out, as a loop in wasm costs several times what they do.
func (s *columnSearch) addColumn(word int, options uint64) {
	apart, diagonals, last := &s.apart[word], &s.diagonals[word], s.n-1
	for ; options != 0; options &= options - 1 {
		i := bits.TrailingZeros64(options) & 63
		meeting := &s.meeting[word][i]
		next := apart[word+1] &^ meeting[word+1]
		if next == 0 {
			continue
		}
		s.columns[word] = s.lines[word][i]
		// The words before the last three are never looked at again.
		s.apart[word+1][last] = apart[last] &^ meeting[last]
		s.apart[word+1][last-1] = apart[last-1] &^ meeting[last-1]
		s.apart[word+1][last-2] = apart[last-2] &^ meeting[last-2]
		d := &s.diagonals[word+1]
		d[0], d[1], d[2], d[3], d[4] = diagonals[0]&meeting[0], diagonals[1]&meeting[1], diagonals[2]&meeting[2], diagonals[3]&meeting[3], diagonals[4]&meeting[4]
		if word+1 < last {
			s.addColumn(word+1, next)
		} else {
			s.finish(bits.TrailingZeros64(next) & 63)
		}
	}
}

// finish takes the one line that is left as the last column, and tries each pair of diagonals.
func (s *columnSearch) finish(i int) {
	last := s.n - 1
	s.columns[last] = s.lines[last][i]
	left, meeting := &s.diagonals[last], &s.meeting[last][i]
	left[0], left[1], left[2], left[3], left[4] = left[0]&meeting[0], left[1]&meeting[1], left[2]&meeting[2], left[3]&meeting[3], left[4]&meeting[4]
	// A bit for each word that has lines left makes this one loop, not five.
	words := oneIfAny(left[0]) | oneIfAny(left[1])<<1 | oneIfAny(left[2])<<2 | oneIfAny(left[3])<<3 | oneIfAny(left[4])<<4
	for count := 0; words != 0; count++ {
		word := bits.TrailingZeros64(words)
		options := left[word]
		line := s.lines[word][bits.TrailingZeros64(options)&63]
		left[word] = options & (options - 1)
		words ^= (1 - oneIfAny(left[word])) << (word & 7)
		for _, other := range s.listed[:count] {
			if bits.OnesCount64(line&other) == s.n&1 {
				s.found += s.weight * s.crosses(line, other)
			}
		}
		s.listed[count] = line
	}
}

// oneIfAny spares the processor a branch that it could not predict.
func oneIfAny(v uint64) uint64 { return (v | -v) >> 63 }

// crosses returns 1 if two lines that share at most a centre can be laid as the diagonals. For that,
// their other numbers must be the corners of rectangles. If one rectangle closes, so does the other.
func (s *columnSearch) crosses(a, b set) int64 {
	topLeft := lowest(a &^ b)
	topRight := b & s.rowOf[place(topLeft)]
	bottomRight := a & s.columnOf(topRight)
	bottomLeft := b & s.rowOf[place(bottomRight)]
	return int64(oneIfAny(s.columnOf(topLeft) & bottomLeft))
}

func (s *columnSearch) columnOf(number set) set {
	c := &s.columns
	return holding(c[0], number) | holding(c[1], number) | holding(c[2], number) | holding(c[3], number) | holding(c[4], number)
}

// holding returns a line if it has a number, and otherwise nothing. It needs no branch.
func holding(line, number set) set { return line & set(-int64(line&number)>>63) }

// place returns that of the lowest number in a set, or 31 if there is none.
func place(s set) int { return bits.TrailingZeros64(s|1<<31) & 31 }

func places(line set) (a, b, c, d, e int) {
	second := line & (line - 1)
	third := second & (second - 1)
	fourth := third & (third - 1)
	return place(line), place(second), place(third), place(fourth), place(fourth & (fourth - 1))
}
