// Package server wires the game to the network and the disk, and starts and stops it all.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/session"
	"fivefold/internal/store"
	"fivefold/internal/transport/proxy"
	"fivefold/internal/transport/ssh"
	"fivefold/internal/transport/web"
	"fivefold/internal/workshop"
	"fivefold/internal/world"
)

const (
	hostKeyFile = "ssh_host_ed25519_key"
	// farewellTime is how long clients get to read their last output.
	farewellTime = 2 * time.Second
)

// Config is all that a server is started with.
type Config struct {
	Game *def.Game
	// Workshop reads and changes the game's files, and Watch has it do so when they change.
	Workshop      *workshop.Workshop
	Watch         bool
	Backups       Backups
	DataDir       string
	Telnet, SSH   string // addresses, or Off
	Monitor       string // the same, and off if empty
	Clients       Clients
	Web           Web
	Proxies       []proxy.Network
	Seed          uint64
	Speed         float64
	MaxPerAddress int
	PasswordCost  session.Cost
	Log           *Logger
	// Started, if set, is called once nothing more can stop the start.
	Started func()
	// Collector, if set, gets a goroutine of its own once the world is built.
	Collector Collector
	// Out is told how to connect.
	Out io.Writer
}

// Run serves until ctx ends, and then saves everyone.
func Run(ctx context.Context, cfg Config) (err error) {
	defer cfg.Log.queue.flush()
	// Ports come first, so that a port in use leaves the data folder untouched.
	doors, err := listen(cfg)
	if err != nil {
		return err
	}
	defer doors.close()
	var watcher *workshop.Watcher
	if cfg.Watch {
		if watcher, err = cfg.Workshop.Watch(); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, watcher.Close()) }()
	}
	db, err := store.Open(cfg.DataDir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	sshConfig := ssh.Config{MaxPerAddress: cfg.MaxPerAddress, Log: cfg.Log.Logger}
	if doors.ssh != nil {
		if sshConfig.HostKey, err = ssh.LoadHostKey(filepath.Join(cfg.DataDir, hostKeyFile)); err != nil {
			return err
		}
	}
	moderator, invitation, err := openWarden(cfg, db)
	if err != nil {
		return err
	}
	defer moderator.Flush()
	shared, err := readShared(db, cfg.Log)
	if err != nil {
		return err
	}
	epoch, err := db.NextEpoch()
	if err != nil {
		return err
	}

	if cfg.Started != nil {
		cfg.Started()
	}
	stopBackups := cfg.Backups.start(db, cfg.Log)
	defer stopBackups()

	l := newLoop(engine.New(cfg.Game, world.Options{Seed: cfg.Seed, Epoch: epoch, Shared: shared, Now: now()}, features.All()), db, cfg)
	if cfg.Collector != nil {
		l.errands.Go(func() { cfg.Collector(l.stopped, l.batches.busy.Load) })
	}
	sshConfig.Dropped = l.monitor.Dropped
	doors.trust(proxy.Config{Proxies: cfg.Proxies, Dropped: l.monitor.Dropped, Log: cfg.Log.Logger})
	hub := session.NewHub(session.Config{
		Game: cfg.Game, Post: l.post, PostLine: l.postLine, Busy: l.batches.busy.Load,
		Log: cfg.Log.Logger, MaxPerAddress: cfg.MaxPerAddress, PasswordCost: cfg.PasswordCost,
		Gate:    moderator,
		Dropped: l.monitor.Dropped,
	})
	l.rebooted = hub.SetGame
	l.warden, moderator.Connections = moderator, hub
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	if watcher != nil {
		watching, stop := context.WithCancel(ctx)
		defer stop()
		go watcher.Run(watching, l.built)
	}
	ready := cfg.Log.Info().Uint64("seed", cfg.Seed).Int("rooms", len(cfg.Game.Rooms))
	guide := "Fivefold is running. To play:\n"
	if doors.web != nil {
		browsers := webConfig(cfg, l)
		go serve(fail, func() error { return web.Serve(doors.web, browsers, l.monitor.Counting(hub.Serve)) })
		guide += fmt.Sprintf("  %s    (in a browser)\n", pageOf(doors.web))
		ready.Stringer("web", doors.web.Addr())
	}
	serveTelnet(cfg, doors, l, hub, fail)
	if doors.telnet != nil {
		host, port := dialable(doors.telnet)
		guide += fmt.Sprintf("  telnet %s %d\n", host, port)
		ready.Stringer("telnet", doors.telnet.Addr())
	}
	if doors.tls != nil {
		host, port := dialable(doors.tls)
		guide += fmt.Sprintf("  a MUD client, with TLS, to %s %d\n", host, port)
		ready.Stringer("tls", doors.tls.Addr())
	}
	if doors.ssh != nil {
		sshConfig.Keys = hub.Keys
		go serve(fail, func() error { return ssh.Serve(doors.ssh, sshConfig, l.monitor.Counting(hub.Serve)) })
		host, port := dialable(doors.ssh)
		guide += fmt.Sprintf("  ssh -p %d %s    (host key %s)\n", port, host, ssh.Fingerprint(sshConfig.HostKey))
		ready.Stringer("ssh", doors.ssh.Addr())
	}
	if doors.monitor != nil {
		stop := l.monitor.Serve(doors.monitor, cfg.Log.Logger)
		defer stop()
		ready.Stringer("monitor", doors.monitor.Addr())
	}
	// On a terminal, the guide belongs below the warnings.
	cfg.Log.queue.flush()
	_, _ = io.WriteString(cfg.Out, guide+invitation) // a closed terminal is no reason to stop the game
	ready.Msg("ready")

	err = l.run(ctx, hub.Deliver)
	doors.close()
	farewell, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewellTime)
	defer cancel()
	hub.Close(farewell)
	if cause, failed := errors.AsType[listenerError](context.Cause(ctx)); failed {
		return errors.Join(cause, err)
	}
	if err == nil {
		cfg.Log.Info().Msg("stopped; everyone is saved")
	}
	return err
}

type listenerError struct{ error }

func serve(fail context.CancelCauseFunc, accept func() error) {
	if err := accept(); err != nil {
		fail(listenerError{fmt.Errorf("cannot accept connections: %w", err)})
	}
}
