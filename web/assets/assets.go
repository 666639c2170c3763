// Package assets embeds the stylesheets, scripts, images and fonts, and serves
// them under a folder named after their content, so browsers may keep them for
// ever. The files in css/ are served as one, "app.css", with base.css first.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
)

//go:embed css js img lib
var embedded embed.FS

const (
	// Prefix is the path under which Serve expects to be mounted.
	Prefix = "/assets/"

	stylesheet = "app.css"
	baseStyles = "css/base.css"
)

type bundle struct {
	version string
	files   map[string]file
}

type file struct {
	plain   []byte
	gzipped func() []byte
}

var current = sync.OnceValue(func() bundle {
	b, err := load()
	if err != nil {
		panic(err) // the files are compiled in, so this is a broken build
	}
	return b
})

// URL returns the address of a file such as "js/app.js".
func URL(name string) string {
	return Prefix + current().version + "/" + name
}

// Serve answers a request for an address that URL returned. An address from
// another release gets today's file, and may not be cached.
func Serve(w http.ResponseWriter, r *http.Request) {
	version, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	f, ok := current().files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header, body := w.Header(), f.plain
	header.Set("Vary", "Accept-Encoding")
	if version == current().version {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if kind := mime.TypeByExtension(path.Ext(name)); kind != "" {
		header.Set("Content-Type", kind)
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(f.gzipped()) < len(body) {
			header.Set("Content-Encoding", "gzip")
			body = f.gzipped()
		}
	}
	_, _ = w.Write(body) // a browser that left needs no answer
}

func load() (bundle, error) {
	b, digest := bundle{files: map[string]file{}}, sha256.New()
	var styles []byte
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		digest.Write(append([]byte(name), content...))
		switch {
		case name == baseStyles:
			styles = append(content, styles...)
		case path.Dir(name) == "css":
			styles = append(styles, content...)
		default:
			b.files[name] = newFile(content)
		}
		return err
	})
	b.files[stylesheet] = newFile(styles)
	b.version = fmt.Sprintf("%x", digest.Sum(nil)[:6])
	return b, err
}

func newFile(content []byte) file {
	return file{plain: content, gzipped: sync.OnceValue(func() []byte {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, _ = zipper.Write(content) // writing to memory cannot fail
		_ = zipper.Close()
		return packed.Bytes()
	})}
}
