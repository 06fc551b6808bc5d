package check

import (
	"slices"

	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/reckon"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/complete"
)

// obstacleView says why a square cannot be completed, and offers other rules, or to take out the given that is to blame.
func (c *completer) obstacleView() *ui.Node {
	m, found := c.m, c.found.Value
	if found.Result == nil || found.Result.Obstacle == nil {
		return nil
	}
	view := ui.El("div.ways", ui.With("p", c.wordObstacle(found.Result)).Hook("obstacle"))
	if other := found.Instead; other != nil {
		name := "any"
		if other.Product != m.rules.Product {
			name = "product"
		}
		use := widget.Button(widget.NoIcon, msg.T("complete.use."+name), func() {
			page.Focus(findingsSelector)
			m.changeRules(func(r *rules) { *r = *other })
		})
		view.Add(ui.With("p", msg.T("complete.instead."+name)), widget.Row(use.Hook("use-"+name)))
	}
	if found.Blamed == nil {
		return view
	}
	at, asked, numbers := *found.Blamed, m.finish.asked, c.problem.Numbers
	remove := widget.Button(widget.NoIcon, msg.T("complete.remove"), func() {
		cells := slices.Clone(m.sheet.cells)
		cells[m.sheet.index(at)] = ""
		page.Checkpoint()
		m.replace(sheet{m.sheet.order, cells})
		m.rules.Numbers = numbers // as the blame was for those
		c.ask(asked)
	})
	return view.Add(
		ui.With("p", msg.T("complete.blame", c.reckoner(m.square).Set(at), widget.CellWithin(at))).Hook("blame"),
		widget.Row(remove.Hook("remove-given")))
}

func (c *completer) wordObstacle(result *complete.Result) string {
	o, rules, n := result.Obstacle, c.m.rules, c.m.sheet.order
	key, r := "obstacle."+string(o.Cause), c.reckoner(c.m.square)
	sum := msg.New("obstacle.the-sum")
	if result.Sum != nil {
		sum = msg.New("obstacle.number", r.Write(reckon.Rat(*result.Sum)))
	}
	switch {
	case o.Cause == complete.Clash && len(o.Lines) == 1:
		return msg.T("obstacle.wrong-line", reckon.LineSubject(o.Lines[0]), r.Equation(reckon.Cells(n, o.Lines[0])), sum)
	case o.Cause == complete.Clash && len(o.Lines) == 2 && len(r.Filled(reckon.Cells(n, o.Lines[0]))) == n:
		return msg.T("obstacle.two-lines", reckon.LineSubject(o.Lines[0]), r.Equation(reckon.Cells(n, o.Lines[0])),
			widget.LineWithin(o.Lines[1]), r.Equation(reckon.Cells(n, o.Lines[1])))
	case o.Cause == complete.Clash:
		return msg.T(key, reckon.ListLines(o.Lines), sum)
	case o.Cause == complete.OutOfReach:
		return msg.T(key, widget.LineWithin(o.Lines[0]), sum)
	case o.Cause == complete.Rivals:
		return msg.T(key, reckon.ListLines(o.Lines), r.Write(reckon.Rat(o.Value)))
	case o.Cause == complete.OddPrimes || o.Cause == complete.Unshared || o.Cause == complete.OtherSum:
		return rules.word(key, n, sum)
	}
	return rules.word(key, r.Write(reckon.Rat(o.Value)), widget.CellWithin(o.Cell), sum, widget.CellWithin(o.Other))
}
