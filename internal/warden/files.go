package warden

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const fileMode = 0o600

// replace writes a JSON file whole or not at all.
func replace[T any](path string, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	draft := path + ".new"
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	if err = writeAndClose(file, append(data, '\n')); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	// Not every system can sync a folder.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// journal is JSON lines in a few files: path, then the older path.1, path.2 and so on.
type journal struct {
	path     string
	maxBytes int64 // a file that has reached this is set aside
	files    int
}

func (j journal) file(age int) string {
	if age == 0 {
		return j.path
	}
	return fmt.Sprintf("%s.%d", j.path, age)
}

func (j journal) rotateIfFull() error {
	if info, err := os.Stat(j.path); err == nil && info.Size() >= j.maxBytes {
		for age := j.files - 1; age > 0; age-- {
			if err := os.Rename(j.file(age-1), j.file(age)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

func appendTo[T any](j journal, entries ...T) error {
	if err := j.rotateIfFull(); err != nil {
		return err
	}
	file, err := os.OpenFile(j.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, fileMode)
	if err != nil {
		return err
	}
	var lines bytes.Buffer
	if endsMidLine(file) {
		lines.WriteByte('\n')
	}
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		if err := encoder.Encode(entry); err != nil {
			return errors.Join(err, file.Close())
		}
	}
	return writeAndClose(file, lines.Bytes())
}

// endsMidLine finds what a crash or a full disk leaves, so that it does not spoil the next entry.
func endsMidLine(file *os.File) bool {
	info, err := file.Stat()
	if err != nil {
		return false
	}
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}

// readBack visits the entries, newest first, until visit returns false. It passes over a torn line.
func readBack[T any](j journal, visit func(T) bool) error {
	for age := range j.files {
		data, err := os.ReadFile(j.file(age))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, line := range slices.Backward(bytes.Split(data, []byte("\n"))) {
			var entry T
			if json.Unmarshal(line, &entry) == nil && !visit(entry) {
				return nil
			}
		}
	}
	return nil
}
