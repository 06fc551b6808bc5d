// Command budget fails if a first visit to the site built in web/site is too large.
package main

import (
	"fmt"
	"log"
	"os"
	"path"

	"github.com/loshu-lab/loshu/web/internal/visit"
)

// How many times the wasm of an empty go-app program a visit may be: until its page can be used,
// and with the other pages that then come for offline use.
const (
	usableAllowance = 1.35
	wholeAllowance  = 2.0
)

var encodings = []struct {
	name, suffix string
	emptyProgram float64 // bytes
}{{"brotli", ".br", 1_420_000}, {"gzip", ".gz", 1_920_000}}

func main() {
	log.SetFlags(0)
	site := os.DirFS("web/site")
	names, err := visit.Files(site)
	if err != nil || len(names) == 0 {
		log.Fatal("budget: there is no site; run make budget")
	}
	for _, encoding := range encodings {
		var shared, pages, largestPage int64
		for _, name := range names {
			size, err := visit.Size(site, name, encoding.suffix)
			if err != nil {
				log.Fatal("budget: ", err)
			}
			if path.Ext(name) == ".html" {
				pages, largestPage = pages+size, max(largestPage, size)
			} else {
				shared += size
			}
		}
		check("Until usable, in "+encoding.name, shared+largestPage, encoding.emptyProgram, usableAllowance)
		check("Everything, in "+encoding.name, shared+pages, encoding.emptyProgram, wholeAllowance)
	}
}

func check(what string, bytes int64, emptyProgram, allowance float64) {
	ratio := float64(bytes) / emptyProgram
	fmt.Printf("%s: %d bytes, %.2f× an empty go-app program.\n", what, bytes, ratio)
	if ratio > allowance {
		log.Fatalf("budget: the most allowed is %.2f×", allowance)
	}
}
