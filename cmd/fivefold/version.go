package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"fivefold/internal/store"
)

// version is set by the linker, with -X main.version=...
var version string

type versionCommand struct {
	JSON bool `name:"json" help:"Print one JSON object."`
}

type buildReport struct {
	Version    string `json:"version"`
	Commit     string `json:"commit,omitempty"`
	DataFormat int    `json:"data_format"`
	Go         string `json:"go"`
	Platform   string `json:"platform"`
}

func (c *versionCommand) Run() error {
	build := thisBuild()
	if c.JSON {
		return printJSON(build)
	}
	return printText(fmt.Sprintf("fivefold %s (data format %d, %s, %s)\n", build.Version, build.DataFormat, build.Go, build.Platform))
}

func thisBuild() buildReport {
	build := buildReport{Version: version, DataFormat: store.FormatVersion, Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		build.Version = cmp.Or(build.Version, info.Main.Version)
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				build.Commit = setting.Value
			}
		}
	}
	build.Version = cmp.Or(build.Version, "(devel)")
	return build
}
