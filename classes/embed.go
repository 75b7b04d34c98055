// Package classes embeds the shipped classes, races, skills and spells.
package classes

import "embed"

// Files is this folder, as built into the binary.
//
//go:embed *.yaml *.schema.json
var Files embed.FS
