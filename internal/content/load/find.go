package load

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/circle"
	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// The folders of a game.
const (
	areasFolder   = "areas"
	classesFolder = "classes"
	helpsFolder   = "helps"
	configsFolder = "configs"
)

const (
	extYAML    = ".yaml"
	extYML     = ".yml"
	extClassic = ".are"
	extLevel   = ".level"
	listName   = "area.lst"

	defaultSpace = "classic"
)

// areaFile is a file to load as an area, with the space for its vnums if it is classic.
type areaFile struct {
	file
	space string
}

func isYAML(name string) bool { return hasExtension(name, extYAML, extYML) }

// gameFiles lists the YAML files in one of the game's folders.
func (l *loader) gameFiles(name string) []file {
	dir := l.root.sub(name)
	if dir == nil || !l.isListed(dir) {
		return nil
	}
	return dir.files(extYAML, extYML)
}

func (l *loader) isListed(dir *folder) bool {
	if dir.err != nil {
		l.problems.Errorf(dir.pos(), "cannot read the folder: %v", dir.err)
	}
	return dir.err == nil
}

// gameAreas lists the game's own areas and the operator's, and says whether all were found.
func (l *loader) gameAreas() (files []areaFile, allFound bool) {
	before := len(l.problems)
	if dir := l.root.sub(areasFolder); dir != nil {
		files = inSpace(l.areasIn(dir), defaultSpace)
	} else if len(l.opts.Areas) == 0 {
		l.problems.Errorf(file{l.root, areasFolder}.pos(), "the game has no such folder, so it has no rooms; add it, or name areas with --areas")
	}
	for _, given := range l.opts.Areas {
		space := cmp.Or(strings.ToLower(given.Space), defaultSpace)
		if err := area.CheckID(space); err != nil {
			l.problems.Errorf(def.Pos{File: given.Path}, "the name of its vnum space: %v", err)
			continue
		}
		switch f, dir, found := l.locate(given.Path); {
		case !found:
		case dir != nil:
			files = append(files, inSpace(l.areasIn(dir), space)...)
		case f.is(extLevel):
			l.problems.Errorf(f.pos(), "this is a level file, not an area; name it with --level, or put it beside its area")
		default:
			files = append(files, areaFile{f, space})
		}
	}
	found := l.problems[before:]
	return files, !found.HasErrors()
}

func inSpace(files []file, space string) []areaFile {
	areas := make([]areaFile, len(files))
	for i, f := range files {
		areas[i] = areaFile{f, space}
	}
	return areas
}

// locate finds the file or else the folder at a path on disk. A list file stands for its folder.
func (l *loader) locate(osPath string) (f file, dir *folder, found bool) {
	if info, err := os.Stat(osPath); err == nil && info.IsDir() {
		return file{}, l.folderAt(osPath), true
	}
	parent, name := l.folderAt(filepath.Dir(osPath)), filepath.Base(osPath)
	if f, found = parent.find(name); !found {
		f = file{parent, name}
	}
	switch _, err := os.Stat(f.shown()); {
	case osPath == "" || errors.Is(err, fs.ErrNotExist):
		l.problems.Errorf(def.Pos{File: osPath}, "there is no such file or folder%s", problem.Suggest(name, parent.names))
	case err != nil:
		l.problems.Errorf(def.Pos{File: osPath}, "cannot read it: %v", cause(err))
	case f.isFolder():
		return file{}, parent.sub(f.name), true
	case strings.EqualFold(f.name, listName):
		return file{}, parent, true
	case circle.IsPart(f.name), f.name == indexName:
		l.problems.Errorf(f.pos(), partOfAWorld)
	default:
		return f, nil, true
	}
	return file{}, nil, false
}

func (l *loader) folderAt(osPath string) *folder {
	osPath = filepath.Clean(osPath)
	if l.folders[osPath] == nil {
		l.folders[osPath] = openFolder(os.DirFS(osPath), ".", osPath, l.opts.Drafts)
	}
	return l.folders[osPath]
}

// areasIn lists the areas of a folder that must have some.
func (l *loader) areasIn(dir *folder) []file {
	before := len(l.problems)
	files := l.contents(dir)
	if len(files) == 0 && len(l.problems) == before {
		l.reportEmpty(dir)
	}
	l.warnOfStrayLevels(dir, files)
	return files
}

func (l *loader) reportEmpty(dir *folder) {
	if list, found := dir.find(listName); found {
		l.problems.Errorf(list.pos(), "there is nothing to load, as the list names no file")
		return
	}
	if holds := foreignFolder(dir); holds != "" {
		l.problems.Errorf(dir.pos(), "%s", holds)
		return
	}
	l.problems.Errorf(dir.pos(), "there is nothing to load, as the folder has no %s, %s or %s file", extYAML, extClassic, listName)
}

// contents lists the classic and YAML files to load from a folder.
func (l *loader) contents(dir *folder) []file {
	if !l.isListed(dir) {
		return nil
	}
	list, found := dir.find(listName)
	if !found {
		return append(l.circleFiles(dir), dir.files(extClassic, extYAML, extYML)...)
	}
	text, err := list.read()
	if err != nil {
		l.problems.Errorf(list.pos(), "%v", err)
		return nil
	}
	var files []file
	listed := map[file]bool{}
	for _, entry := range diku.List(text) {
		switch f, found := l.follow(dir, entry); {
		case !found:
		case listed[f]:
			l.problems.Warnf(entry.Pos, "%q is listed twice, and is loaded once", entry.Name)
		default:
			files, listed[f] = append(files, f), true
		}
	}
	for _, f := range dir.files(extYAML, extYML) {
		if !listed[f] {
			files = append(files, f)
		}
	}
	return files
}

// follow finds the file that an entry of a folder's list names.
func (l *loader) follow(dir *folder, entry diku.ListEntry) (f file, found bool) {
	name := path.Clean(strings.ReplaceAll(entry.Name, `\`, "/"))
	if !fs.ValidPath(name) {
		l.problems.Errorf(entry.Pos, "%q lies outside the list's folder; move the file in, or name it with --areas", entry.Name)
		return file{}, false
	}
	steps := strings.Split(name, "/")
	for _, step := range steps[:len(steps)-1] {
		if dir = dir.sub(step); dir == nil {
			l.problems.Errorf(entry.Pos, "%q is listed, but there is no folder %q", entry.Name, step)
			return file{}, false
		}
	}
	if f, found = dir.find(path.Base(name)); !found {
		l.problems.Errorf(entry.Pos, "%q is listed, but there is no such file%s", entry.Name, l.suggester.Suggest(path.Base(name), dir.names))
	}
	return f, found
}
