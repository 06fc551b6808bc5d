// Command twiddle measures the solver of Twiddle's variants as wasm in Chromium.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"text/tabwriter"

	"github.com/loshu-lab/loshu/web/bench/internal/wasmrun"
)

func main() {
	log.SetFlags(0)
	proven := flag.String("proven", "3x3n2r,3x3n2o,3x3n2ro,4x4n3,4x4n3r", "variants whose random boards get a proof, under each rule")
	large := flag.String("large", "4x4n2r,4x4n2o,5x5n3,6x6n4,6x5n5o", "variants whose random boards take the whole search")
	rule := flag.String("rule", "any", "the rule for the large variants")
	boards := flag.Int("boards", 8, "how many boards of each large variant")
	flag.Parse()

	reference, err := os.ReadFile("engine/twiddle/testdata/twiddle.tsv")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Twiddle's variants, as wasm in Chromium. This takes about three minutes.")
	output, err := wasmrun.Run("./web/bench/twiddle/measure", string(reference), *proven, *large, *rule, strconv.Itoa(*boards))
	if err != nil {
		log.Fatal(err)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprint(table, output)
	if err := table.Flush(); err != nil {
		log.Fatal(err)
	}
}
