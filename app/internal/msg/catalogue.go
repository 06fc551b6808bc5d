package msg

import (
	"embed"
	"slices"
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

// Default is the language used when the browser asks for none that we have.
const Default = "en"

type message struct {
	params  []string
	pattern string
}

type catalogue map[string]message

var (
	language   = Default
	catalogues = map[string]catalogue{}
)

// Languages returns the codes of all languages, the default first.
func Languages() []string {
	codes := []string{Default}
	entries, _ := files.ReadDir("messages")
	for _, entry := range entries {
		if entry.Name() != Default {
			codes = append(codes, entry.Name())
		}
	}
	return codes
}

// Language returns the code of the language in use.
func Language() string { return language }

// Use switches to a language, and reports whether there is one of that code.
func Use(code string) bool {
	known := slices.Contains(Languages(), code)
	if known {
		language = code
	}
	return known
}

// Name returns what a language calls itself.
func Name(code string) string { return load(code)["language.name"].pattern }

func load(code string) catalogue {
	if catalogues[code] == nil {
		catalogues[code] = parse(source(code))
	}
	return catalogues[code]
}

// source joins the files of one of the [Languages].
func source(code string) string {
	var all strings.Builder
	entries, _ := files.ReadDir("messages/" + code)
	for _, entry := range entries {
		text, _ := files.ReadFile("messages/" + code + "/" + entry.Name())
		all.Write(text)
	}
	return all.String()
}

func parse(text string) catalogue {
	c := catalogue{}
	for _, line := range strings.Split(text, "\n") {
		head, pattern, ok := strings.Cut(strings.TrimSuffix(line, "\r"), " = ")
		if !ok || strings.HasPrefix(head, "#") {
			continue
		}
		m := message{pattern: pattern}
		key, params, hasParams := strings.Cut(head, "(")
		if hasParams {
			m.params = strings.Split(strings.TrimSuffix(params, ")"), ", ")
		}
		c[key] = m
	}
	return c
}
