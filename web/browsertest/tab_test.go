package browsertest

import (
	"errors"
	"flag"
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/loshu-lab/loshu/web/internal/chromium"
)

// patience only bounds a wait for something that should happen; no test measures speed.
var patience time.Duration

func init() { flag.DurationVar(&patience, "patience", 2*time.Minute, "how long to wait for a page") }

// A tab is a page in a browser profile of its own. Its test fails on any console
// error, request to another origin, or missing message.
type tab struct {
	*rod.Page
	t       *testing.T
	profile *rod.Browser
	origin  string

	polling     bool         // whether [tab.until] is reading
	interrupted error        // the navigation that spoilt that reading
	stopHolding func() error // set between holdJobs and releaseJobs

	mu       sync.Mutex
	problems []string
	expected *regexp.Regexp
}

// origin returns the address of a test server under a host name.
func origin(s *httptest.Server, host string) string {
	return strings.Replace(s.URL, "127.0.0.1", host, 1)
}

// open returns a tab that is ready at path, over plain HTTP as in a classroom.
func open(t *testing.T, path string) *tab {
	t.Helper()
	return newTab(t, origin(served, chromium.Classroom)).visit(path)
}

// newTab returns an empty tab, to be set up before its first visit.
func newTab(t *testing.T, origin string) *tab {
	profile := browser.MustIncognito()
	t.Cleanup(func() { _ = profile.Close() })
	return newTabIn(t, profile, origin)
}

// newTabIn is newTab in a given profile, for what a private window cannot do.
func newTabIn(t *testing.T, profile *rod.Browser, origin string) *tab {
	profile = profile.WithPanic(func(v any) { t.Fatal(v) })
	b := &tab{Page: profile.MustPage(), t: t, profile: profile, origin: origin}
	b.resize(1366, 768)
	b.MustEvalOnNewDocument(answerGate)
	watching, stop := b.WithCancel()
	go watching.EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) {
			if (e.Type == "error" || e.Type == "warning") && len(e.Args) > 0 {
				b.note("console: " + e.Args[0].Value.String())
			}
		},
		func(e *proto.RuntimeExceptionThrown) {
			b.note(fmt.Sprintf("exception: %s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception))
		},
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == "error" {
				b.note("log: " + e.Entry.Text + " " + e.Entry.URL)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if address := strings.TrimPrefix(e.Request.URL, "blob:"); !strings.HasPrefix(address, origin+"/") && !strings.HasPrefix(address, "data:") {
				b.note("request to " + address)
			}
		},
	)()
	t.Cleanup(func() {
		if !t.Failed() {
			b.expectWorded()
		}
		stop()
		_ = b.Close()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range b.problems {
			if b.expected == nil || !b.expected.MatchString(problem) {
				t.Error(problem)
			}
		}
	})
	return b
}

func (b *tab) note(problem string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.problems = append(b.problems, problem)
}

// tolerate lets a test that breaks something on purpose meet the errors it causes.
func (b *tab) tolerate(pattern string) { b.expected = regexp.MustCompile(pattern) }

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) visit(path string) *tab {
	b.t.Helper()
	b.MustNavigate("about:blank").MustNavigate(b.origin + path)
	return b.ready()
}

func (b *tab) reload() *tab {
	b.t.Helper()
	b.MustReload()
	return b.ready()
}

func (b *tab) ready() *tab {
	b.t.Helper()
	b.expectCount("html[data-ready]", 1)
	return b
}

func (b *tab) resize(width, height int) { b.MustSetViewport(width, height, 1, false) }

// prefer sets a media feature, such as prefers-color-scheme.
func (b *tab) prefer(feature, value string) {
	b.must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: feature, Value: value}}}.Call(b))
}

// css turns "@name" within a selector into that test hook.
func css(selector string) string {
	return regexp.MustCompile(`@([\w-]+)`).ReplaceAllString(selector, `[data-testid="$1"]`)
}

func (b *tab) element(selector string) *rod.Element {
	b.t.Helper()
	e, err := b.Timeout(patience).Element(css(selector))
	if err != nil {
		b.t.Fatalf("no %s: %v", selector, err)
	}
	return e
}

