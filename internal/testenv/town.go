package testenv

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// townAreas are Slackwater and what lies at its gates.
var townAreas = []string{"harbour", "yard", "works", "marsh", "charters", "conjured"}

// Town is the shipped game without the far areas, for a test that needs only a
// backdrop. It loads in a fraction of the time.
func Town(t testing.TB) fstest.MapFS {
	t.Helper()
	root, files := os.DirFS(Root(t)), fstest.MapFS{}
	for _, folder := range []string{"areas", "classes", "configs", "helps"} {
		err := fs.WalkDir(root, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path.Ext(name) == ".go" {
				return err
			}
			if area, _, _ := strings.Cut(entry.Name(), "."); folder == "areas" && !slices.Contains(townAreas, area) {
				return nil
			}
			data, err := fs.ReadFile(root, name)
			files[name] = &fstest.MapFile{Data: data}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// TownFolder is a copy of [Town] on disk.
func TownFolder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, Town(t)); err != nil {
		t.Fatal(err)
	}
	return dir
}
