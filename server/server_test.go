package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/loshu-lab/loshu/server"
	"github.com/loshu-lab/loshu/web/policy"
)

func ask(t *testing.T, method, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	site := fstest.MapFS{}
	for _, name := range []string{".keep", "index.html", "404.html", "puzzle/index.html", "assets/1/app.wasm", "assets/1/app.wasm.br", "assets/1/app.wasm.gz"} {
		site[name] = &fstest.MapFile{Data: []byte(name)}
	}
	handler, err := server.New(site)
	if err != nil {
		t.Fatal(err)
	}
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(response, request)
	return response
}

func TestPaths(t *testing.T) {
	for target, want := range map[string]string{
		"/?n=5": "index.html", "/puzzle/": "puzzle/index.html",
		"/nope": "404.html", "/assets/": "404.html", "/assets/1": "404.html", "/.keep": "404.html",
		"/assets/1/app.wasm.br": "404.html", "/puzzle/../index.html": "404.html",
	} {
		got := ask(t, "GET", target)
		if got.Body.String() != want || (got.Code == http.StatusNotFound) != (want == "404.html") {
			t.Errorf("%s gives %d %q; want %s", target, got.Code, got.Body, want)
		}
		if h := got.Header(); h.Get("X-Content-Type-Options") != "nosniff" || !strings.Contains(h.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s has headers %v", target, h)
		}
	}
	if got := ask(t, "GET", "/puzzle?size=4x4"); got.Code != http.StatusMovedPermanently || got.Header().Get("Location") != "/puzzle/?size=4x4" {
		t.Errorf("a folder without its slash gives %d %v", got.Code, got.Header())
	}
}

func TestEncodingsAndETags(t *testing.T) {
	const wasm = "/assets/1/app.wasm"
	for accept, suffix := range map[string]string{"": "", "gzip, deflate": ".gz", "gzip, br, zstd": ".br", "br;q=0, GZIP; q=0.5": ".gz", "identity": ""} {
		got := ask(t, "GET", wasm, "Accept-Encoding", accept)
		h := got.Header()
		if got.Body.String() != wasm[1:]+suffix || h.Get("Content-Encoding") != map[string]string{".gz": "gzip", ".br": "br"}[suffix] ||
			h.Get("Content-Type") != "application/wasm" || h.Get("Vary") != "Accept-Encoding" || h.Get("Content-Length") == "" {
			t.Errorf("accepting %q gives %q with %v", accept, got.Body, h)
		}
		again := ask(t, "GET", wasm, "Accept-Encoding", "br", "If-None-Match", h.Get("ETag"))
		if (again.Code == http.StatusNotModified) != (suffix == ".br") {
			t.Errorf("the ETag of %q gives %d for brotli", suffix, again.Code)
		}
	}
}

func TestPagesMayBeFramed(t *testing.T) {
	h := ask(t, "GET", "/?embed=1").Header()
	sent := h.Get("Content-Security-Policy")
	if sent != policy.Content || strings.Contains(sent, "frame-ancestors") || h.Get("X-Frame-Options") != "" {
		t.Errorf("the headers are %v", h)
	}
}

func TestOnlyGetAndHead(t *testing.T) {
	if got := ask(t, "HEAD", "/"); got.Code != http.StatusOK || got.Body.Len() != 0 {
		t.Errorf("HEAD gives %d %q", got.Code, got.Body)
	}
	if got := ask(t, "POST", "/"); got.Code != http.StatusMethodNotAllowed || got.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("POST gives %d %v", got.Code, got.Header())
	}
}