// unfold opens the folded sections round an element.
func (b *tab) unfold(selector string) *rod.Element {
	b.t.Helper()
	e := b.element(selector)
	e.MustEval(`function() { for (let d = this; d = d.parentElement?.closest("details"); ) d.open = true }`)
	return e
}

func (b *tab) click(selector string) { b.t.Helper(); b.unfold(selector).MustClick() }

func (b *tab) tap(selector string) { b.t.Helper(); b.unfold(selector).MustTap() }

// fill replaces what a field holds, as typing would.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	e := b.unfold(selector).MustSelectAllText()
	if text == "" {
		b.press(input.Backspace)
	} else {
		e.MustInput(text)
	}
}

// choose picks the option with a value from a select.
func (b *tab) choose(selector, value string) {
	b.t.Helper()
	b.must(b.unfold(selector).Select([]string{`[value="` + value + `"]`}, true, rod.SelectorTypeCSSSector))
}

func (b *tab) press(keys ...input.Key) { b.t.Helper(); b.Keyboard.MustType(keys...) }

// write presses the key of each character, a tab among them.
func (b *tab) write(text string) {
	b.t.Helper()
	for _, key := range text {
		b.press(input.Key(key))
	}
}

// eval returns the value of a JavaScript function as text. An error fails the test,
// unless a navigation caused it while [tab.until] was reading.
func (b *tab) eval(function string, args ...any) string {
	b.t.Helper()
	result, err := b.Timeout(patience).Eval(function, args...)
	if b.polling && causedByNavigation(err) {
		b.interrupted = err
		return ""
	}
	if err != nil {
		b.t.Fatalf("evaluating %s: %v", function, err)
	}
	return result.Value.String()
}

// navigationErrors matches what the browser answers when the document changes under a call.
var navigationErrors = regexp.MustCompile(`context was destroyed|Cannot find (default execution )?context|` +
	`target navigated|Not attached to an active page|Could not find object with given id|same JavaScript world`)

func causedByNavigation(err error) bool {
	var refusal *cdp.Error
	return errors.As(err, &refusal) && navigationErrors.MatchString(refusal.Message)
}

// attr returns an attribute of each element that matches, with spaces between.
func (b *tab) attr(selector, name string) string {
	b.t.Helper()
	return b.eval(`(s, name) => [...document.querySelectorAll(s)].map(e => e.getAttribute(name)).join(" ")`, css(selector), name)
}

// text returns the text of each element that matches, with spaces between.
func (b *tab) text(selector string) string {
	b.t.Helper()
	return b.eval(`s => [...document.querySelectorAll(s)].map(e => e.value ?? e.textContent).join(" ")`, css(selector))
}

func (b *tab) param(name string) string {
	b.t.Helper()
	query, _ := url.ParseQuery(strings.TrimPrefix(b.eval(`() => location.search`), "?"))
	return query.Get(name)
}

// until waits for what read returns to pass a test. A reading that a navigation
// interrupted is not tested.
func (b *tab) until(what string, read func() string, passes func(string) bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		got, err := b.poll(read)
		if err == nil && passes(got) {
			return
		}
		if time.Now().After(deadline) {
			b.must(err)
			b.t.Fatalf("want %s; got %q", what, got)
		}
	}
}

func (b *tab) poll(read func() string) (string, error) {
	b.t.Helper()
	b.polling, b.interrupted = true, nil
	defer func() { b.polling = false }()
	got := read()
	return got, b.interrupted
}

func (b *tab) expect(what string, read func() string, want string) {
	b.t.Helper()
	b.until(fmt.Sprintf("%s to be %q", what, want), read, func(got string) bool { return got == want })
}

func (b *tab) expectAttr(selector, name, want string) {
	b.t.Helper()
	b.expect(selector+" "+name, func() string { return b.attr(selector, name) }, want)
}

func (b *tab) expectText(selector, part string) {
	b.t.Helper()
	b.until(fmt.Sprintf("%q in %s", part, selector), func() string { return b.text(selector) }, func(got string) bool { return strings.Contains(got, part) })
}

