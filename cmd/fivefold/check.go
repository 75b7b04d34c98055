package main

import (
	"fmt"
	"path/filepath"

	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/text"
)

type checkCommand struct {
	Paths      []string `arg:"" optional:"" name:"path" help:"Files or folders; the whole game if there are none."`
	JSON       bool     `name:"json" help:"Print one JSON object."`
	gameFlags  `embed:""`
	worldFlags `embed:""`
}

type checkJSON struct {
	Areas    []areaJSON    `json:"areas"`
	Problems []problemJSON `json:"problems"`
}

type areaJSON struct {
	File    string `json:"file"`
	Dialect string `json:"dialect"`
	Rooms   int    `json:"rooms"`
	Mobs    int    `json:"mobs"`
	Objects int    `json:"objects"`
	Exits   int    `json:"exits"`
	Resets  int    `json:"resets"`
	Shops   int    `json:"shops"`
	Helps   int    `json:"helps"`
}

type problemJSON struct {
	File     string           `json:"file"`
	Line     int              `json:"line"`
	Column   int              `json:"column,omitempty"`
	Severity problem.Severity `json:"severity"`
	Message  string           `json:"message"`
	Path     string           `json:"path"`
}

func (c *checkCommand) Run() error {
	opts, err := c.options(c.worldFlags)
	if err != nil {
		return err
	}
	report := load.Check(opts, c.Paths)
	if c.JSON {
		err = printJSON(reportJSON(report))
	} else {
		printProblems(report.Problems)
		err = printText(summary(report))
	}
	if err != nil {
		return err
	}
	return verdict(report.Problems)
}

func reportJSON(report load.Report) checkJSON {
	out := checkJSON{Areas: []areaJSON{}, Problems: []problemJSON{}}
	for _, row := range report.Areas {
		out.Areas = append(out.Areas, areaJSON(row))
	}
	for _, p := range report.Problems {
		name := filepath.Base(p.Pos.File)
		out.Problems = append(out.Problems, problemJSON{name, p.Pos.Line, p.Pos.Column, p.Severity, p.Message, p.Pos.File})
	}
	return out
}

func summary(report load.Report) string {
	var rooms, mobs, items int
	for _, row := range report.Areas {
		rooms, mobs, items = rooms+row.Rooms, mobs+row.Mobs, items+row.Objects
	}
	faults := countErrors(report.Problems)
	return fmt.Sprintf("%s with %s, %s and %s: %s, %s.\n", text.Count(len(report.Areas), "area file"),
		text.Count(rooms, "room"), text.Count(mobs, "mob"), text.Count(items, "item"),
		text.Count(faults, "error"), text.Count(len(report.Problems)-faults, "warning"))
}
