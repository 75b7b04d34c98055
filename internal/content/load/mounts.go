package load

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// mounts shows several file systems as the folders of one.
type mounts map[string]fs.FS

// Open implements [fs.FS].
func (m mounts) Open(name string) (fs.File, error) {
	if name == "." {
		root := &mountPoint{name: name}
		for _, name := range slices.Sorted(maps.Keys(m)) {
			root.unread = append(root.unread, fs.FileInfoToDirEntry(&mountPoint{name: name}))
		}
		return root, nil
	}
	first, rest, _ := strings.Cut(name, "/")
	switch {
	case !fs.ValidPath(name) || m[first] == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	case rest != "":
		return m[first].Open(rest)
	}
	entries, err := fs.ReadDir(m[first], ".")
	if err != nil {
		return nil, err
	}
	return &mountPoint{first, entries}, nil
}

// mountPoint is an open folder, and its own description.
type mountPoint struct {
	name   string
	unread []fs.DirEntry
}

func (p *mountPoint) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(p.unread) == 0 {
		return nil, io.EOF
	}
	n = min(cmp.Or(max(n, 0), len(p.unread)), len(p.unread))
	entries := p.unread[:n:n]
	p.unread = p.unread[n:]
	return entries, nil
}

func (p *mountPoint) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: p.name, Err: fs.ErrInvalid}
}

func (p *mountPoint) Stat() (fs.FileInfo, error) { return p, nil }
func (p *mountPoint) Close() error               { return nil }
func (p *mountPoint) Name() string               { return p.name }
func (p *mountPoint) Size() int64                { return 0 }
func (p *mountPoint) Mode() fs.FileMode          { return fs.ModeDir | 0o555 }
func (p *mountPoint) ModTime() time.Time         { return time.Time{} }
func (p *mountPoint) IsDir() bool                { return true }
func (p *mountPoint) Sys() any                   { return nil }
