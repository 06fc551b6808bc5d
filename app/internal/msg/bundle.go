package msg

import (
	"embed"
	"runtime"
	"strings"
)

// Each language is a folder, messages/CODE, of files with lines like
//
//	puzzle.solved(n) = Solved in {n} {n|move|moves}.
//
// The brackets list the arguments in order. {n|one|other} picks by whether n is 1.
//
//go:embed messages
var files embed.FS

// Outside a browser every language is at hand. The wasm never reaches files, so the linker
// leaves them out, and the page fetches its bundles. The worker has none: jobs return a [Text].
func init() {
	if runtime.GOOS != "js" {
		for code, bundle := range Bundles() {
			Add(code, bundle)
		}
	}
}

// Bundles returns, by its code, all of each language as one text for [Add]. Each also lists
// and names the languages, so that any one is enough to offer the others.
func Bundles() map[string]string {
	codes := []string{Default}
	entries, _ := files.ReadDir("messages")
	for _, entry := range entries {
		if entry.Name() != Default {
			codes = append(codes, entry.Name())
		}
	}
	index := "language.codes = " + strings.Join(codes, " ") + "\n"
	for _, code := range codes {
		index += "language.name." + code + " = " + parse(source(code))["language.name"].pattern + "\n"
	}
	bundles := map[string]string{}
	for _, code := range codes {
		bundles[code] = index + source(code)
	}
	return bundles
}

// source joins the files of a language.
func source(code string) string {
	var all strings.Builder
	entries, _ := files.ReadDir("messages/" + code)
	for _, entry := range entries {
		text, _ := files.ReadFile("messages/" + code + "/" + entry.Name())
		all.Write(text)
	}
	return all.String()
}
