package check

import (
	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/reckon"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// longestMargin is the most digits that can be read beside a line.
const longestMargin = 12

// products are a [report] for a multiplication square.
type products struct {
	lines map[magic.Line]form.Numeral // of those that are not empty
	// The rest is set only if no cell is blank.
	target  form.Numeral // the commonest
	wrong   []magic.Line
	verdict magic.Verdict
}

func productsOf(s grid.Square) *products {
	n, r := s.Order(), reckon.Of(s, true)
	p, times := &products{lines: map[magic.Line]form.Numeral{}}, map[form.Numeral]int{}
	for _, l := range magic.Lines(n) {
		if len(r.Filled(reckon.Cells(n, l))) > 0 {
			p.lines[l] = r.Write(magic.Product(s, l))
		}
	}
	if !s.Full() {
		return p
	}
	for _, l := range magic.Lines(n) {
		times[p.lines[l]]++
		if times[p.lines[l]] > times[p.target] {
			p.target = p.lines[l]
		}
	}
	p.verdict = magic.Magic
	for _, l := range magic.Lines(n) {
		switch {
		case p.lines[l] == p.target:
			continue
		case l.Kind == magic.Row || l.Kind == magic.Column:
			p.verdict = magic.NotMagic
		case p.verdict == magic.Magic:
			p.verdict = magic.Semimagic
		}
		p.wrong = append(p.wrong, l)
	}
	return p
}

func (p *products) margin(l magic.Line, judged bool) widget.Sum {
	sum := widget.Sum{Text: p.lines[l].String()}
	if len(sum.Text) > longestMargin {
		sum.Text = "…"
	}
	switch {
	case p.verdict == magic.Unfinished || !judged:
	case p.lines[l] == p.target:
		sum.Tone = widget.Good
	default:
		sum.Tone = widget.Bad
	}
	return sum
}

// view is the verdict. The report on the sums tells which numbers repeat.
func (p *products) view(r *report) *ui.Node {
	var faults []string
	for _, l := range p.wrong[:min(len(p.wrong), mostNamed)] {
		faults = append(faults, msg.T("sum.neutral", widget.LineName(l), p.lines[l]))
	}
	words := ui.With("p", msg.T("check.products."+string(p.verdict), p.target))
	repeats := paragraph(r.wordTally("check.repeated", r.Repeated))
	if p.verdict == magic.Magic && !r.Has(magic.IsDistinct) {
		return cheapVerdict(msg.T("check.cheap.product"), words, repeats)
	}
	return widget.Verdict(p.verdict, words, faultList(faults, len(p.wrong)), repeats)
}
