package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The stack grows and is scanned while it holds the only pointers, which takes the tables that are kept.
const deepProgram = `package main

import "runtime"

func sum(depth int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	held := make([]int, depth)
	held[0] = depth
	return sum(depth-1) + held[0]
}

func main() {
	defer func() { panic(recover()) }()
	panic(sum(1000))
}`

func TestAProgramWithoutLineNumbersRunsAndNamesItsFunctions(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("node is missing")
	}
	source, wasm := filepath.Join(t.TempDir(), "deep.go"), filepath.Join(t.TempDir(), "deep.wasm")
	if err := os.WriteFile(source, []byte(deepProgram), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := goWasm("build", "-o", wasm, source); err != nil {
		t.Fatal(err)
	}
	root, _ := goWasm("env", "GOROOT")
	linked, _ := os.ReadFile(wasm)
	program, err := joinSegments(linked)
	if err != nil {
		t.Fatal(err)
	}
	for _, hasLines := range []bool{true, false} {
		if !hasLines {
			dropLineNumbers(program)
		}
		if err := os.WriteFile(wasm, program, 0o600); err != nil {
			t.Fatal(err)
		}
		node := exec.Command("node", filepath.Join(strings.TrimSpace(root), "lib/wasm/wasm_exec_node.js"), wasm)
		node.Env = []string{}           // Go's loader has little room for one
		out, _ := node.CombinedOutput() // it panics
		trace := string(out)
		if !strings.Contains(trace, "panic: 500500") || !strings.Contains(trace, "main.main(") || strings.Contains(trace, "deep.go:17") != hasLines {
			t.Errorf("with lines %v, the trace is:\n%s", hasLines, trace)
		}
	}
}
