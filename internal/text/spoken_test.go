package text_test

import (
	"testing"

	"fivefold/internal/text"
)

func TestSpoken(t *testing.T) {
	for written, want := range map[text.Text]text.Text{
		text.F("<red>Well... a well-kept inn.</>"): text.F("<red>Well... a well-kept inn.</>"),
		"SHA256:ab+/+cd":                        "SHA256:ab+/+cd",
		"===Menu===\n_____":                     "Menu",
		"One.  Two.\n\nThree.":                  "One. Two.\n\nThree.",
		text.F("  <bold>Gold 3</>    Mana 4  "): "Gold 3, Mana 4",
		"+-----+\n  /\\  /\\\n=== Menu ===":     "Menu",
		"Ale ........ 2 gold\n━━━━━":            "Ale, 2 gold",
	} {
		if got := written.Spoken(); got != want {
			t.Errorf("%q is spoken as %q, want %q", written, got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	got := text.Phrases([][]text.Text{{"#", "Name", " Level", "Note"}, {"1", "a goat", " 2", ""}, {"2", "Rex", "3", "lame", "extra"}})
	if want := text.Text("1, a goat, level 2\n2, Rex, level 3, note lame, extra"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
