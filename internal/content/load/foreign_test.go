package load

import (
	"strings"
	"testing"

	"fivefold/internal/content/source"
)

func TestForeignFormatsAreNamed(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"a.are", "PK\x03\x04\x14\x00\x00\x00\xff", "a zip archive"},
		{"a.tgz", "\x1f\x8b\x08\x00\x00\x00\x00\x00", "a compressed archive"},
		{"a.xz", "\xfd7zXZ\x00\x00\x04", "a compressed archive"},
		{"a", "town.are" + strings.Repeat("\x00", 249) + "ustar", "a tar archive"},
		{"a.are", `{\rtf1\ansi #AREA`, "a formatted document"},
		{"a.yaml", "\x7fELF\x02\x01\x01\x00\x00\x00", "a binary file"},
		{"a.are", "<!DOCTYPE html>\n<html>", "XML or a web page"},
		{"a.db", "** LambdaMOO Database, Format Version 4 **\n", "a MOO database"},
		{"a.db", "+V74247\n+S12\n", "a MUSH or MUX database"},
		{"a.txt", "#include <lib.h>\ninherit LIB_ROOM;\n", "LPC source for an LPMud"},
		{"a.c", "int main(void) {}\n", "C or LPC source"},
		{"a.json", "{}", "JSON"},
		{"rooms.txt", "#3001\nThe Temple~\n", "a part of a CircleMUD"},
		{"30.trg", "$~\n", "a part of a CircleMUD"},
	} {
		if got := refusal(source.File{Name: c.name, Text: source.Decode([]byte(c.data))}); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.data, got, c.want)
		}
	}
	for name, text := range map[string]string{
		"a.are": "#AREA A~\n#HELPS\n0 A~\ninherit THE_EARTH;\n~", "a.yaml": "name: A\n", "30.wld": "#3001\nThe Temple~\n", "empty.are": "",
	} {
		if got := refusal(source.File{Name: name, Text: text}); got != "" {
			t.Errorf("%s is refused: %s", name, got)
		}
	}
}
