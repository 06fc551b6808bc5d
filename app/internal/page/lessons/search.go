package lessons

import (
	"slices"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/worker"
	"github.com/loshu-lab/loshu/engine/rotation"
)

var boardSize = rotation.Size{Rows: 3, Cols: 3}

// The classic challenge.
var (
	start     = rotation.Sorted(boardSize)
	target, _ = rotation.NewBoard(boardSize, []int{5, 4, 1, 6, 2, 3, 7, 8, 9}) // the tiles are valid
)

// A route is the moves from a board.
type route []rotation.Move

// A search is what plain searches of the classic challenge meet on their way. The solver is
// quicker, but keeps none of this.
type search struct {
	// Census counts the boards in each ring: those that are so many moves from the start.
	Census []int
	// Rings holds a route to each board of the rings, as far as the target's, in the order met.
	Rings [][]route
	// Routes holds, by name: the shortest; the first and the again of a board that is met twice;
	// the first dive of a search that goes deep first, and the way that it finds, deep.
	Routes map[string]route
}

var searchJob = worker.Define("lessons.search", func(t *worker.Task, _ bool) (*search, error) {
	atlas, err := rotation.NewAtlas(t, rotation.To(start), rotation.Any)
	if err != nil {
		return nil, err
	}
	s := &search{Census: atlas.Census(), Rings: [][]route{{nil}}, Routes: map[string]route{}}
	s.spread()
	s.dive(start, nil)
	return s, nil
})

// onward returns the moves worth trying after a route. Turning its last block again is no new move.
func (r route) onward() (moves []rotation.Move) {
	for i := range 3 * boardSize.Blocks() {
		if len(r) == 0 || r[len(r)-1].Block != i/3 {
			moves = append(moves, rotation.Move{Block: i / 3, Turns: i%3 + 1})
		}
	}
	return moves
}

func (r route) then(m rotation.Move) route { return append(slices.Clip(r), m) }

// spread searches breadth first, and finishes the ring in which it finds the target.
func (s *search) spread() {
	met := map[rotation.Board]route{start: nil}
	for met[target] == nil {
		var ring []route
		for _, inner := range s.Rings[len(s.Rings)-1] {
			for _, move := range inner.onward() {
				next := inner.then(move)
				board := start.Turn(next...)
				if first, again := met[board]; !again {
					met[board], ring = next, append(ring, next)
				} else if s.Routes["again"] == nil {
					s.Routes["first"], s.Routes["again"] = first, next
				}
			}
		}
		s.Rings = append(s.Rings, ring)
	}
	s.Routes["shortest"] = met[target]
}

// diveDepth is where the search that goes deep first backs up.
const diveDepth = 6

// dive searches depth first, and reports whether it has found the target.
func (s *search) dive(board rotation.Board, sofar route) bool {
	switch {
	case board == target:
		s.Routes["deep"] = sofar
		return true
	case len(sofar) < diveDepth:
		moves := sofar.onward()
		slices.Reverse(moves) // from A onwards it would hit on the shortest way at once, by luck
		return slices.ContainsFunc(moves, func(m rotation.Move) bool { return s.dive(board.Turn(m), sofar.then(m)) })
	case s.Routes["dive"] == nil:
		s.Routes["dive"] = sofar
	}
	return false
}

// fact knows ring3 (its boards), within3 (those up to it), rings (the last) and the length of each route.
func (s *search) fact(name string) (count int, known bool) {
	switch number := numbersIn(name); {
	case name == "rings":
		return len(s.Census) - 1, true
	case strings.HasPrefix(name, "ring"):
		return s.Census[number[0]], true
	case strings.HasPrefix(name, "within"):
		for _, boards := range s.Census[:number[0]+1] {
			count += boards
		}
		return count, true
	}
	r, known := s.Routes[name]
	return len(r), known
}

func (s *slide) needsSearch() bool { return s.has("boards", "route", "rings", "chart") }

func (l *lesson) needsSearch() bool { return slices.ContainsFunc(l.slides, (*slide).needsSearch) }
