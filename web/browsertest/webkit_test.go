package browsertest

import "testing"

func TestWebKitOpensEveryPage(t *testing.T) {
	b := newWebKitTab(t)
	for _, path := range pages {
		b.visit(path)
		b.expectPresent(`nav [aria-current][href^="` + path + `"]`)
		b.expectPresent("main h1")
		b.expectPresent("#notices:empty")
	}
	b.expect("false", `() => isSecureContext`)
}

func TestWebKitSolvesInTheWorker(t *testing.T) {
	b := newWebKitTab(t)
	b.visit(oneMovePuzzle)
	b.click("@solve")
	b.expectPresent(`@solution[data-moves="A'"]`)
}
