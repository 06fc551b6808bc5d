package puzzle

import (
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/twiddle"
)

// A note is what one search, or the player, found out about a puzzle.
type note struct {
	task
	rotation.Result
	final bool // whether searching again would find nothing more
}

// notes remember recent answers. A solution also answers for each board on its
// way, so following hints always leads to the goal, even where none is proven best.
type notes []note

const notesKept = 32

// with returns the notes with one more, which takes in all that the others say of its puzzle.
func (all notes) with(n note) notes {
	kept := notes{append(notes{n}, all...).about(n.task)}
	for _, old := range all {
		if old.task != n.task && len(kept) < notesKept {
			kept = append(kept, old)
		}
	}
	return kept
}

// about returns the shortest solution and the highest bound that the notes give for p.
func (all notes) about(p task) note {
	best := note{task: p}
	for _, n := range all {
		if n.variant() != p.variant() || n.Goal != p.Goal || n.Rule != p.Rule {
			continue
		}
		r := n.from(p.From)
		if shorter(r, best.Result) {
			best.Found, best.Moves = true, r.Moves
		}
		best.AtLeast = max(best.AtLeast, r.AtLeast)
		best.final = best.final || n.final && n.task == p
	}
	return best
}

// from returns what the note says of a board, which is nothing if it is off the way.
func (n note) from(b twiddle.Board) rotation.Result {
	at := n.From
	for i, m := range n.Moves {
		if at == b {
			return rotation.Result{Found: true, Moves: n.Moves[i:], AtLeast: n.AtLeast - i}
		}
		// A player makes A2 or A' by plain clicks, and so passes boards between the steps.
		for turns := 1; n.Rule == rotation.Any && turns < 4; turns++ {
			if part := (rotation.Move{Block: m.Block, Turns: turns}); part != m && at.Turn(part) == b {
				rest := rotation.Merge(append([]rotation.Move{part.Inverse()}, n.Moves[i:]...))
				return rotation.Result{Found: true, Moves: rest, AtLeast: n.AtLeast - i - 1}
			}
		}
		at = at.Turn(m)
	}
	if at != b {
		return rotation.Result{}
	}
	return rotation.Result{Found: n.Found, AtLeast: n.AtLeast - len(n.Moves)}
}

// shorter reports whether a has a solution that beats any in b.
func shorter(a, b rotation.Result) bool {
	return a.Found && (!b.Found || len(a.Moves) < len(b.Moves))
}
