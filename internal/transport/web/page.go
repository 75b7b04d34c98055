package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"
)

//go:embed page
var embedded embed.FS

// policy lets the page use its own files and its own socket. It can run nothing
// inline, make no HTML of a string, and be framed by nobody.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func protect(header http.Header) {
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
}

// mediaTypes is ours, because the system's may call a script plain text, which no browser runs.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

type file struct {
	content        []byte
	mediaType, tag string
}

// page is the client's files, by their paths in a URL.
type page map[string]file

func loadPage() (page, error) {
	files := page{}
	err := fs.WalkDir(embedded, "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		files[name[len("page"):]] = file{content, mediaTypes[path.Ext(name)], fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))}
		return err
	})
	files["/"] = files["/index.html"]
	return files, err
}

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, found := p[r.URL.Path]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", f.mediaType)
	// A browser asks each time whether its copy is current, so an upgrade shows at once.
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", f.tag)
	r.Header.Del("Range") // small files need none, and many ranges cost more than the whole
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
}
