package table

// A Meter reports the progress of work that passes over a text several times.
type Meter struct {
	Report         func(done float64) error // if not nil, is told the share done; its error stops the work
	Err            error                    // why the work must stop
	from, to       float64
	done, next, of int
}

// Pass starts a pass of so many steps, which takes the whole up to the share upTo.
func (m *Meter) Pass(steps int, upTo float64) {
	m.from, m.to = m.to, upTo
	m.done, m.next, m.of = 0, stride, max(steps, 1)
}

// stride is the number of steps between reports: a few milliseconds' work.
const stride = 1 << 18

// Add counts steps as done.
func (m *Meter) Add(steps int) {
	m.done += steps
	if m.done >= m.next && m.Report != nil && m.Err == nil {
		m.next = m.done + stride
		m.Err = m.Report(m.from + (m.to-m.from)*float64(min(m.done, m.of))/float64(m.of))
	}
}
