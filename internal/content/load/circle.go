package load

import (
	"slices"

	"fivefold/internal/content/circle"
	"fivefold/internal/content/diku"
)

const (
	indexName = "index"
	// partOfAWorld is the refusal of a CircleMUD file without the others.
	partOfAWorld = "this is only a part of a CircleMUD or tbaMUD world; name the folder that holds wld, mob, obj, zon and shp"
)

// circleFiles lists the files of a CircleMUD world, if the folder is one or is
// the server's folder above one. The files may lie in a folder for each part, or all together.
func (l *loader) circleFiles(dir *folder) (files []file) {
	for _, step := range []string{"lib", "world"} {
		if inner := dir.sub(step); inner != nil && dir.sub("wld") == nil && !isLooseWorld(dir) {
			dir = inner
		}
	}
	if dir.sub("wld") == nil && !isLooseWorld(dir) {
		return nil
	}
	for _, part := range circle.Parts() {
		if sub := dir.sub(part); sub == nil {
			files = append(files, dir.files("."+part)...)
		} else if l.isListed(sub) {
			files = append(files, l.indexed(sub, "."+part)...)
		}
	}
	if quests := dir.sub("qst"); quests != nil {
		for _, f := range quests.files(".qst") {
			l.idle.note("tbaMUD quest files", f.pos())
		}
	}
	return files
}

func isLooseWorld(dir *folder) bool { return len(dir.files(".wld")) > 0 && len(dir.files(".zon")) > 0 }

// indexed lists the files that a folder's index names, or without one all that have the extension.
func (l *loader) indexed(dir *folder, extension string) (files []file) {
	index, found := dir.find(indexName)
	if !found {
		return dir.files(extension)
	}
	text, err := index.read()
	if err != nil {
		l.problems.Errorf(index.pos(), "%v", err)
		return nil
	}
	for _, entry := range diku.List(text) {
		switch f, found := l.follow(dir, entry); {
		case !found:
		case !f.is(extension):
			l.problems.Errorf(entry.Pos, "%q is listed, but the files of this folder end in %s", entry.Name, extension)
		case slices.Contains(files, f):
			l.problems.Warnf(entry.Pos, "%q is listed twice, and is loaded once", entry.Name)
		default:
			files = append(files, f)
		}
	}
	return files
}
