package area

import (
	"cmp"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// Fill gives a mob, item, exit, detail or spawn the defaults that [Parse]
// would, so that a writer can find what it may leave out. Any other definition
// stays as it is. A zero field counts as unwritten unless it is among stated.
// Both are given by pointer.
func Fill(definition any, stated ...any) {
	r := reader{places: yamlfile.Stating(stated...), problems: new(problem.List)}
	switch d := definition.(type) {
	case *def.Mob:
		r.fillMob(d)
	case *def.Item:
		r.fillItem(d)
	case *def.Exit:
		r.fillExit(d, yamlfile.Site{})
	case *def.Detail:
		d.Keywords = splitKeywords(d.Keywords)
	case *def.MobSpawn:
		d.Count = cmp.Or(d.Count, 1)
	case *def.ItemSpawn:
		d.Count = cmp.Or(d.Count, 1)
	}
}

// RefersTo says what a reference in the field with that key names: "room", "mob" or "item".
func RefersTo(key string) string { return string(kindByKey(key)) }
