// Command budget fails if a first visit to the site built in web/site is too large.
package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"

	"github.com/loshu-lab/loshu/web/internal/visit"
)

// The allowances are multiples of the wasm of an empty go-app program.
const (
	untilUsable = 1.35
	inAll       = 2
)

var encodings = []struct {
	name, suffix string
	emptyProgram float64 // bytes
}{{"brotli", ".br", 1_420_000}, {"gzip", ".gz", 1_920_000}}

func main() {
	log.SetFlags(0)
	if err := check(os.DirFS("web/site"), os.Stdout); err != nil {
		log.Fatal("budget: ", err)
	}
}

// check reports every figure, and returns an error for each that is over its allowance.
func check(site fs.FS, report io.Writer) error {
	files, err := visit.Files(site)
	if err != nil || len(visit.Starts(files)) == 0 {
		return errors.New("there is no site; run make budget")
	}
	var excesses []error
	for _, encoding := range encodings {
		hold := func(part string, size int64, allowance float64) {
			ratio, spare := float64(size)/encoding.emptyProgram, int64(allowance*encoding.emptyProgram)-size
			fmt.Fprintf(report, "%s in %s: %d bytes, %.2f× an empty go-app program, with %d to spare.\n", part, encoding.name, size, ratio, spare)
			if spare < 0 {
				excesses = append(excesses, fmt.Errorf("%s in %s may be at most %.2f×", part, encoding.name, allowance))
			}
		}
		first, errFirst := heaviestStart(site, encoding.suffix, files)
		all, errAll := visit.Size(site, encoding.suffix, files...)
		if err := errors.Join(errFirst, errAll); err != nil {
			return err
		}
		hold("A usable page", first, untilUsable)
		hold("Everything", all, inAll)
	}
	return errors.Join(excesses...)
}

// heaviestStart returns the most bytes that any page needs, in any language, before it is usable.
func heaviestStart(site fs.FS, suffix string, files []string) (most int64, err error) {
	for _, start := range visit.Starts(files) {
		size, err := visit.Size(site, suffix, start.Needs(files)...)
		if err != nil {
			return 0, err
		}
		most = max(most, size)
	}
	return most, nil
}
