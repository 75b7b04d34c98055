package load

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/content/circle"
	"fivefold/internal/content/source"
)

// maxSniffed is how much of a file is looked at to tell its format.
const maxSniffed = 4096

const (
	unpackIt = "unpack it, and name the folder that it makes"
	lpc      = "LPC source for an LPMud"
	formats  = "areas are read from YAML, from Merc, Envy and ROM .are files, and from CircleMUD and tbaMUD world folders"
)

// foreignFormats are known by how their text starts, once decoded as Latin-1.
var foreignFormats = []struct {
	start        *regexp.Regexp
	name, advice string
}{
	{regexp.MustCompile(`^PK\x03\x04`), "a zip archive", unpackIt},
	{regexp.MustCompile(`^(?:\x1f‹|BZh\d1AY|ý7zXZ|7z¼¯|Rar!\x1a)`), "a compressed archive", unpackIt},
	{regexp.MustCompile(`\x00ustar`), "a tar archive", unpackIt},
	{regexp.MustCompile(`^%PDF-|^\{\\rtf`), "a formatted document", "save it as plain text"},
	{regexp.MustCompile(`\x00[^\x00]{0,64}\x00`), "a binary file", formats},
	{regexp.MustCompile(`(?i)^\s*<(?:\?xml|!doctype|html|area|mobs|items)\b`), "XML or a web page", formats},
	{regexp.MustCompile(`^\*\* LambdaMOO Database`), "a MOO database", formats},
	{regexp.MustCompile(`^\+[VXT]-?\d+\n`), "a MUSH or MUX database", formats},
	{regexp.MustCompile(`^inherit\s+["/A-Z][^\n]*;\s*(?:\n|$)`), lpc, formats},
	// Apart from the first line's, since a pattern with a fixed start is found far faster.
	{regexp.MustCompile(`\ninherit\s+["/A-Z][^\n]*;\s*(?:\n|$)`), lpc, formats},
}

// roomFile matches the start of a CircleMUD room or mob file under another name.
var roomFile = regexp.MustCompile(`^#\d+\n[^\n]*~\n`)

// refusal names the format of a file that is no area, or is empty.
func refusal(file source.File) string {
	start := file.Text[:min(len(file.Text), maxSniffed)]
	for _, format := range foreignFormats {
		if format.start.MatchString(start) && !strings.HasPrefix(start, "#AREA") {
			return fmt.Sprintf("this is %s, which cannot be read; %s", format.name, format.advice)
		}
	}
	switch {
	case hasExtension(file.Name, ".c", ".lpc"):
		return "this is C or LPC source, which cannot be read; " + formats
	case hasExtension(file.Name, ".json"):
		return "this is JSON, which cannot be read; " + formats
	case hasExtension(file.Name, ".trg", ".qst"), roomFile.MatchString(start) && !circle.IsPart(file.Name) && !isYAML(file.Name):
		return partOfAWorld
	}
	return ""
}

// foreignFolder says what a folder with nothing to load holds instead, or is empty.
func foreignFolder(dir *folder) string {
	switch {
	case slices.ContainsFunc(dir.names, circle.IsPart):
		return partOfAWorld
	case len(dir.files(".c", ".lpc")) > 0:
		return "this folder holds C or LPC source, which cannot be read; " + formats
	case len(dir.files(".zip", ".tar", ".gz", ".tgz")) > 0:
		return "there is nothing to load here but an archive; " + unpackIt
	}
	return ""
}
