package main

import (
	"errors"
	"strings"
	"testing"
)

const (
	memorySection = "\x05\x03\x01\x00\x01"
	namedSection  = "\x00\x03\x02go"
	// "cd" at 130, "ab" at 2, and "x" over the "b".
	threeSegments = "\x0b\x16\x03" + "\x00\x41\x82\x01\x0b\x02cd" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\x03\x0b\x01x"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	memory := "\x00\x00ax" + strings.Repeat("\x00", 126) + "cd"
	want := wasmHeader + memorySection + "\x0b\x8b\x01\x01" + "\x00\x41\x00\x0b\x84\x01" + memory + namedSection
	for _, wasm := range []string{wasmHeader + memorySection + threeSegments + namedSection, want} {
		if got, err := joinSegments([]byte(wasm)); err != nil || string(got) != want {
			t.Errorf("joinSegments(%q) = %q, %v; want %q", wasm, got, err, want)
		}
	}
}

func TestAnUnexpectedWasmIsRefused(t *testing.T) {
	cases := map[string]string{
		"no header":         memorySection,
		"a passive segment": wasmHeader + "\x0b\x05\x01\x01\x02ab",
		"a missing segment": wasmHeader + strings.Replace(threeSegments, "\x16\x03", "\x16\x04", 1),
		"a cut section":     wasmHeader + threeSegments[:10],
	}
	for name, wasm := range cases {
		if _, err := joinSegments([]byte(wasm)); !errors.Is(err, errUnexpectedWasm) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
