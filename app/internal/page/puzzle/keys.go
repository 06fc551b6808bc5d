package puzzle

import (
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/rotation"
)

// lettersPreference turns the letter keys off, for people who dictate or whose hands shake.
const lettersPreference = "puzzle-letters"

// tabStop selects the pivot under the cursor.
const tabStop = ".pivot[tabindex='0']"

func (s *screen) Key(e ui.Event) bool {
	key := strings.ToLower(e.Key())
	pivot, onPivot := e.Within(".pivot")
	switch {
	case s.setup.swapping != noBoard:
		if key != "escape" {
			return false
		}
		s.stopSwapping()
	case e.Command() && (key == "y" || key == "z" && e.Shift()):
		s.redo()
	case e.Command() && key == "z":
		s.undo()
	case e.Command():
		return false
	case s.letters && len(key) == 1 && key >= "a" && int(key[0]-'a') < s.size().Blocks():
		if !e.Get("repeat").Truthy() {
			s.turn(int(key[0]-'a'), e.Shift())
		}
		if onPivot {
			s.focus = tabStop
		}
	case strings.HasPrefix(key, "arrow") && (onPivot || !s.playable()):
		if onPivot {
			block, _ := strconv.Atoi(pivot.Get("dataset").Get("block").String())
			s.cursor = neighbour(block, s.size().Rows-1, s.size().Cols-1, key)
		}
		s.focus = tabStop
	default:
		return s.playable() && s.player.Key(e)
	}
	return true
}

// neighbour returns the place in a grid that an arrow key leads to, stopping at the edges.
func neighbour(index, rows, cols int, key string) int {
	row, col := index/cols, index%cols
	switch key {
	case "arrowleft":
		col = max(col-1, 0)
	case "arrowright":
		col = min(col+1, cols-1)
	case "arrowup":
		row = max(row-1, 0)
	case "arrowdown":
		row = min(row+1, rows-1)
	}
	return row*cols + col
}

func (s *screen) helpFold() *ui.Node {
	return widget.Fold(msg.T("puzzle.help"),
		ui.With("p.note", msg.T("puzzle.help.pointer")),
		ui.When(s.Rule == rotation.Clockwise, ui.With("p.note", msg.T("puzzle.only-clockwise"))),
		ui.With("p.note", msg.T("puzzle.help.notation")),
		ui.With("p.note", msg.T("puzzle.help.keys")),
		widget.Switch(msg.T("puzzle.help.letters"), s.letters, func(on bool) {
			s.letters = on
			browser.Remember(lettersPreference, strconv.FormatBool(on))
		}).Hook("letters"),
	)
}
