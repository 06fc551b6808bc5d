package practice

import (
	"hash/fnv"
	"regexp"
	"strings"
	"testing"
)

// Teachers keep these links, so their sheets and keys stay as they were released, word for word.
func TestLinksWithoutMixKeepTheirSheets(t *testing.T) {
	markup := regexp.MustCompile(`<[^>]*>`)
	for query, want := range map[string]uint32{
		"view=worksheet": 0x107f79b4,
		"view=worksheet&level=medium&sheets=5&per=4&seed=9":     0x5403ef8f,
		"view=worksheet&n=4&level=hard&start=1/2&inc=-1/3":      0x2080687b,
		"view=worksheet&n=6&level=medium&per=12&sum=0&sheets=2": 0x9edd63,
		"view=rotation&sheets=3&per=5&mixed=1":                  0xd7d7c465,
	} {
		hash := fnv.New32a()
		hash.Write([]byte(markup.ReplaceAllString(strings.Join(printed(t, query), "\n"), "|")))
		if got := hash.Sum32(); got != want {
			t.Errorf("%s: got %#x", query, got)
		}
	}
}
