package convert

import (
	"regexp"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// quotedVnum matches a classic reference in a script, with the kind that a call such as load_mob gives it.
var quotedVnum = regexp.MustCompile(`(?:(room|mob|item)\()?"(\w+:\d+)"`)

// mendScripts renames the references in scripts. One outside such a call can
// be renamed only if a single kind of thing has that vnum.
func (r renaming) mendScripts(areas []*def.Area, problems *problem.List) {
	yamlfile.Walk(areas, func(script *def.Script, site yamlfile.Site) {
		script.Source = quotedVnum.ReplaceAllStringFunc(script.Source, func(found string) string {
			parts := quotedVnum.FindStringSubmatch(found)
			stated, old := parts[1], parts[2]
			var meant []def.Ref
			for _, kind := range [...]string{"room", "mob", "item"} {
				if ref, exists := r.refs[oldRef{kind, def.Ref(old)}]; exists && (stated == "" || stated == kind) {
					meant = append(meant, ref)
				}
			}
			if len(meant) > 1 {
				problems.Warnf(site.Pos, "a script names %q, which may now be any of %q; put in the one that is meant", old, meant)
			}
			if len(meant) != 1 {
				return found
			}
			return found[:len(found)-len(old)-1] + string(meant[0]) + `"`
		})
	})
}
