// Command fivefold runs a MUD, and checks and shows its game files.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"
)

// The exit statuses besides 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

type cli struct {
	Serve    serveCommand    `cmd:"" help:"Run the game."`
	Init     initCommand     `cmd:"" help:"Write an editable copy of the shipped game."`
	Check    checkCommand    `cmd:"" help:"Check files, folders or the whole game, without a server."`
	Convert  convertCommand  `cmd:"" help:"Turn classic areas, or a CircleMUD world, into native YAML."`
	Map      mapCommand      `cmd:"" help:"Draw an area as an SVG picture."`
	Simulate simulateCommand `cmd:"" help:"Have bots play the game, and report how each class fares."`
	Version  versionCommand  `cmd:"" help:"Print the version, and the data format that it writes."`
	Backup   backupCommand   `cmd:"" help:"Copy the players to a file, with the server stopped."`
	Restore  restoreCommand  `cmd:"" help:"Replace every player with those in a backup, with the server stopped."`
	Verify   verifyCommand   `cmd:"" help:"Check every page and record of the database, or of a backup."`
	Player   struct {
		List    listCommand          `cmd:"" help:"List the saved players."`
		Export  exportCommand        `cmd:"" help:"Print a player as JSON."`
		Import  importCommand        `cmd:"" help:"Add a player from JSON, with the server stopped."`
		Restore restorePlayerCommand `cmd:"" help:"Bring one player back from a backup, with the server stopped."`
		Rank    rankCommand          `cmd:"" help:"Set a player's rank, with the server stopped."`
	} `cmd:"" help:"List, move and change saved players."`
	Rules struct {
		XP    xpCommand         `cmd:"" name:"xp" help:"The experience for one kill."`
		Class classCommand      `cmd:"" help:"A class, or what two classes make."`
		Check skillCheckCommand `cmd:"" help:"Each step of a skill check."`
	} `cmd:"" help:"The game's own arithmetic, for builders who are balancing."`
	Level struct {
		Show levelShowCommand `cmd:"" help:"Every setting, with these files layered over the base, and where each came from."`
	} `cmd:"" help:"Look at level files."`
}

// usageError is a mistake in the command line that only shows once the command runs.
type usageError struct{ error }

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&cli{}, kong.Name("fivefold"), kong.Description("A MUD server."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if err := unsetEmptyVariables(); err != nil {
		fmt.Fprintln(os.Stderr, "fivefold:", err)
		return exitFailed
	}
	chosen, err := parser.Parse(args)
	if err != nil {
		err = usageError{err}
	} else {
		err = chosen.Run()
	}
	if err == nil {
		return 0
	}
	if _, usage := errors.AsType[usageError](err); usage {
		fmt.Fprintf(os.Stderr, "fivefold: %v (see fivefold --help)\n", err)
		return exitUsage
	}
	fmt.Fprintln(os.Stderr, "fivefold:", err)
	return exitFailed
}

// unsetEmptyVariables lets a flag keep its default when its variable is empty,
// which is how Compose passes on one that was never set.
func unsetEmptyVariables() (err error) {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "FIVEFOLD_") && value == "" {
			err = errors.Join(err, os.Unsetenv(name))
		}
	}
	return err
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func printText(s string) error {
	_, err := io.WriteString(os.Stdout, s)
	return err
}
