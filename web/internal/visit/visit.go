// Package visit says what a browser fetches on its first visit to Loshu.
package visit

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Files lists the files of a site that a first visit may fetch. As the service
// worker keeps every page for offline use, that is all but the licence notices.
func Files(site fs.FS) (names []string, err error) {
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != "notices.txt" && !slices.Contains([]string{".br", ".gz", ".keep"}, path.Ext(name)) {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// A Start is where a visit begins.
type Start struct {
	// Page is a file, such as "puzzle/index.html".
	Page string
	// Language is a code.
	Language string
}

// Starts returns every page in every language, given the [Files].
func Starts(files []string) (starts []Start) {
	for _, page := range files {
		for _, name := range files {
			if code := languageOf(name); isPage(page) && code != "" {
				starts = append(starts, Start{page, code})
			}
		}
	}
	return starts
}

// forInstalling is what serves only to keep the site or to install it.
var forInstalling = []string{"sw.js", "icon-192.png", "icon-512.png"}

// Needs returns those of the [Files] that come before the page is usable.
func (s Start) Needs(files []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(name string) bool {
		otherPage := isPage(name) && name != s.Page
		otherLanguage := languageOf(name) != "" && languageOf(name) != s.Language
		return otherPage || otherLanguage || slices.Contains(forInstalling, path.Base(name))
	})
}

func isPage(name string) bool { return path.Ext(name) == ".html" }

// languageOf returns the code of the language whose messages a file holds, or "".
func languageOf(name string) string {
	_, file, _ := strings.Cut(name, "/messages/")
	return strings.TrimSuffix(file, ".txt")
}

// Size returns the bytes sent for files to a browser that accepts the copies with a suffix.
func Size(site fs.FS, suffix string, names ...string) (total int64, err error) {
	for _, name := range names {
		info, err := fs.Stat(site, name+suffix)
		if err != nil {
			if info, err = fs.Stat(site, name); err != nil {
				return 0, err
			}
		}
		total += info.Size()
	}
	return total, nil
}
