package msg

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var fields = regexp.MustCompile(`\{([^{}|]*)(\|[^{}|]*\|[^{}|]*)?\}`)

// shown returns the arguments whose values a message shows.
func shown(m message) (names []string) {
	for _, field := range fields.FindAllStringSubmatch(m.pattern, -1) {
		if field[2] == "" {
			names = append(names, field[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasEveryMessageAndPlaceholder(t *testing.T) {
	english := catalogues[Default]
	for _, code := range Languages() {
		own := catalogues[code]
		for key, want := range english {
			got, ok := own[key]
			switch {
			case !ok:
				t.Errorf("%s lacks %s", code, key)
			case !slices.Equal(got.params, want.params) || !slices.Equal(shown(got), shown(want)):
				t.Errorf("%s: %s takes %v and shows %v; English takes %v and shows %v", code, key, got.params, shown(got), want.params, shown(want))
			case strings.ContainsAny(fields.ReplaceAllString(got.pattern, ""), "{}"):
				t.Errorf("%s: %s has a stray brace", code, key)
			}
			for _, field := range fields.FindAllStringSubmatch(got.pattern, -1) {
				if !slices.Contains(got.params, field[1]) {
					t.Errorf("%s: %s uses {%s}, which it does not take", code, key, field[1])
				}
			}
		}
		for key := range own {
			if _, ok := english[key]; !ok {
				t.Errorf("%s has %s, which English lacks", code, key)
			}
		}
	}
}

func TestEveryLanguageListsAndNamesThemAll(t *testing.T) {
	defer Use(Default)
	for code := range Bundles() {
		if !Use(code) || len(Languages()) != len(Bundles()) || Languages()[0] != Default || Name("es") != "Español" || Name("zh") != "中文" {
			t.Errorf("%s lists %q, with the names %q and %q", code, Languages(), Name("es"), Name("zh"))
		}
	}
}

func TestNoMessageIsDefinedTwice(t *testing.T) {
	for code, bundle := range Bundles() {
		if count := len(regexp.MustCompile(`(?m)^[^#\n]`).FindAllString(bundle, -1)); count != len(catalogues[code]) {
			t.Errorf("%s has %d lines for %d messages", code, count, len(catalogues[code]))
		}
	}
}

func TestCallsMatchTheCatalogue(t *testing.T) {
	calls := 0
	check := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || call.Ellipsis.IsValid() {
			return
		}
		f, isMethod := call.Fun.(*ast.SelectorExpr)
		literal, isLiteral := call.Args[0].(*ast.BasicLit)
		if !isMethod || !isLiteral || f.Sel.Name != "T" && f.Sel.Name != "New" {
			return
		}
		if pkg, ok := f.X.(*ast.Ident); ok && pkg.Name == "msg" {
			calls++
			key, _ := strconv.Unquote(literal.Value)
			if m, ok := catalogues[Default][key]; !ok || len(m.params) != len(call.Args)-1 {
				t.Errorf("no message %s with %d arguments", key, len(call.Args)-1)
			}
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				check(node)
			}
		}
		return err
	})
	if err != nil || calls == 0 {
		t.Errorf("found %d calls: %v", calls, err)
	}
}

func TestWording(t *testing.T) {
	catalogues["xx"] = parse("number.thousands = \".\"\nnumber.decimal = \",\"\nmoves(n, who) = {who}: {n} {n|move|moves}\nme = I")
	language = "xx"
	defer func() { language = Default }()
	var sent Text
	data, _ := json.Marshal(New("moves", -1234567, New("me")))
	if err := json.Unmarshal(data, &sent); err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		T("moves", 1, "{n}"): "{n}: 1 move", T("moves", 1000, "12345"): "12345: 1000 moves",
		sent.String(): "I: −1.234.567 moves", T("absent"): "⟦absent⟧", Number("123456/7"): "123.456/7",
	} {
		if got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestSpanishNumbers(t *testing.T) {
	Use("es")
	defer Use(Default)
	for got, want := range map[string]string{
		Number("-12345.678"): "−12\u00a0345,678", Numeral("-0.5"): "−0,5", Number("1/3"): "1/3",
		Either([]string{"7", "8"}): "7 u 8", Either([]string{"8", "7"}): "8 o 7", Either([]string{"2", "3", "11"}): "2, 3 u 11",
		Either([]string{"2", "110"}): "2 o 110", Either([]string{"2", "−8"}): "2 o −8", List([]string{"0,5", "1", "1,5"}): "0,5; 1 y 1,5",
	} {
		if got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
