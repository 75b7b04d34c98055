package convert

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fivefold/areas"
)

// Write puts the files in dir, making it if need be, with the schema that they
// name. If one of them is there already, or cannot be written, it leaves none.
func Write(dir string, files []File) error {
	if dir == "" {
		return errors.New("name a folder to write the areas into")
	}
	var wanted []File
	for _, f := range append(slices.Clip(files), File{schemaName, []byte(areas.Schema)}) {
		target := filepath.Join(dir, f.Name)
		switch info, err := os.Lstat(target); {
		case errors.Is(err, fs.ErrNotExist):
			wanted = append(wanted, f)
		case err != nil:
			return fmt.Errorf("cannot write the areas: %w", err)
		case f.Name != schemaName || info.IsDir(): // the areas already there share their schema
			return fmt.Errorf("%s already exists, so nothing was written; choose another folder", target)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write the areas: %w", err)
	}
	for i, f := range wanted {
		if err := create(filepath.Join(dir, f.Name), f.Data); err != nil {
			for _, written := range wanted[:i] {
				err = errors.Join(err, os.Remove(filepath.Join(dir, written.Name)))
			}
			return fmt.Errorf("cannot write the areas: %w", err)
		}
	}
	return nil
}

func create(name string, data []byte) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}