func (b *tab) expectCount(selector string, want int) {
	b.t.Helper()
	b.expect("the number of "+selector, func() string { return b.eval(`s => document.querySelectorAll(s).length`, css(selector)) }, fmt.Sprint(want))
}

func (b *tab) expectParam(name, want string) {
	b.t.Helper()
	b.expect("the link's "+name, func() string { return b.param(name) }, want)
}

// expectCells takes the values row by row, with spaces between and "" for a blank.
func (b *tab) expectCells(want string) { b.t.Helper(); b.expectAttr("@cell", "data-value", want) }

func (b *tab) expectWorded() {
	b.t.Helper()
	if missing := b.eval(`() => document.body?.innerHTML.match(/⟦.*?⟧/)?.[0] ?? ""`); strings.Contains(missing, "⟦") {
		b.t.Error("missing message", missing)
	}
}

// downloadFile clicks something and returns the name and the place of the file that it saves.
func (b *tab) downloadFile(selector string) (name, path string) {
	b.t.Helper()
	dir := b.t.TempDir()
	wait := b.profile.Timeout(patience).WaitDownload(dir)
	b.click(selector)
	download := wait()
	if download == nil {
		b.t.Fatalf("%s downloaded nothing", selector)
	}
	return download.SuggestedFilename, filepath.Join(dir, download.GUID)
}

func (b *tab) download(selector string) (name, content string) {
	b.t.Helper()
	name, path := b.downloadFile(selector)
	data, err := os.ReadFile(path)
	b.must(err)
	return name, string(data)
}

// copied clicks something and returns the text that it puts on the clipboard.
func (b *tab) copied(selector string) string {
	b.t.Helper()
	b.eval(`() => addEventListener("copy", e => window.copied = e.clipboardData.getData("text/plain"), {once: true})`)
	b.click(selector)
	return b.eval(`() => window.copied`)
}

// answerGate runs before each page's own scripts, so that it hears a worker first.
// While heldAnswers is a list, the messages that end a job wait there.
const answerGate = `window.Worker = class extends Worker {
	constructor(...args) {
		super(...args)
		this.addEventListener("message", event => {
			if (!window.heldAnswers || !["done", "failed"].includes(event.data?.kind)) return
			event.stopImmediatePropagation()
			heldAnswers.push(() => this.dispatchEvent(new MessageEvent("message", {data: event.data})))
		})
	}
}`

// holdJobs keeps back the worker's final answers, on this page and those visited
// later, so that no job ends before [tab.releaseJobs]. Progress and updates still arrive.
func (b *tab) holdJobs() {
	b.t.Helper()
	if b.stopHolding != nil {
		b.t.Fatal("jobs are held already")
	}
	var err error
	b.stopHolding, err = b.EvalOnNewDocument(`window.heldAnswers = []`)
	b.must(err)
	b.eval(`() => { window.heldAnswers = [] }`)
}

// releaseJobs delivers, in order, the answers that [tab.holdJobs] kept back, and holds no more.
func (b *tab) releaseJobs() {
	b.t.Helper()
	if b.stopHolding == nil {
		b.t.Fatal("no jobs are held")
	}
	b.must(b.stopHolding())
	b.stopHolding = nil
	b.eval(`() => {
		const answers = heldAnswers
		window.heldAnswers = null
		for (const deliver of answers) deliver()
	}`)
}

// workerMegabytes returns the size of the wasm memory in the page's worker.
func (b *tab) workerMegabytes() int {
	b.t.Helper()
	var session proto.TargetSessionID
	wait := b.Timeout(patience).EachEvent(func(e *proto.TargetAttachedToTarget) bool {
		session = e.SessionID
		return e.TargetInfo.Type == "worker"
	})
	// A worker answers only when it is reached through its page.
	b.must(proto.TargetSetAutoAttach{AutoAttach: true, Flatten: true}.Call(b))
	wait()
	size, err := proto.RuntimeEvaluate{Expression: "wasmMemory.buffer.byteLength"}.Call(browser.Timeout(patience).PageFromSession(session))
	b.must(err)
	return size.Result.Value.Int() >> 20
}
