package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// peerLimit is in milliseconds. A square that takes longer is counted as taking that long.
const peerLimit = 20_000

const model = `include "alldifferent.mzn";
int: n = %d;
int: magic = n * (n * n + 1) div 2;
array[1..n * n] of var 1..n * n: x = [%s];
constraint alldifferent(x);
constraint forall(i in 1..n)(sum(j in 1..n)(x[(i - 1) * n + j]) = magic /\ sum(j in 1..n)(x[(j - 1) * n + i]) = magic);
constraint sum(i in 1..n)(x[(i - 1) * n + i]) = magic /\ sum(i in 1..n)(x[i * n - i + 1]) = magic;
solve :: int_search(x, dom_w_deg, indomain_random) :: restart_luby(100) satisfy;
`

// reportPeer times native Gecode, if it is installed. Only its own processor time counts, not MiniZinc's.
func reportPeer(squares []string) error {
	if _, err := exec.LookPath("fzn-gecode"); err != nil {
		fmt.Println("| Gecode is not installed (Debian: minizinc and flatzinc) | | | | | |")
		return nil
	}
	dir, err := os.MkdirTemp("", "loshu-gecode")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var times []float64
	unsolved := 0
	for _, cells := range squares {
		ms, solved, err := runPeer(dir, cells)
		if err != nil {
			return err
		}
		times = append(times, ms)
		if !solved {
			unsolved++
		}
	}
	fmt.Printf("| Gecode on the same, stopped at %d s on %d | %s | | |\n", peerLimit/1000, unsolved, summary(times))
	return nil
}

func runPeer(dir, cells string) (ms float64, solved bool, err error) {
	entries := strings.Split(cells, ",")
	for i := range entries {
		entries[i] = cmp.Or(entries[i], "_")
	}
	source, flat := filepath.Join(dir, "square.mzn"), filepath.Join(dir, "square.fzn")
	if err := os.WriteFile(source, fmt.Appendf(nil, model, orderOf(cells), strings.Join(entries, ",")), 0o644); err != nil {
		return 0, false, err
	}
	if output, err := exec.Command("minizinc", "--solver", "gecode", "--compile", source, "--fzn", flat).CombinedOutput(); err != nil {
		return 0, false, fmt.Errorf("minizinc: %w: %s", err, output)
	}
	solver := exec.Command("fzn-gecode", "-r", "1", "-time", strconv.Itoa(peerLimit), flat)
	output, err := solver.Output()
	if err != nil {
		return 0, false, fmt.Errorf("fzn-gecode: %w", err)
	}
	used := solver.ProcessState.UserTime() + solver.ProcessState.SystemTime()
	return used.Seconds() * 1000, strings.Contains(string(output), "----------"), nil
}
