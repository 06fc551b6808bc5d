// Package policy holds the Content-Security-Policy, which the server sends as a
// header and the pages repeat for hosts that send none.
package policy

// Content allows only the site's own files. The exceptions are for compiling the
// wasm, for the style attributes that place things, for pictures made in the page, and
// for the page's copy of the worker's script.
const Content = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"style-src-attr 'unsafe-inline'; img-src 'self' blob:; connect-src 'self'; worker-src 'self' blob:; " +
	"manifest-src 'self'; base-uri 'none'; form-action 'none'"
