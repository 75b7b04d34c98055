package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"fivefold/internal/testenv"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"fivefold/internal/record"
	"fivefold/internal/store"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fivefold": main}) }

// TestScripts runs the scripts in testdata. A server that does start is tested in e2e.
func TestScripts(t *testing.T) {
	town := testenv.TownFolder(t)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			// A server that starts by mistake must not take a real one's ports.
			env.Setenv("FIVEFOLD_TELNET", "127.0.0.1:0")
			env.Setenv("FIVEFOLD_SSH", "127.0.0.1:0")
			env.Setenv("FIVEFOLD_WEB", "127.0.0.1:0")
			// A script that is about the built-in game empties this.
			env.Setenv("FIVEFOLD_GAME", town)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":      verb("STATUS PROGRAM [ARG...]", exits),
			"jsonobject": verb("FILE", jsonObject),
			"recode":     verb("FILE FORM [FORM...]", recode),
			"saveplayer": verb("DIR NAME", savePlayer),
			"lock":       verb("DIR", lock),
			"spoil":      verb("FILE TEXT", spoil),
			"fixture":    verb("FILE", fixture),
			"hasrank":    verb("DIR NAME RANK", hasRank),
		},
	})
}

// verb makes a command that cannot be negated, and needs the arguments that usage does not bracket.
func verb(usage string, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	required, _, _ := strings.Cut(usage, "[")
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < len(strings.Fields(required)) {
			ts.Fatalf("the arguments are %s, and there is no ! form", usage)
		}
		run(ts, args)
	}
}

// exits is "! exec" for one exact status. A failure must explain itself on standard error.
func exits(ts *testscript.TestScript, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if failure, failed := errors.AsType[*exec.ExitError](err); !failed || strconv.Itoa(failure.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
	if !strings.Contains(ts.ReadFile("stderr"), "fivefold: ") {
		ts.Fatalf("standard error does not say why")
	}
}

// jsonObject checks that a file is one JSON object and nothing more.
func jsonObject(ts *testscript.TestScript, args []string) {
	var object map[string]json.RawMessage
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &object))
}

// recode saves a file again as another editor might have.
func recode(ts *testscript.TestScript, args []string) {
	encodings := map[string]encoding.Encoding{
		"bom":     unicode.UTF8BOM,
		"latin1":  charmap.ISO8859_1,
		"utf16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"utf16be": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	content := ts.ReadFile(args[0])
	for _, form := range args[1:] {
		switch {
		case form == "crlf":
			content = strings.ReplaceAll(content, "\n", "\r\n")
		case encodings[form] != nil:
			var err error
			content, err = encodings[form].NewEncoder().String(content)
			ts.Check(err)
		default:
			ts.Fatalf("there is no form %q", form)
		}
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o600))
}

func savePlayer(ts *testscript.TestScript, args []string) {
	db, err := store.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	player := record.Player{Rank: "player", Character: record.Character{Name: args[1]}}
	ts.Check(errors.Join(db.Commit([]record.Player{player}), db.Close()))
}

func hasRank(ts *testscript.TestScript, args []string) {
	db, err := store.OpenExisting(ts.MkAbs(args[0]))
	ts.Check(err)
	player, err := db.Load(args[1])
	ts.Check(errors.Join(err, db.Close()))
	if player == nil || player.Rank != args[2] {
		ts.Fatalf("got %+v, want the rank %s", player, args[2])
	}
}
