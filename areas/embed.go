// Package areas embeds the shipped world.
package areas

import "embed"

// Files is this folder, as built into the binary.
//
//go:embed *.yaml *.level
var Files embed.FS
