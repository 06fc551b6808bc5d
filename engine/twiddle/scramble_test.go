package twiddle

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/loshu-lab/loshu/engine/rotation"
)

// Seeds travel in links, so these may never change.
func TestScramblesArePinned(t *testing.T) {
	if got, want := Scramble(mustVariant(t, "3x3n2o"), rotation.Any, rotation.Hard, 1).String(), "3x3n2o:6r7l9d3l4r8u5d2u1u"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	sum := crc32.NewIEEE()
	for i, v := range variants() {
		for level := rotation.Easy; level <= rotation.Hard; level++ {
			b := Scramble(v, rules[i%3], level, uint64(i))
			if b.Solved() || b.Variant() != v {
				t.Errorf("%v at level %d: got %v", v, level, b)
			}
			fmt.Fprintln(sum, b)
		}
	}
	if got, want := sum.Sum32(), uint32(2240610453); got != want {
		t.Errorf("the checksum of all scrambles is %d, want %d", got, want)
	}
}

func TestScramblesNeedTheMovesOfTheirLevel(t *testing.T) {
	for _, name := range []string{"3x2n2o", "4x3n3"} {
		v := mustVariant(t, name)
		for _, rule := range rules {
			distance := distances(v, rule)
			for seed := range uint64(40) {
				level := rotation.Level(seed % 2)
				if b := Scramble(v, rule, level, seed); distance[b] != level.Distance(v.Size) {
					t.Errorf("%v needs %d moves under %v, at level %d", b, distance[b], rule, level)
				}
			}
		}
	}
}

func TestHardScramblesAreEven(t *testing.T) {
	v := mustVariant(t, "3x2n2r")
	solvable, counts := distances(v, rotation.Any), map[Board]int{}
	const each = 200
	for seed := range each * (len(solvable) - 1) {
		counts[Scramble(v, rotation.Any, rotation.Hard, uint64(seed))]++
	}
	for b := range solvable {
		if !b.Solved() && (counts[b] < each*3/4 || counts[b] > each*5/4) {
			t.Errorf("%v was dealt %d times, not about %d", b, counts[b], each)
		}
	}
}
