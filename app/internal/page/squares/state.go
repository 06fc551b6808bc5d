package squares

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/magic"
)

// finished is the step of a square that is shown without its lesson.
const finished = -1

// The layers, in the order in which links and the panel list them.
const (
	layerValue  = "value"
	layerParity = "parity"
	layerLine   = "line"
	layerPairs  = "pairs"
)

var allLayers = []string{layerValue, layerParity, layerLine, layerPairs}

// What the teacher can hide, besides cells.
const (
	theSums     = "sums"
	theConstant = "constant"
)

// A state is all that the page's link holds.
type state struct {
	recipe
	step           int64
	layers, hidden set
	yourTurn       bool
	presenting     bool
	found          string // the name of the cell last gone to, or ""
}

// A set is some names with commas between them, as a link has them.
type set string

func (s set) has(name string) bool { return strings.Contains(","+string(s)+",", ","+name+",") }

func (s set) names() []string {
	return strings.FieldsFunc(string(s), func(r rune) bool { return r == ',' || r == ' ' })
}

func (s set) with(name string, on bool) set {
	names := slices.DeleteFunc(s.names(), func(other string) bool { return other == name })
	if on {
		names = append(names, name)
	}
	return set(strings.Join(names, ","))
}

// cellName names a cell like "r2c3", counting from 1.
func cellName(c magic.Cell) string { return "r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Col+1) }

func parseCell(name string, order int) (magic.Cell, bool) {
	row, col, _ := strings.Cut(strings.TrimPrefix(name, "r"), "c")
	r, _ := strconv.Atoi(row)
	c, _ := strconv.Atoi(col)
	cell := magic.Cell{Row: r - 1, Col: c - 1}
	return cell, min(r, c) >= 1 && max(r, c) <= order && name == cellName(cell)
}

func isCellName(name string, order int) bool {
	_, ok := parseCell(name, order)
	return ok
}

func isFact(name string) bool { return name == theSums || name == theConstant }

func initial() state {
	return state{recipe: recipe{Order: 5, Method: magic.Siamese, Numbers: magic.Natural()}, step: finished}
}

// withRecipe shows another square. A lesson goes on only if just its numbers differ.
func (s state) withRecipe(r recipe) state {
	if r.Order != s.Order {
		s = s.withCellsRevealed()
	}
	if r.Order != s.Order || r.Method != s.Method || r.Symmetry != s.Symmetry {
		s.step = finished
	}
	s.recipe, s.found = r, ""
	return s.withYourTurn(s.yourTurn && r.Symmetry == magic.Identity)
}

func (s state) withCellsRevealed() state {
	s.hidden = set("").with(theSums, s.hidden.has(theSums)).with(theConstant, s.hidden.has(theConstant))
	return s
}

func (s state) withYourTurn(on bool) state {
	if s.yourTurn = on; on && s.step == finished {
		s.step = 0
	}
	return s
}

func stateOf(link *page.Link) state {
	s := initial()
	adopt := func(r recipe) {
		if link.Report(r.problem()) {
			s.recipe = r
		}
	}
	if n, problem := readOrder(page.Label("n"), link.Get("n")); link.Has("n") && link.Report(problem) {
		s.recipe = s.withOrder(n)
	}
	if r, method := s.recipe, strings.ToLower(strings.TrimSpace(link.Get("method"))); method != "" {
		r.Method = magic.Method(method)
		adopt(r)
	}
	r := s.recipe
	r.Numbers = magic.Progression{First: link.Number("start", r.Numbers.First), Step: link.Number("inc", r.Numbers.Step)}
	adopt(r)
	if link.Flag("mirror") {
		s.Symmetry = magic.Mirror
	}
	s.Symmetry = s.Symmetry.Then(magic.Symmetry(link.Whole("turn", 0, 0, 3)))
	s.Complement, s.presenting = link.Flag("complement"), link.Flag("present")
	square, _ := s.build() // only recipes that build were adopted
	s.step = link.Whole("step", finished, 0, square.Steps())
	s.layers = readSet(link, "layers", func(name string) bool { return slices.Contains(allLayers, name) })
	s.hidden = readSet(link, "hide", func(name string) bool { return isFact(name) || isCellName(name, s.Order) })
	if name := strings.ToLower(link.Get("cell")); isCellName(name, s.Order) {
		s.found = name
	} else if name != "" {
		link.Reject("cell")
	}
	return s.withYourTurn(link.Flag("quiz"))
}

func readSet(link *page.Link, parameter string, valid func(string) bool) set {
	names := set(strings.ToLower(link.Get(parameter))).names()
	count := len(names)
	if names = slices.DeleteFunc(names, func(name string) bool { return !valid(name) }); len(names) < count {
		link.Reject(parameter)
	}
	return set(strings.Join(names, ","))
}

func (s state) link() url.Values {
	values := url.Values{}
	put := func(name, value string, needed bool) {
		if needed {
			values.Set(name, value)
		}
	}
	put("n", strconv.Itoa(s.Order), s != initial())
	put("method", string(s.Method), s != initial())
	put("step", strconv.FormatInt(s.step, 10), s.step != finished)
	put("start", s.Numbers.First.String(), s.Numbers != magic.Natural())
	put("inc", s.Numbers.Step.String(), s.Numbers != magic.Natural())
	put("mirror", "1", s.Symmetry >= magic.Mirror)
	put("turn", strconv.Itoa(int(s.Symmetry%magic.Mirror)), s.Symmetry%magic.Mirror != 0)
	put("complement", "1", s.Complement)
	put("layers", string(s.layers), s.layers != "")
	put("hide", string(s.hidden), s.hidden != "")
	put("cell", s.found, s.found != "")
	put("quiz", "1", s.yourTurn)
	put("present", "1", s.presenting)
	return values
}
