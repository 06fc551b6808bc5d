package browsertest

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/loshu-lab/loshu/web/internal/chromium"
)

// hurryStalls makes the loader's long timer short, on pages visited later.
func (b *tab) hurryStalls() {
	b.MustEvalOnNewDocument(`{
		const set = setTimeout
		window.setTimeout = (call, delay, ...args) => set(call, delay === 10_000 ? 1000 : delay, ...args)
	}`)
}

func (b *tab) expectWorkingAndStyled() {
	b.t.Helper()
	b.ready().expectCells(order3)
	b.expectCount("#notices *", 0)
	b.expect("the body's margin", func() string { return b.eval(`() => getComputedStyle(document.body).margin`) }, "0px")
}

func TestRetryRecoversWhicheverFileFailedOrStalled(t *testing.T) {
	faults := map[string]http.HandlerFunc{
		"failed":  func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "away", http.StatusServiceUnavailable) },
		"stalled": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	}
	for notice, fault := range faults {
		for _, file := range []string{"app.wasm", "wasm_exec.js", "style.css", "en.txt"} {
			t.Run(file+" "+notice, func(t *testing.T) {
				var mended atomic.Bool
				s := serve(t, func(w http.ResponseWriter, r *http.Request) {
					if strings.HasSuffix(r.URL.Path, file) && !mended.Load() {
						fault(w, r)
					} else {
						site.ServeHTTP(w, r)
					}
				})
				t.Cleanup(s.CloseClientConnections)
				b := newTab(t, origin(s, chromium.Classroom))
				b.tolerate(file)
				b.hurryStalls()
				b.MustNavigate(b.origin + "/?n=3")
				b.expectCount("#notices [data-notice="+notice+"]", 1)
				b.eval(`() => new Promise(requestAnimationFrame)`) // a page that waits for its styles paints nothing
				b.expectCount("html[data-ready]", 0)
				mended.Store(true)
				b.click("#notices button")
				b.expectWorkingAndStyled()
			})
		}
	}
}

func TestRetryIsNotNeededWhenAStalledDownloadResumes(t *testing.T) {
	held := make(chan struct{})
	resume := sync.OnceFunc(func() { close(held) })
	defer resume()
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if !isWasm(r) {
			site.ServeHTTP(w, r)
			return
		}
		wasm, err := os.ReadFile(filepath.Join(siteDir, r.URL.Path))
		if err != nil {
			t.Error(err)
		}
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)/2])
		<-held
		_, _ = w.Write(wasm[len(wasm)/2:])
	})
	b := newTab(t, origin(s, chromium.Classroom))
	b.hurryStalls()
	b.MustNavigate(b.origin + "/?n=3")
	b.expectText("#notices [role=alert]", "stalled")
	resume()
	b.expectWorkingAndStyled()
}

func TestRetryFindsAReleaseThatCameMeanwhile(t *testing.T) {
	var released atomic.Bool
	next := nextRelease(t)
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) {
			released.Store(true)
		}
		if released.Load() {
			next.ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
	b := newTab(t, origin(s, chromium.Classroom))
	b.tolerate("/assets/")
	b.MustNavigate(b.origin + "/?n=3")
	b.click("[data-notice=failed] button")
	b.expectWorkingAndStyled()
	b.expectAttr("html", "data-version", "next")
}
