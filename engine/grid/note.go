package grid

import (
	"slices"
	"strings"
)

// A Note tells of something that the reader skipped or interpreted.
type Note struct {
	Kind NoteKind
	Text string // the start of the text in question, if there is one
}

// A NoteKind says what a [Note] is about.
type NoteKind string

// The kinds of note.
const (
	SkippedTitle   NoteKind = "title"         // words above the square
	SkippedFooter  NoteKind = "footer"        // words below it
	SkippedHeader  NoteKind = "header"        // a row that names the columns
	SkippedLabels  NoteKind = "labels"        // a column that names the rows
	SkippedTotals  NoteKind = "totals"        // a row or column of sums
	SkippedEmpties NoteKind = "empties"       // empty rows or columns
	JoinedBlocks   NoteKind = "wrapped"       // the columns came a few at a time
	FoldedList     NoteKind = "folded"        // a list of n² cells became n rows
	Scaled         NoteKind = "scaled"        // each cell was multiplied by Text
	SkippedComment NoteKind = "comment"       // words after a row
	Unknowns       NoteKind = "unknowns"      // letters or symbols, such as Text, were taken as blanks
	SplitDigits    NoteKind = "digits"        // each digit of a line such as Text is a cell
	JoinedSigns    NoteKind = "signs"         // a dash and a space before a number are its minus sign; so is the underscore in Text
	SkippedMarks   NoteKind = "marks"         // bullets before the rows, or dashes between the cells, such as Text
	EmptyLines     NoteKind = "gaps"          // in a column of numbers, each was taken as a blank
	DecimalComma   NoteKind = "decimal-comma" // the comma in Text starts decimals
	DecimalPoint   NoteKind = "decimal-point" // so does the point, which might have set off thousands
	Thousands      NoteKind = "thousands"     // the marks in Text set off thousands
)

type notes []Note

// add records something, unless enough of its kind are recorded already.
func (list *notes) add(kind NoteKind, text string) {
	const mostOfAKind = 3
	note := Note{kind, excerpt(strings.Trim(text, ",;|& \t\r\n"))}
	if count(*list, func(n Note) bool { return n.Kind == kind }) < mostOfAKind {
		*list = append(*list, note)
	}
}

func (list notes) has(kind NoteKind) bool {
	return slices.ContainsFunc(list, func(n Note) bool { return n.Kind == kind })
}

// excerpt returns a short copy of s, which does not keep a huge text in memory.
func excerpt(s string) string {
	const longest = 48
	if letters := []rune(s[:min(len(s), 4*longest+1)]); len(letters) > longest {
		s = string(letters[:longest]) + "…"
	}
	return strings.Clone(strings.Join(strings.Fields(s), " "))
}
