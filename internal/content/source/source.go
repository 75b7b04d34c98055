// Package source turns a game file, however it was saved, into clean UTF-8.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the largest game file, in bytes.
const MaxSize = 64 << 20

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB", MaxSize>>20)

// File is a game file's text, with "\n" line ends.
type File struct {
	Name string // as problems show it
	Text string
}

// Read reads path from fsys and gives the file a name to be shown by.
func Read(fsys fs.FS, path, name string) (File, error) {
	data, err := readBounded(fsys, path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the problem's position names the file
	}
	if err != nil {
		return File{}, fmt.Errorf("cannot read the file: %w", err)
	}
	return File{Name: name, Text: Decode(data)}, nil
}

func readBounded(fsys fs.FS, path string) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		if info.Size() > MaxSize {
			return nil, errors.Join(errTooLarge, f.Close())
		}
		data.Grow(int(max(info.Size(), 0)) + bytes.MinRead)
	}
	if _, err = data.ReadFrom(io.LimitReader(f, MaxSize+1)); data.Len() > MaxSize {
		err = errTooLarge
	}
	return data.Bytes(), errors.Join(err, f.Close())
}

// Decode reads UTF-8 or UTF-16, with or without a byte order mark, and takes
// what is neither as Windows Latin-1. Line ends become "\n".
func Decode(data []byte) string {
	if enc := detect(data); enc != nil {
		// These decoders replace what they cannot read, and do not fail.
		data, _ = enc.NewDecoder().Bytes(data)
	}
	s := strings.TrimRight(strings.TrimPrefix(string(data), "\ufeff"), "\x1a")
	// Stock files have stray CRs beside their LFs; only a file with no LF ends lines with CR.
	if !strings.Contains(s, "\n") {
		return strings.ReplaceAll(s, "\r", "\n")
	}
	return strings.ReplaceAll(s, "\r", "")
}

func detect(data []byte) encoding.Encoding {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe"), len(data) >= 4 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), len(data) >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case starts("\xef\xbb\xbf"), utf8.Valid(data):
		return nil
	}
	return charmap.Windows1252
}
