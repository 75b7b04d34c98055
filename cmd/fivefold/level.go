package main

import (
	"path/filepath"

	"fivefold/internal/content/level"
	"fivefold/internal/content/load"
	"fivefold/internal/text"
)

type levelShowCommand struct {
	Files     []string `arg:"" optional:"" name:"file" help:"Level files, each laid over the last."`
	JSON      bool     `name:"json" help:"Print one JSON object."`
	gameFlags `embed:""`
}

type settingsJSON struct {
	Values map[string]settingJSON `json:"values"`
}

type settingJSON struct {
	Value level.Scalar `json:"value"`
	From  string       `json:"from"`
}

func (c *levelShowCommand) Run() error {
	opts, err := c.options(worldFlags{Level: c.Files})
	if err != nil {
		return err
	}
	stack, problems := load.Levels(opts)
	printProblems(problems)
	if err := verdict(problems); err != nil {
		return err
	}
	shown := settingsJSON{Values: map[string]settingJSON{}}
	var rows [][]text.Text
	for _, v := range stack.Values() {
		from := v.From
		from.File = filepath.Base(from.File)
		shown.Values[v.Name] = settingJSON{v.Value, from.String()}
		rows = append(rows, []text.Text{text.Plain(v.Name), text.Plain(from.String()), text.Plain(v.Value.String())})
	}
	if c.JSON {
		return printJSON(shown)
	}
	return printText(string(text.Table(rows)) + "\n")
}
