package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"fivefold/internal/record"
	"fivefold/internal/session"
	"fivefold/internal/store"
)

// sourceFlags choose what a command that only reads will read.
type sourceFlags struct {
	From     string `placeholder:"BACKUP" help:"Read this backup, which works while the server runs."`
	dataFlag `embed:""`
}

func (f sourceFlags) path() string { return cmp.Or(f.From, f.database()) }

func (f sourceFlags) explain(err error) error { return f.ifLocked(err, "use --from with") }

func readPlayer(path, name string) (player *record.Player, err error) {
	db, err := store.OpenReadOnly(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if player, err = db.Load(name); err == nil && player == nil {
		err = fmt.Errorf("there is no player %q in %s; fivefold player list shows who is there", name, path)
	}
	return player, err
}

type listCommand struct {
	sourceFlags `embed:""`
}

func (c *listCommand) Run() (err error) {
	db, err := store.OpenReadOnly(c.path())
	if err != nil {
		return c.explain(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// A write that fails is reported by Flush.
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "NAME\tRANK\tLEVEL\tRACE\tCLASSES")
	err = db.Each(func(key string, p *record.Player, unreadable error) {
		if unreadable != nil {
			_, _ = fmt.Fprintf(table, "%q\t-\t-\t-\t(%v)\n", key, unreadable)
			return
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\n", p.Name, p.Rank, p.Level, p.Race, strings.Join(p.Classes, "/"))
	})
	return errors.Join(err, table.Flush())
}

type exportCommand struct {
	Name        string `arg:"" help:"A saved player."`
	sourceFlags `embed:""`
}

func (c *exportCommand) Run() error {
	player, err := readPlayer(c.path(), c.Name)
	if err != nil {
		return c.explain(err)
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(player)
}

type importCommand struct {
	File      string `arg:"" help:"What player export wrote."`
	Overwrite bool   `help:"Replace a player of the same name."`
	dataFlag  `embed:""`
}

func (c *importCommand) Run() (err error) {
	player, err := readExport(c.File)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", c.File, err)
	}
	db, err := store.OpenExisting(c.Data)
	if err != nil {
		return c.ifLocked(err, "")
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if current, unreadable := db.Load(player.Name); current != nil || unreadable != nil {
		if !c.Overwrite {
			return fmt.Errorf("there is already a player %s in %s; replace them with --overwrite, or change the name in %s",
				player.Name, c.Data, c.File)
		}
		if err := backUpBefore(db, "import"); err != nil {
			return err
		}
	}
	return admit(db, player, store.Renumber, "Imported")
}

func readExport(path string) (*record.Player, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	player, err := store.ParseExport(file)
	if err != nil {
		return nil, err
	}
	return player, session.CheckCredentials(player.Name, player.PasswordHash)
}

type restorePlayerCommand struct {
	Name     string `arg:"" help:"A player in the backup."`
	Backup   string `arg:"" help:"A backup of this game."`
	dataFlag `embed:""`
}

func (c *restorePlayerCommand) Run() (err error) {
	player, err := readPlayer(c.Backup, c.Name)
	if err != nil {
		return c.ifLocked(err, "")
	}
	db, err := store.OpenExisting(c.Data)
	if err != nil {
		return c.ifLocked(err, "")
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// A password, key or rank that was taken away must not come back with the items.
	if current, _ := db.Load(c.Name); current != nil {
		player.PasswordHash, player.Keys, player.Rank = current.PasswordHash, current.Keys, current.Rank
	} else {
		warn("there is no readable record of " + player.Name + " now, so the password and rank are the backup's")
	}
	if err := backUpBefore(db, "restore"); err != nil {
		return err
	}
	return admit(db, player, store.LeaveOut, "Restored")
}

func backUpBefore(db *store.Store, change string) error {
	path, _, err := db.BackUpAs("before-"+change, time.Now())
	if err != nil {
		return err
	}
	return printText(fmt.Sprintf("Backed up the database to %s\n", path))
}

func admit(db *store.Store, player *record.Player, clash store.Clash, done string) error {
	contested, err := db.Admit(player, clash)
	if err != nil {
		return err
	}
	for _, item := range contested {
		if item.LeftOut {
			warn(fmt.Sprintf("left out %q, which %s now holds", item.Prototype, item.Holder))
		} else {
			warn(fmt.Sprintf("gave %q a new id, since %s holds an item with the old one", item.Prototype, item.Holder))
		}
	}
	return printText(fmt.Sprintf("%s %s, with the rank of %s.\n", done, player.Name, player.Rank))
}
