package load_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/testenv"
)

func TestShippedIsAFileSystem(t *testing.T) {
	if err := fstest.TestFS(load.Shipped(), "configs/base.level"); err != nil {
		t.Error(err)
	}
}

func TestInitCopiesTheGame(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "game")
	if err := load.Init(dir); err != nil {
		t.Fatal(err)
	}
	copied := map[string]bool{}
	err := fs.WalkDir(load.Shipped(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		copied[filepath.Dir(name)] = true
		want, _ := fs.ReadFile(load.Shipped(), name)
		got, _ := os.ReadFile(filepath.Join(dir, name))
		info, err := os.Stat(filepath.Join(dir, name))
		if err == nil && (string(got) != string(want) || info.Mode()&0o200 == 0 || strings.HasSuffix(name, ".go")) {
			t.Errorf("%s is not an editable copy of a game file", name)
		}
		return err
	})
	if err != nil || len(copied) != 5 {
		t.Errorf("copied %v: %v", copied, err)
	}
}

func TestInitNeverOverwrites(t *testing.T) {
	onDisk(t, files{"configs/base.level": "mine"})
	if err := load.Init("."); err == nil || !strings.Contains(err.Error(), "base.level already exists") {
		t.Errorf("got %v", err)
	}
	kept, _ := os.ReadFile("configs/base.level")
	if entries, _ := os.ReadDir("."); string(kept) != "mine" || len(entries) != 1 {
		t.Errorf("it wrote something: %q, %v", kept, entries)
	}
}

func areaManual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "areas.md"))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheManualsExample(t *testing.T) {
	_, example, _ := strings.Cut(areaManual(t), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	opts := smallGame(t, files{"areas/mill.yaml": example})
	opts.StartRoom = "mill:yard"
	game, report := mustLoad(t, opts)
	wantProblems(t, report.Problems)
	if back := game.Rooms["mill:floor"].Exits[def.South]; back.Door.Name != "plank door" || game.Mobs["mill:rat"].Line != "A mill rat is here." {
		t.Errorf("it is not as the manual says: %+v", back)
	}
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	page := areaManual(t)
	for _, names := range [][]string{
		def.RoomFlags(0).FlagNames(), def.LockFlags(0).FlagNames(), def.MobFlags(0).FlagNames(), def.Assists(0).FlagNames(),
		def.ItemFlags(0).FlagNames(), def.WeaponFlags(0).FlagNames(), def.Wear(0).FlagNames(), def.Status(0).FlagNames(),
		def.Harm(0).FlagNames(), def.Terrain(0).Names(), def.ItemKind(0).Names(), def.WeaponClass(0).Names(), def.Stat(0).Names(),
	} {
		for _, name := range names {
			if !strings.Contains(page, "`"+name+"`") {
				t.Errorf("docs/areas.md does not name %s", name)
			}
		}
	}
}
