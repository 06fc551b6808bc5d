// Package pause measures how long a search goes between chances to cancel it.
package pause

import (
	"context"
	"time"
)

// Longest is the most time that any search let pass without asking its context.
var Longest time.Duration

// Watch returns a context for a search that starts now. It never ends.
func Watch() context.Context { return &watched{context.Background(), time.Now()} }

type watched struct {
	context.Context
	asked time.Time
}

func (w *watched) Err() error {
	Longest, w.asked = max(Longest, time.Since(w.asked)), time.Now()
	return nil
}
