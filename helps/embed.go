// Package helps embeds the shipped help pages and socials.
package helps

import "embed"

// Files is this folder, as built into the binary.
//
//go:embed *.yaml *.schema.json
var Files embed.FS
