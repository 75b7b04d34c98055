package diku

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// usualRecall is the room that Envy recalls to unless an area names another.
const usualRecall = 3001

// areaFor starts an area. Records without a header join the latest one, even from an earlier file.
func (t translator) areaFor(record *areaRecord) *def.Area {
	if areas := t.world.Areas; !record.hasHeader() && len(areas) > 0 {
		return areas[len(areas)-1]
	}
	base := path.Base(strings.ReplaceAll(t.file.Name, `\`, "/"))
	base = strings.TrimSuffix(base, path.Ext(base))
	area := &def.Area{
		Pos:          cmp.Or(record.pos, def.Pos{File: t.file.Name, Line: 1}),
		ID:           t.areaID(strings.ToLower(base)),
		ResetMessage: t.styled(record.message),
	}
	name, title := t.line(record.name), readTitle(record.title)
	if record.title == "" && titleLevels.MatchString(record.name) {
		name, title = "", readTitle(record.name) // Merc's editor saves the whole title as the name
	}
	if name != "" && title.author == "" {
		title.author = title.name // beside a name, credits that do not split are all credit
	}
	area.Name = cmp.Or(name, text.Plain(title.name), text.Plain(base)).Capital()
	area.Credits = cmp.Or(oneLine(record.author), title.author)
	area.MinLevel = t.bound(area.Pos, "the level", cmp.Or(record.low, title.low), 0, def.MaxLevel)
	area.MaxLevel = t.bound(area.Pos, "the level", cmp.Or(record.high, title.high), 0, def.MaxLevel)
	if vnum := record.recall.vnum; vnum > 0 && vnum != usualRecall {
		if _, found := t.rooms[vnum]; found {
			area.Recall = t.ref(vnum)
		} else {
			t.missing(record.recall.pos, "room", vnum, "the area recalls to the start room")
		}
	}
	t.world.Areas = append(t.world.Areas, area)
	return area
}

// areaID numbers the second and later areas that go by one file name.
func (b *builder) areaID(base string) string {
	id := base
	for b.areaIDs[id] > 0 {
		b.areaIDs[base]++
		id = fmt.Sprintf("%s-%d", base, b.areaIDs[base])
	}
	b.areaIDs[id] = 1
	return b.Space + "/" + id
}

// title is the parts of "{ 5 35} Author  Area Name".
type title struct {
	low, high    int
	author, name string
}

var (
	// titleLevels matches the levels in any brackets, of which either or both may be missing.
	titleLevels = regexp.MustCompile(
		`(?i)^(?:[{\[(]?\s*(\d{1,4})[\s-]+(\d{1,4})\s*[}\])]?|[{\[(]\s*(?:all|none)\b\s*[}\])]?|(?:all|none)\s*[}\])]|\{[^{}]*\})\s*`)
	titleGap = regexp.MustCompile(`\s\s+|\t`)
)

func readTitle(s string) (t title) {
	s = strings.TrimSpace(s)
	levels := titleLevels.FindStringSubmatch(s)
	if levels != nil {
		s = s[len(levels[0]):]
		// A range in words leaves these empty, and the levels 0.
		t.low, _ = strconv.Atoi(levels[1])
		t.high, _ = strconv.Atoi(levels[2])
	}
	parts := titleGap.Split(s, 2)
	if len(parts) == 1 && levels != nil {
		parts = strings.SplitN(s, " ", 2) // a long author's name leaves a single space
	}
	t.name = oneLine(parts[len(parts)-1])
	if len(parts) == 2 {
		t.author = oneLine(parts[0])
	}
	return t
}

// immortalLevels are where each dialect's staff began.
var immortalLevels = map[string]int{merc: 37, envy: 51, rom: 52}

func (t translator) addHelp(record helpRecord) {
	keywords, body := t.keywords(record.keywords), t.styled(strings.TrimPrefix(record.text, "."))
	if len(keywords) == 0 || body == "" {
		t.problems.Warnf(record.pos, "this help has no keywords or no text; it is skipped")
		return
	}
	help := &def.Help{Pos: record.pos, Topic: keywords[0], Keywords: keywords[1:], Text: body, Imported: true}
	level := record.level
	if level < 0 && t.dialect == rom {
		level = -level - 1
	}
	if level >= immortalLevels[t.dialect] {
		help.Rank = def.Builder
	}
	t.world.Helps = append(t.world.Helps, help)
}
