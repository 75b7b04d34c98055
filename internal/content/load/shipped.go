package load

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"fivefold/areas"
	"fivefold/classes"
	"fivefold/configs"
	"fivefold/helps"
)

// example is an area for a new builder to read and change. It is no part of the built-in game.
//
//go:embed example.yaml
var example []byte

// Shipped is the game that is built into the binary.
func Shipped() fs.FS {
	return mounts{areasFolder: areas.Files, classesFolder: classes.Files, configsFolder: configs.Files, helpsFolder: helps.Files}
}

// Init writes an editable copy of the shipped game into dir, making it if need
// be, and an example area. If any of the files is there already, it writes nothing.
func Init(dir string) error {
	if dir == "" {
		return errors.New("name a folder to write the game into")
	}
	game := Shipped()
	err := fs.WalkDir(game, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return checkFree(filepath.Join(dir, filepath.FromSlash(name)), entry.IsDir())
	})
	examplePath := filepath.Join(dir, areasFolder, "example.yaml")
	if err = cmp.Or(err, checkFree(examplePath, false)); err != nil {
		return err
	}
	if err = os.CopyFS(dir, game); err == nil {
		err = os.WriteFile(examplePath, example, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write the game: %w", err)
	}
	return nil
}

func checkFree(target string, forFolder bool) error {
	if info, err := os.Stat(target); err == nil && forFolder && info.IsDir() {
		return nil
	}
	switch _, err := os.Lstat(target); {
	case err == nil:
		return fmt.Errorf("%s already exists, so nothing was written; choose another folder", target)
	case !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot write the game: %w", err)
	}
	return nil
}
