package check

import "github.com/loshu-lab/loshu/app/internal/msg"

// caption words the working after so many steps.
func (c *completer) caption(steps int) string {
	switch steps {
	case 0:
		return msg.Sentences(msg.T("working.start"), c.meaning())
	case len(c.steps):
		return msg.Sentences(c.wordStep(steps), msg.T("lesson.done"))
	}
	return c.wordStep(steps)
}

// wordStep explains a step, with the numbers of the way that it leads to.
func (c *completer) wordStep(number int) string { return c.reckoner(c.way.square).Step(c.step(number)) }
