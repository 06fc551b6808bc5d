// Package server serves a built site: static files, already compressed.
package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/web/policy"
)

// contentTypes does not rely on package mime, whose answers depend on the machine.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
}

// encodings lists the compressed copies that may lie beside a file, the best first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

type file struct {
	data []byte
	etag string
}

type handler map[string]file

// New returns a handler for the files of site, which it reads once, now. A folder
// is served by its index.html, and any other path by 404.html.
func New(site fs.FS) (http.Handler, error) {
	h := handler{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		sum := sha256.Sum256(data)
		h["/"+name] = file{data, fmt.Sprintf(`"%x"`, sum[:12])}
		return err
	})
	return h, err
}

func (h handler) has(name string) bool {
	_, ok := h[name]
	return ok && contentTypes[path.Ext(name)] != ""
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy.Content) // any site may frame a page: there is no account or action to protect
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
	case h.has(name):
		if strings.HasPrefix(name, "/assets/") { // their folder is named after their content
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		f := h.negotiate(header, r, name)
		header.Set("ETag", f.etag)
		http.ServeContent(sized{w, len(f.data)}, r, name, time.Time{}, bytes.NewReader(f.data))
	case h.has(name + "/index.html"):
		folder := *r.URL
		folder.Path += "/"
		http.Redirect(w, r, folder.RequestURI(), http.StatusMovedPermanently)
	case h.has("/404.html"):
		f := h.negotiate(header, r, "/404.html")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(f.data) // a client that left needs no answer
	default:
		http.NotFound(w, r)
	}
}

// sized adds the Content-Length that ServeContent leaves out of compressed responses.
type sized struct {
	http.ResponseWriter
	length int
}

func (s sized) WriteHeader(status int) {
	if status == http.StatusOK {
		s.Header().Set("Content-Length", strconv.Itoa(s.length))
	}
	s.ResponseWriter.WriteHeader(status)
}

// negotiate picks the smallest copy of a file that the client accepts, and describes it.
func (h handler) negotiate(header http.Header, r *http.Request, name string) file {
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	for _, encoding := range encodings {
		if f, ok := h[name+encoding.suffix]; ok && accepts(r, encoding.name) {
			header.Set("Content-Encoding", encoding.name)
			return f
		}
	}
	return h[name]
}

func accepts(r *http.Request, encoding string) bool {
	offers := strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	for offer := range strings.SplitSeq(strings.ReplaceAll(offers, " ", ""), ",") {
		if name, weight, _ := strings.Cut(offer, ";q="); name == encoding {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
