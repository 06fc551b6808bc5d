package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// programs names the lines of each program, whose words are the messages "code.PROGRAM.LINE".
// Each dot before a name indents its line.
var programs = map[string]string{
	"odd":         "start loop .aim .top .side .taken .write",
	"doubly-even": "rows .count mark loop .complement",
	"singly-even": "sizes small quarters .copy left right loop .swap",
	"check":       "target loop .add .compare repeats magic",
}

// eventLines names the lines that act in each kind of step. The last is the one that sets it apart.
var eventLines = map[magic.Event]string{
	magic.EventStart:        "start",
	magic.EventMove:         "write aim",
	magic.EventWrapTop:      "aim write top",
	magic.EventWrapSide:     "aim write side",
	magic.EventBlocked:      "aim write taken",
	magic.EventBlockedWraps: "aim top side write taken",
	magic.EventCount:        "count",
	magic.EventMark:         "mark",
	magic.EventComplement:   "complement",
	magic.EventCopy:         "copy",
	magic.EventMarkLeft:     "left",
	magic.EventMarkRight:    "right",
	magic.EventSwap:         "swap",
}

// A Listing is a short program, stopped at one of its lines.
type Listing struct {
	Lines     []ListedLine
	Variables []Variable
}

// A ListedLine is one line of a [Listing].
type ListedLine struct {
	Text  string
	Depth int
	// Acted is whether the line had an effect in this step; Current marks the one that is spoken of.
	Acted, Current bool
}

// A Variable is a name in a [Listing], and what it now holds.
type Variable struct{ Name, Value string }

// newListing takes the words of a line from a variant's own message, if it has one.
func newListing(program, variant string, acted ...string) (l Listing) {
	for _, line := range strings.Fields(programs[program]) {
		name := strings.TrimLeft(line, ".")
		key := "code." + program + "." + name
		if msg.Has(key + "." + variant) {
			key += "." + variant
		}
		at := slices.Index(acted, name)
		l.Lines = append(l.Lines, ListedLine{msg.T(key), len(line) - len(name), at >= 0, at >= 0 && at == len(acted)-1})
	}
	return l
}

func (l *Listing) set(name, value string) { l.Variables = append(l.Variables, Variable{name, value}) }

// HasProgram reports whether [Building] can list a method.
func HasProgram(m magic.Method) bool {
	return slices.Contains([]magic.Method{magic.Siamese, magic.SiameseLeft, magic.Diagonals, magic.Quadrants, magic.Strachey}, m)
}

// Building lists the program that builds s, at one of its frames. Say words the number of a rank.
func Building(s magic.Square, f magic.Frame, say func(rank int64) string) Listing {
	n, class, acted := s.Order(), magic.ClassOf(s.Order()), strings.Fields(eventLines[f.Event])
	if f.Part != 0 {
		acted = []string{"small"}
	}
	l := newListing(string(class), string(s.Method()), acted...)
	l.set("n", strconv.Itoa(n))
	if class == magic.SinglyEven {
		l.set("h", strconv.Itoa(n/2))
		l.set("m", strconv.Itoa(n/4))
	}
	if f.Value != 0 {
		l.set("v", say(f.Value))
		l.set(msg.T("code.row"), strconv.Itoa(f.Cell.Row+1))
		l.set(msg.T("code.column"), strconv.Itoa(f.Cell.Col+1))
	}
	return l
}

// Checking lists the program that checks a full square, after so many of its lines have been added up.
// It stops at a wrong line, and one past the last line it answers.
func Checking(s grid.Square, added int) Listing {
	d, lines := Diagnose(s), magic.Lines(s.Order())
	target := d.Sums.Of(lines[0])
	wrong := slices.IndexFunc(lines, func(l magic.Line) bool { return d.Sums.Of(l) != target })
	var acted []string
	switch {
	case added == 0:
		acted = []string{"target"}
	case wrong >= 0 && added > wrong:
		added, acted = wrong+1, []string{"add", "compare"}
	case added <= len(lines):
		acted = []string{"add"}
	case d.Repeated.Count > 0:
		acted = []string{"repeats"}
	default:
		acted = []string{"magic"}
	}
	l := newListing("check", "", acted...)
	l.set(msg.T("code.target"), msg.Number(target.String()))
	if added > 0 && added <= len(lines) {
		l.set("s", msg.Number(d.Sums.Of(lines[added-1]).String()))
	}
	return l
}
