package msg

import "strings"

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

// Add puts a language at hand, given one of the [Bundles].
func Add(code, bundle string) { catalogues[code] = parse(bundle) }

// Languages returns the codes of all languages, at hand or not, the default first.
func Languages() []string { return strings.Fields(catalogues[language]["language.codes"].pattern) }

// Language returns the code of the language in use.
func Language() string { return language }

// Use switches to a language if it is at hand, and reports whether it is.
func Use(code string) bool {
	_, atHand := catalogues[code]
	if atHand {
		language = code
	}
	return atHand
}

// Name returns what a language calls itself.
func Name(code string) string { return catalogues[language]["language.name."+code].pattern }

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
