// Command budget fails if a first visit to the site built in web/site is too large.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/loshu-lab/loshu/web/internal/visit"
)

// allowance is how many times the wasm of an empty go-app program a first visit may be.
const allowance = 1.35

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
		var total int64
		for _, name := range names {
			size, err := visit.Size(site, name, encoding.suffix)
			if err != nil {
				log.Fatal("budget: ", err)
			}
			total += size
		}
		ratio := float64(total) / encoding.emptyProgram
		fmt.Printf("A first visit in %s: %d bytes, %.2f× an empty go-app program.\n", encoding.name, total, ratio)
		if ratio > allowance {
			log.Fatalf("budget: the most allowed is %.2f×", allowance)
		}
	}
}
