package table

// A Meter counts the bytes that each pass over a text has dealt with.
type Meter struct {
	Report         func(bytes int) error // if not nil, is told the count now and then
	Err            error                 // why the work must stop
	done, reported int
}

// Add counts bytes as done.
func (m *Meter) Add(bytes int) {
	const stride = 1 << 18 // a few milliseconds' work
	m.done += bytes
	if m.done >= m.reported+stride && m.Report != nil && m.Err == nil {
		m.Err, m.reported = m.Report(m.done), m.done
	}
}
