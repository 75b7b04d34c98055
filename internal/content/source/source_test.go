package source

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestDecodeReadsEveryWayOfSaving(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":         "ab\né\n",
		"BOM":           "\xef\xbb\xbfab\né\n",
		"CRLF":          "ab\r\né\r\n",
		"LFCR":          "ab\n\ré\n\r",
		"CR":            "ab\ré\r",
		"Ctrl-Z":        "ab\né\n\x1a",
		"Latin-1":       "ab\n\xe9\n",
		"UTF-16LE":      "\xff\xfea\x00b\x00\r\x00\n\x00\xe9\x00\n\x00",
		"UTF-16BE":      "\xfe\xff\x00a\x00b\x00\n\x00\xe9\x00\n",
		"bare UTF-16LE": "a\x00b\x00\n\x00\xe9\x00\n\x00",
		"bare UTF-16BE": "\x00a\x00b\x00\n\x00\xe9\x00\n",
	} {
		if got := Decode([]byte(saved)); got != "ab\né\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestReadNamesTheCause(t *testing.T) {
	fsys := fstest.MapFS{"huge": {Data: make([]byte, MaxSize+1)}}
	if _, err := Read(fsys, "absent", "absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("absent file: %v", err)
	}
	if _, err := Read(fsys, "huge", "huge"); err == nil || err.Error() != "cannot read the file: it is over the limit of 64 MiB" {
		t.Errorf("huge file: %v", err)
	}
}
