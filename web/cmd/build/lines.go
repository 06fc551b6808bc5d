package main

import (
	"bytes"
	"encoding/binary"
)

// These are from Go's table of functions: see pcHeader and _func in its runtime.
const (
	// tableMagic changes whenever the layout does.
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The header's fields, as offsets from its start.
	functionCount, unitsOffset, valuesOffset, functionsOffset = 8, 40, 56, 64

	// A function's fields.
	stackField, fileField, lineField, dataCountField, unitField, startLineField, dataFields = 16, 20, 24, 28, 32, 36, 44
)

// dropLineNumbers blanks the tables that give a stack trace its files and lines, which the linker
// has no flag to leave out. That saves 190 KB after gzip. A trace still names its functions.
// A program whose table has another layout is left as it is.
func dropLineNumbers(program []byte) {
	start := bytes.Index(program, []byte(tableMagic))
	if start < 0 {
		return
	}
	table, order := program[start:], binary.LittleEndian
	header := func(field int) uint64 { return order.Uint64(table[field:]) }
	values, functions := table[header(valuesOffset):header(functionsOffset)], table[header(functionsOffset):]

	// A run of values may serve several functions, and be the lines of one and the stack sizes of another.
	kept, movedTo := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := order.Uint32(field)
		if _, moved := movedTo[from]; !moved {
			movedTo[from] = uint32(len(kept))
			kept = append(kept, firstRun(values[from:])...)
		}
		order.PutUint32(field, movedTo[from])
	}
	for i := range header(functionCount) {
		function := functions[order.Uint32(functions[8*i+4:]):]
		keep(function[stackField:])
		for j := range order.Uint32(function[dataCountField:]) {
			keep(function[dataFields+4*j:])
		}
		for _, field := range []int{fileField, lineField, unitField, startLineField} {
			order.PutUint32(function[field:], 0)
		}
	}
	clear(table[header(unitsOffset):header(functionsOffset)]) // the files' names too
	copy(values, kept)
}

// firstRun returns pairs of varints, up to and with a zero where any but the first pair would begin.
func firstRun(values []byte) []byte {
	end := 0
	for end == 0 || values[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(values[end:])
			end += size
		}
	}
	return values[:end+1]
}
