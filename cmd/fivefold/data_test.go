package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"fivefold/internal/store"
)

// lock holds a database, as a server does, until the script ends.
func lock(ts *testscript.TestScript, args []string) {
	db, err := store.OpenExisting(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Defer(func() { ts.Check(db.Close()) })
}

// spoil turns some text in a file into as many question marks.
func spoil(ts *testscript.TestScript, args []string) {
	content := ts.ReadFile(args[0])
	if !strings.Contains(content, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	content = strings.ReplaceAll(content, args[1], strings.Repeat("?", len(args[1])))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o600))
}

// fixture copies a database that the game wrote, in which Alda has items, a recruit and a quest.
func fixture(ts *testscript.TestScript, args []string) {
	data, err := os.ReadFile("../../internal/store/testdata/format-1.db")
	ts.Check(err)
	path := ts.MkAbs(args[0])
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o700))
	ts.Check(os.WriteFile(path, data, 0o600))
}
