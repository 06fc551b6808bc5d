package twiddle

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestMinimumsMatchTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/twiddle.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	checked := 0
	for i, rule := range rules[:2] {
		var solver Solver
		for _, line := range lines {
			fields := strings.Fields(line)
			if len(fields) == 1 {
				continue
			}
			b := mustParse(t, fields[0])
			r, err := solver.Solve(t.Context(), b, rule, nil)
			checkSolution(t, b, rule, r)
			if err != nil || !r.Proven() || strconv.Itoa(len(r.Moves)) != fields[1+i] {
				t.Errorf("%v %v: got %d moves, at least %d, %v; want %s", b, rule, len(r.Moves), r.AtLeast, err, fields[1+i])
			}
			checked++
		}
	}
	if checked != 90 {
		t.Errorf("checked %d minimums", checked)
	}
}
