package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"fivefold/internal/server"
	"fivefold/internal/store"
	"fivefold/internal/text"
)

const minBackupEvery = time.Second

type backupFlags struct {
	BackupEvery time.Duration `env:"FIVEFOLD_BACKUP_EVERY" default:"6h" help:"How often the players are backed up into the data folder; 0 for never."`
	BackupKeep  int           `env:"FIVEFOLD_BACKUP_KEEP" default:"28" help:"How many scheduled backups are kept."`
}

func (f backupFlags) checkBackups() error {
	switch {
	case f.BackupEvery != 0 && f.BackupEvery < minBackupEvery:
		return fmt.Errorf("--backup-every must be %v or more, or 0 for no backups", minBackupEvery)
	case f.BackupKeep < 1:
		return errors.New("--backup-keep must be 1 or more; --backup-every 0 turns backups off")
	}
	return nil
}

func (f backupFlags) backups() server.Backups {
	return server.Backups{Every: f.BackupEvery, Keep: f.BackupKeep}
}

type dataFlag struct {
	Data string `env:"FIVEFOLD_DATA" default:"./data" placeholder:"DIR" help:"The server's data folder (default ${default})."`
}

func (f dataFlag) database() string { return filepath.Join(f.Data, store.FileName) }

// ifLocked replaces the advice that suits a second server. instead, if given, is
// what can be done with a backup while the server runs.
func (f dataFlag) ifLocked(err error, instead string) error {
	if !errors.Is(err, store.ErrLocked) {
		return err
	}
	advice := "stop the server first"
	if instead != "" {
		advice += fmt.Sprintf(", or %s one of its backups in %s", instead, store.BackupFolder(f.Data))
	}
	return fmt.Errorf("the database is locked by a running server; %s", advice)
}

func warn(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(os.Stderr, "warning:", line)
	}
}

type backupCommand struct {
	File     string `arg:"" optional:"" help:"A new file; by default, one in the data folder's backups."`
	dataFlag `embed:""`
}

func (c *backupCommand) Run() (err error) {
	db, err := store.OpenReadOnly(c.database())
	if err != nil {
		return c.ifLocked(err, "copy")
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var report store.Report
	path := c.File
	if path == "" {
		path, report, err = db.BackUpAs("manual", time.Now())
	} else {
		report, err = db.BackUp(path)
	}
	if err != nil {
		return err
	}
	warn(report.Faults()...)
	return printText(fmt.Sprintf("Backed up %s to %s\n", text.Count(report.Players, "player"), path))
}

type restoreCommand struct {
	File     string `arg:"" help:"A backup."`
	Force    bool   `help:"Take a backup even if some of its records have faults."`
	dataFlag `embed:""`
}

func (c *restoreCommand) Run() error {
	report, err := store.Verify(c.File)
	if err != nil {
		return c.ifLocked(err, "")
	}
	faults := report.Faults()
	warn(faults...)
	if len(faults) > 0 && !c.Force {
		return fmt.Errorf("%s has %s, so nothing was restored; try another backup, or take this one with --force",
			c.File, text.Count(len(faults), "fault"))
	}
	kept, err := store.Restore(c.Data, c.File, time.Now())
	if err != nil {
		return c.ifLocked(err, "")
	}
	told := fmt.Sprintf("Restored %s from %s\n", text.Count(report.Players, "player"), c.File)
	if kept != "" {
		told += fmt.Sprintf("The database that was there is now %s\n", kept)
	}
	return printText(told)
}

type verifyCommand struct {
	File     string `arg:"" optional:"" help:"A backup; by default, the data folder's database."`
	JSON     bool   `name:"json" help:"Print one JSON object."`
	dataFlag `embed:""`
}

// verification is what verify prints as JSON.
type verification struct {
	File  string `json:"file"`
	OK    bool   `json:"ok"`
	Error string `json:"error,omitempty"`
	*store.Report
}

func (c *verifyCommand) Run() error {
	path := cmp.Or(c.File, c.database())
	report, err := store.Verify(path)
	if err = c.ifLocked(err, "verify"); err != nil {
		if c.JSON {
			err = errors.Join(err, printJSON(verification{File: path, Error: err.Error()}))
		}
		return err
	}
	faults := report.Faults()
	found := text.Count(len(faults), "fault")
	if c.JSON {
		err = printJSON(verification{File: path, OK: len(faults) == 0, Report: &report})
	} else {
		summary := fmt.Sprintf("%s: format %d, %s, %s, %s\n", path, report.Format,
			text.Count(report.Players, "player"), text.Count(report.Items, "item"), found)
		err = printText(strings.Join(append(faults, summary), "\n"))
	}
	if err == nil && len(faults) > 0 {
		return fmt.Errorf("%s has %s; fivefold player restore NAME BACKUP brings one player back", path, found)
	}
	return err
}
