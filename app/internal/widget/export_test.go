package widget

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

func exportOf(t *testing.T, text string) Export {
	entries, err := grid.ReadAll(t.Context(), text, nil)
	if err != nil || entries[0].Readings[0].Err != nil {
		t.Fatal(entries, err)
	}
	return ExportOf("square", entries[0].Readings[0].Square, nil)
}

func TestCopiesKeepHiddenCellsHidden(t *testing.T) {
	x := exportOf(t, "1 77\n3 4")
	x.Hidden = map[magic.Cell]bool{{Col: 1}: true}
	for _, format := range []grid.Format{grid.TSV, grid.Markdown, grid.LaTeX, grid.JSON} {
		if text, html := x.clipboardText(format); strings.Contains(text+html, "77") || !strings.Contains(text, "4") {
			t.Errorf("format %d gives %q and %q", format, text, html)
		}
	}
}

func TestATableFollowsTheDecimalMark(t *testing.T) {
	defer msg.Use(msg.Default)
	defer chooseSeparator("comma")
	for _, c := range [][3]string{{"en", "comma", "1.125"}, {"es", "comma", "1,125"}, {"en", "semicolon", "1,125"}} {
		msg.Use(c[0])
		chooseSeparator(c[1])
		if text, html := exportOf(t, "1.125 0.5\n3 4").clipboardText(grid.TSV); !strings.HasPrefix(text, c[2]+"\t") || !strings.Contains(html, ">"+c[2]+"<") {
			t.Errorf("%v: %q and %q", c, text, html)
		}
	}
}

func TestAWarningOffersAFileThatSurvives(t *testing.T) {
	defer msg.Use(msg.Default)
	for _, c := range []struct{ language, square, want string }{
		{"en", "1/2 5/6\n7/6 2", `="1/2",="5/6"`},
		{"en", "1234567890123456 1\n2 3", `="1234567890123456"`},
		{"es", "1.125 0.5\n3 4", "1,125;0,5"},
		{"en", "1.125 0.5\n3 4", ""},
		{"es", "123456789012345 1\n2 3", ""},
	} {
		msg.Use(c.language)
		clear(browser.Saved)
		exportOf(t, c.square).Warning().Walk(func(n *ui.Node) { n.Fire("click", ui.Event{}) })
		got := strings.Join(slices.Collect(maps.Values(browser.Saved)), "")
		if !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%v: got %q", c, got)
		}
	}
}
