package def

import "strings"

// SkillTitle is a skill's name as players see it: "slave master" for slave_master. They may type either.
func SkillTitle(name string) string { return strings.ReplaceAll(name, "_", " ") }
