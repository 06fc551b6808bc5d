package puzzle

import (
	"errors"

	"github.com/loshu-lab/loshu/app/internal/browser"
)

const recordPreference = "puzzle-record"

// A keeper holds the record that is in the browser. It reads that afresh each time,
// as another tab may have added to it, and never writes over one that it cannot read.
type keeper struct {
	text    string // as last read
	stored  record
	fault   error  // why the text is no record
	waiting record // what has been won while there was a fault
}

// kept outlives the page, so that stars that cannot be stored last until the app is closed.
var kept keeper

// record returns all that has been won.
func (k *keeper) record() record {
	if text := browser.Preference(recordPreference); text != k.text {
		k.text, k.stored, k.fault = text, nil, nil
		if text != "" {
			k.stored, k.fault = parseRecord(text)
		}
	}
	if k.waiting == nil {
		return k.stored
	}
	return k.stored.merged(k.waiting)
}

// add keeps whatever is better than the record.
func (k *keeper) add(more record) {
	all := k.record().merged(more)
	if k.fault != nil {
		k.waiting = all
		return
	}
	k.replace(all)
}

// replace writes over whatever is stored.
func (k *keeper) replace(r record) {
	k.waiting = nil
	browser.Remember(recordPreference, r.String())
}

// erase forgets all that has been won, but leaves a record that it cannot read.
func (k *keeper) erase() {
	k.waiting = nil
	if k.fault == nil {
		k.replace(nil)
	}
}

func faultName(err error) string {
	if errors.Is(err, errNewer) {
		return "newer"
	}
	return "damaged"
}

// trouble returns the end of the message's key for why stars will not be kept, or "".
func (k *keeper) trouble() string {
	k.record()
	switch {
	case k.fault != nil:
		return faultName(k.fault)
	case browser.Forgets(recordPreference):
		return "blocked"
	}
	return ""
}
