package browsertest

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (b *tab) undoByKey() { b.holding(input.ControlLeft, func() { b.press(input.KeyZ) }) }

func (b *tab) expectFocus(selector string) { b.t.Helper(); b.expectCount(selector+":focus", 1) }

func TestEditorTabGoesThroughTheCellsAndThenLeaves(t *testing.T) {
	b := open(t, "/check/?cells=,,,")
	b.click(`[data-cell="0"]`)
	b.write("16\t3\t2\t13\t")
	b.expectCells("16 3 2 13")
	b.expectFocus("@smaller")
	b.click(`[data-cell="0"]`)
	b.press(input.Escape, input.Tab)
	b.expectFocus("@smaller")
}

func TestEditorWorksAlikeInTheCheckerAndInPractice(t *testing.T) {
	for _, path := range []string{"/check/?cells=6,1,8,,,3,,,", "/practice/"} {
		b := open(t, path)
		b.click(`[data-cell="3"]`)
		b.write("7 55")
		b.expectCells("6 1 8 7 55 3   ")
		b.undoByKey()
		b.expectCells("6 1 8 7  3   ")
		b.pasteInto(`[data-cell="6"]`, "2\t9\t4\r\n")
		b.expectCells("6 1 8 7  3 2 9 4")
		b.pasteInto(`[data-cell="7"]`, "1 2 3")
		b.expectText(".toast", "do not fit")
		b.undoByKey()
		b.expectCells("6 1 8 7  3   ")
	}
}

func TestEditorUndoByKeyTakesBackAMend(t *testing.T) {
	b := open(t, "/check/?cells=4,9,2,3,5,7,8,,")
	b.click(`[data-cell="7"]`)
	b.write("1\t1")
	b.click("@mend")
	b.expectCells("4 9 2 3 5 7 8 1 6")
	b.click(`[data-cell="0"]`)
	b.undoByKey()
	b.expectCells("4 9 2 3 5 7 8 1 1")
	b.expectText("@cell input", "4 9 2 3 5 7 8 1 1")
}

func TestEditorShowsAndTakesADecimalCommaInSpanish(t *testing.T) {
	b := open(t, "/check/?cells=0.5,,,&lang=es")
	b.click(`[data-cell="1"]`)
	b.write("1,125 ")
	b.expectText("@cell input", "0,5 1,125")
	b.expectText("@sum", "1,625")
	b.expectParam("cells", "0.5,1.125,,")
}
