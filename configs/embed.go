// Package configs embeds the shipped level files.
package configs

import "embed"

// Files is this folder, as built into the binary.
//
//go:embed *.level scenarios
var Files embed.FS
