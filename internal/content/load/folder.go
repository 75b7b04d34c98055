package load

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// folder is a listed folder, in which names match in any case.
type folder struct {
	fsys     fs.FS
	path     string
	shown    string // as problems name it
	err      error  // why it could not be listed
	names    []string
	spelling map[string]string // from each name, and its lower case, to the name
	subs     map[string]*folder
	drafts   Drafts
}

// file is a name in a folder.
type file struct {
	in   *folder
	name string
}

func openFolder(fsys fs.FS, dir, shown string, drafts Drafts) *folder {
	f := &folder{fsys: fsys, path: dir, shown: shown, drafts: drafts, spelling: map[string]string{}, subs: map[string]*folder{}}
	entries, err := fs.ReadDir(fsys, dir)
	f.err = cause(err)
	for _, entry := range entries {
		f.names = append(f.names, entry.Name())
	}
	for draft, content := range drafts {
		if name := filepath.Base(draft); filepath.Dir(draft) == filepath.Clean(shown) {
			f.names = slices.DeleteFunc(f.names, func(other string) bool { return other == name })
			if content != nil {
				f.names = append(f.names, name)
			}
		}
	}
	for _, name := range f.names {
		f.spelling[strings.ToLower(name)] = name
	}
	for _, name := range f.names {
		f.spelling[name] = name
	}
	slices.SortStableFunc(f.names, compareNames)
	return f
}

func compareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }

// cause drops the path from an error, as a problem's position gives it.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (f *folder) pos() def.Pos { return def.Pos{File: filepath.Clean(f.shown)} }

// find prefers the name exactly as it is spelt.
func (f *folder) find(name string) (file, bool) {
	actual, found := f.spelling[name]
	if !found {
		actual, found = f.spelling[strings.ToLower(name)]
	}
	return file{f, actual}, found
}

// sub is a folder within this one, or nil.
func (f *folder) sub(name string) *folder {
	entry, found := f.find(name)
	if found && f.subs[entry.name] == nil && entry.isFolder() {
		f.subs[entry.name] = openFolder(f.fsys, entry.path(), entry.shown(), f.drafts)
	}
	return f.subs[entry.name]
}

// files lists in name order those with one of the extensions, less hidden
// files and what editors leave behind.
func (f *folder) files(extensions ...string) []file {
	var files []file
	for _, name := range f.names {
		entry := file{f, name}
		if !strings.ContainsAny(name[:1], ".#~") && entry.is(extensions...) && !entry.isFolder() {
			files = append(files, entry)
		}
	}
	return files
}

func (f file) path() string  { return path.Join(f.in.path, f.name) }
func (f file) shown() string { return filepath.Join(f.in.shown, f.name) }
func (f file) pos() def.Pos  { return def.Pos{File: f.shown()} }
func (f file) stem() string  { return strings.TrimSuffix(f.name, path.Ext(f.name)) }

func (f file) is(extensions ...string) bool { return hasExtension(f.name, extensions...) }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func (f file) isFolder() bool {
	info, err := fs.Stat(f.in.fsys, f.path())
	return err == nil && info.IsDir()
}

func (f file) read() (source.File, error) {
	if draft := f.in.drafts[f.shown()]; draft != nil {
		return source.File{Name: f.shown(), Text: source.Decode(draft)}, nil
	}
	// Opening a pipe or a device could wait for ever.
	if info, err := fs.Stat(f.in.fsys, f.path()); err == nil && !info.Mode().IsRegular() {
		return source.File{}, errors.New("cannot read it, as it is not an ordinary file")
	}
	return source.Read(f.in.fsys, f.path(), f.shown())
}
