package main

import (
	"fmt"

	"fivefold/internal/content/convert"
	"fivefold/internal/text"
)

type convertCommand struct {
	Path      string `arg:"" help:"An .are file, a folder of them, an area.lst, or a CircleMUD or tbaMUD world folder."`
	Out       string `required:"" placeholder:"DIR" help:"The folder to write; nothing in it is overwritten."`
	gameFlags `embed:""`
}

func (c *convertCommand) Run() error {
	opts, err := c.options(worldFlags{})
	if err != nil {
		return err
	}
	result, problems := convert.Path(opts, c.Path)
	printProblems(problems)
	if result == nil {
		return fmt.Errorf("nothing was written, as the files have %s to mend", text.Count(countErrors(problems), "error"))
	}
	if err := convert.Write(c.Out, result.Files); err != nil {
		return err
	}
	summary := fmt.Sprintf("Wrote %s to %s, with %s, %s, %s and %s.\n", text.Count(result.Areas, "area"), c.Out,
		text.Count(result.Rooms, "room"), text.Count(result.Mobs, "mob"), text.Count(result.Items, "item"), text.Count(result.Helps, "help page"))
	if result.Start != "" {
		summary += fmt.Sprintf("Room %s is now %s. To start there: fivefold serve --areas %s --start-room %[2]s\n", result.StartVnum, result.Start, c.Out)
	}
	return printText(summary)
}
