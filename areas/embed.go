// Package areas embeds the shipped world.
package areas

import "embed"

// Files is this folder, as built into the binary.
//
//go:embed *.yaml *.level *.schema.json
var Files embed.FS

// Schema is the JSON Schema that editors read for an area file.
//
//go:embed area.schema.json
var Schema string
