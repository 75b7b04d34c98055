// Package architecture holds the project to its import rules. They bind the
// product's files; a test may import what it needs.
package architecture

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/testenv"
)

const module = "fivefold"

// A side is a set of folders, each with all that is below it.
type side []string

func (s side) has(pkg string) bool {
	return slices.ContainsFunc(s, func(top string) bool { return pkg == top || strings.HasPrefix(pkg, top+"/") })
}

func internal(names ...string) (s side) {
	for _, name := range names {
		s = append(s, path.Join(module, "internal", name))
	}
	return s
}

var (
	game        = internal("engine", "features", "play", "staff", "command", "world", "rules")
	edge        = append(internal("content", "transport", "monitor", "pace", "session", "store", "warden", "workshop"), module+"/areas", module+"/classes", module+"/configs", module+"/helps")
	spoken      = internal("def", "link", "record", "text") // by both
	joiners     = append(internal("server", "simulate"), module+"/cmd")
	testSupport = internal("gametest", "testenv")

	// outside is how a program reaches files, sockets, the clock, other goroutines and unseeded chance.
	outside = side{"os", "net", "time", "sync", "io/fs", "io/ioutil", "path/filepath", "context", "log", "syscall", "crypto/rand", "math/rand"}

	dice, recruit, combat = internal("rules/dice"), internal("play/recruit"), internal("play/combat")
	vagueNames            = []string{"util", "common", "game"}
)

// pkg is what the rules need to know of a package, on every platform at once.
type pkg struct {
	name       string
	imports    []string
	goroutines bool
}

// project holds packages by import path.
type project map[string]*pkg

func read(t *testing.T, root fs.FS) project {
	t.Helper()
	p := project{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		return p.add(name, source)
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p project) add(name string, source []byte) error {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	importPath := path.Join(module, path.Dir(name))
	if p[importPath] == nil {
		p[importPath] = &pkg{name: file.Name.Name}
	}
	found := p[importPath]
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.GoStmt:
			found.goroutines = true
		case *ast.ImportSpec:
			imported, _ := strconv.Unquote(n.Path.Value) // it has parsed
			found.imports = append(found.imports, imported)
		}
	}
	return nil
}

// dependencies adds to seen all that a package imports, however indirectly.
func (p project) dependencies(of string, seen map[string]bool) map[string]bool {
	if found := p[of]; found != nil {
		for _, imported := range found.imports {
			if !seen[imported] {
				seen[imported] = true
				p.dependencies(imported, seen)
			}
		}
	}
	return seen
}

func mayImport(from, to string) bool {
	ours := side{module}.has(to)
	switch {
	case testSupport.has(from):
		return true
	case joiners.has(from):
		return !testSupport.has(to)
	case edge.has(from):
		return !ours || edge.has(to) || spoken.has(to)
	case ours:
		return spoken.has(to) || game.has(from) && game.has(to)
	}
	// What both sides speak is held to the game's rule, or it would be a way round it.
	return !outside.has(to) || dice.has(from) && side{"math/rand"}.has(to)
}

func (p project) breaches() (found []string) {
	report := func(format string, args ...any) {
		found = append(found, strings.ReplaceAll(fmt.Sprintf(format, args...), module+"/internal/", ""))
	}
	for importPath, pkg := range p {
		if !slices.Concat(game, edge, spoken, joiners, testSupport).has(importPath) {
			report("%s is on no side; add it to one in this test", importPath)
		}
		if slices.Contains(vagueNames, pkg.name) || slices.Contains(vagueNames, path.Base(importPath)) {
			report("%s needs a name that says what it does", importPath)
		}
		if pkg.goroutines && (game.has(importPath) || spoken.has(importPath)) {
			report("%s must not start a goroutine", importPath)
		}
		for _, imported := range pkg.imports {
			if !mayImport(importPath, imported) {
				report("%s must not import %s", importPath, imported)
			}
		}
		if recruit.has(importPath) && slices.ContainsFunc(slices.Collect(maps.Keys(p.dependencies(importPath, map[string]bool{}))), combat.has) {
			report("%s must not depend on combat, even indirectly", importPath)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestTheProjectKeepsTheRules(t *testing.T) {
	p := read(t, os.DirFS(testenv.Root(t)))
	if p[module+"/internal/engine"] == nil {
		t.Fatal("the engine was not found, so nothing was checked")
	}
	for _, breach := range p.breaches() {
		t.Error(breach)
	}
}

func TestEveryRuleCatchesItsBreach(t *testing.T) {
	files := fstest.MapFS{}
	for name, source := range map[string]string{
		"command/a.go":      `package command; import ("math/rand/v2"; "sync/atomic")`,
		"def/a.go":          `package def; import ("fivefold/internal/world"; "fivefold/internal/store"; "os")`,
		"engine/a.go":       `package engine; import "fivefold/internal/link"; func f() { go f() }`,
		"engine/a_test.go":  `package engine; import "os"`,
		"play/magic/a.go":   `package magic; import "fivefold/internal/play/combat"`,
		"play/recruit/a.go": `package recruit; import "fivefold/internal/play/magic"`,
		"play/util/a.go":    `package util`,
		"rules/dice/a.go":   `package dice; import ("math/rand/v2"; "time")`,
		"server/a.go":       `package server; import ("fivefold/internal/engine"; "fivefold/internal/store"; "fivefold/internal/testenv")`,
		"session/a.go":      `package session; import ("fivefold/internal/world"; "net"); func f() { go f() }`,
		"stray/a.go":        `package stray`,
		"world/a.go":        `package world; import "fivefold/internal/content/load"`,
	} {
		files["internal/"+name] = &fstest.MapFile{Data: []byte(source)}
	}
	want := []string{
		"command must not import math/rand/v2",
		"command must not import sync/atomic",
		"def must not import os",
		"def must not import store",
		"def must not import world",
		"engine must not start a goroutine",
		"play/recruit must not depend on combat, even indirectly",
		"play/util needs a name that says what it does",
		"rules/dice must not import time",
		"server must not import testenv",
		"session must not import world",
		"stray is on no side; add it to one in this test",
		"world must not import content/load",
	}
	if diff := cmp.Diff(want, read(t, files).breaches()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
