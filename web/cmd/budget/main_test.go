package main

import (
	"io"
	"maps"
	"testing"
	"testing/fstest"
)

func TestEachAllowanceHoldsToTheByte(t *testing.T) {
	// In brotli, a usable page may take 1,917,000 bytes and everything 2,840,000.
	full := map[string]int{
		"assets/1/app.wasm": 1_900_000, "index.html": 1_000, "gallery/index.html": 7_000,
		"assets/1/messages/en.txt": 2_000, "assets/1/messages/zh.txt": 10_000, "sw.js": 920_000, "notices.txt": 5_000,
	}
	const first, all = "A usable page in brotli may be at most 1.35×", "Everything in brotli may be at most 2.00×"
	for grown, want := range map[string]string{
		"notices.txt": "", "index.html": all, "assets/1/messages/en.txt": all, "sw.js": all,
		"gallery/index.html": first + "\n" + all, "assets/1/messages/zh.txt": first + "\n" + all, "assets/1/new.js": first + "\n" + all,
	} {
		sizes, site := maps.Clone(full), fstest.MapFS{}
		sizes[grown]++
		for name, size := range sizes {
			site[name], site[name+".br"] = &fstest.MapFile{}, &fstest.MapFile{Data: make([]byte, size)}
		}
		got := ""
		if err := check(site, io.Discard); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("with a byte more in %s, got %q; want %q", grown, got, want)
		}
	}
}
