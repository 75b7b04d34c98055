// Package testenv finds what some tests need from outside the project. A test
// that lacks it skips with the reason, except under CI=true, where it fails.
package testenv

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root is the project's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("no go.mod above the test's folder")
		}
		dir = filepath.Dir(dir)
	}
}

// Corpus is a path within the real area and level files, whose licences keep
// them out of the project. FIVEFOLD_CORPUS says where they are.
func Corpus(t testing.TB, path ...string) string {
	t.Helper()
	dir := cmp.Or(os.Getenv("FIVEFOLD_CORPUS"), filepath.Join(Root(t), "..", "shared", "corpus"))
	if _, err := os.Stat(dir); err != nil {
		missing(t, "the corpus of classic files (set FIVEFOLD_CORPUS)")
	}
	return filepath.Join(append([]string{dir}, path...)...)
}

// Program is the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	// Debian keeps TinTin++ among the games, off root's PATH.
	for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	missing(t, "the program "+name)
	return ""
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("this test needs %s", what)
}
