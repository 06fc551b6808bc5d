package practice

import (
	"fmt"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/page/pagetest"
	"github.com/loshu-lab/loshu/engine/magic"
)

func TestTheCellChosenFirstIsTheLastBlankOfALine(t *testing.T) {
	for seed := range 20 {
		p := New().(*screen)
		pagetest.Open(t, func() page.Page { return p }, fmt.Sprint("n=4&seed=", seed)).Finish()
		a, chosen, workable := p.model.attempt(), p.desk.chosen(), false
		for _, line := range magic.LinesThrough(4, magic.Cell{Row: chosen / 4, Col: chosen % 4}) {
			_, count := a.lineSum(line)
			workable = workable || count == 3
		}
		if _, filled := a.value(chosen); filled || !workable {
			t.Errorf("seed %d: cell %d is chosen", seed, chosen)
		}
	}
}

func TestTheCellChosenFirstIsNeverAFilledOne(t *testing.T) {
	for _, entries := range []string{",,,7", ",,,9", ",,,7,5,,2,1"} {
		p := New().(*screen)
		pagetest.Open(t, func() page.Page { return p }, "entries="+entries).Finish()
		if _, filled := p.model.attempt().value(p.desk.chosen()); filled {
			t.Errorf("%s: cell %d is chosen", entries, p.desk.chosen())
		}
	}
}
