package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"fivefold/internal/server"
	"fivefold/internal/session"
	"fivefold/internal/transport/proxy"
	"fivefold/internal/workshop"
)

const minSpeed, maxSpeed = 0.01, 1000

type serveCommand struct {
	Data          string `env:"FIVEFOLD_DATA" default:"./data" placeholder:"DIR" help:"Where the database and the host key are kept (default ${default})."`
	gameFlags     `embed:""`
	backupFlags   `embed:""`
	worldFlags    `embed:""`
	clientFlags   `embed:""`
	webFlags      `embed:""`
	Watch         bool            `env:"FIVEFOLD_WATCH" help:"Reload the areas whenever a game file changes."`
	Telnet        string          `env:"FIVEFOLD_TELNET" default:"127.0.0.1:4000" help:"The telnet address, or off."`
	SSH           string          `env:"FIVEFOLD_SSH" default:"127.0.0.1:4022" name:"ssh" help:"The SSH address, or off."`
	Monitor       string          `env:"FIVEFOLD_MONITOR" default:"off" help:"The address for metrics, the health check and profiles, or off. Keep it private."`
	Proxy         []proxy.Network `env:"FIVEFOLD_PROXY" placeholder:"CIDR" help:"A proxy whose connections start with a PROXY header. Repeats."`
	Seed          *uint64         `env:"FIVEFOLD_SEED" placeholder:"N" help:"The seed of all chance; random if left out."`
	Speed         float64         `env:"FIVEFOLD_SPEED" default:"1" help:"How many times as fast the game clock runs."`
	MaxPerAddress int             `env:"FIVEFOLD_MAX_PER_ADDRESS" default:"16" help:"Connections from one address; 0 lifts every limit by address."`
	PasswordCost  string          `env:"FIVEFOLD_PASSWORD_COST" default:"normal" enum:"normal,test" help:"normal, or test for cheap and unsafe hashes."`
}

func isOff(address string) bool { return strings.EqualFold(address, server.Off) }

// Validate is called by the parser, so that its errors count as wrong usage.
func (c *serveCommand) Validate() error {
	if err := cmp.Or(c.checkBackups(), c.clients().Validate()); err != nil {
		return err
	}
	for _, listener := range [][2]string{{"telnet", c.Telnet}, {"tls", c.TLS}, {"ssh", c.SSH}, {"web", c.Web}, {"monitor", c.Monitor}} {
		if _, _, err := net.SplitHostPort(listener[1]); err != nil && !isOff(listener[1]) {
			return fmt.Errorf("--%s must be HOST:PORT or off, not %q", listener[0], listener[1])
		}
	}
	switch {
	case isOff(c.Telnet) && isOff(c.TLS) && isOff(c.SSH) && isOff(c.Web):
		return errors.New("--telnet, --ssh and --web are all off, so nobody could connect")
	case !(c.Speed >= minSpeed && c.Speed <= maxSpeed):
		return fmt.Errorf("--speed must be from %v to %v", minSpeed, maxSpeed)
	case c.MaxPerAddress < 0:
		return errors.New("--max-per-address must be 0 or more")
	}
	return nil
}

func (c *serveCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A log pipe that closes must not kill the game with players unsaved.
	signal.Ignore(syscall.SIGPIPE)

	collector := server.Booting()
	game, warnings, err := c.load(c.worldFlags)
	if err != nil {
		return err
	}
	opts, err := c.options(c.worldFlags)
	if err != nil {
		return err
	}
	log := server.NewLogger(os.Stderr)
	cfg := server.Config{
		Workshop: workshop.New(opts, game, warnings), Watch: c.Watch, Clients: c.clients(), Web: c.browser(),
		Game: game, DataDir: c.Data, Telnet: c.Telnet, SSH: c.SSH, Seed: rand.Uint64N(1 << 53), Speed: c.Speed,
		MaxPerAddress: c.MaxPerAddress, Backups: c.backups(), Log: log, Out: os.Stdout, Collector: collector, Monitor: c.Monitor, Proxies: c.Proxy,
	}
	if c.Seed != nil {
		cfg.Seed = *c.Seed
	}
	if c.PasswordCost == "test" {
		cfg.PasswordCost = session.CostTest
	}
	// Warnings wait for the start, so that a start that fails says one thing.
	cfg.Started = func() {
		for _, warning := range warnings {
			log.Warn().Stringer("at", warning.Pos).Str("problem", warning.Message).Msg("game file")
		}
		if cfg.PasswordCost == session.CostTest {
			log.Warn().Msg("passwords are hashed cheaply: --password-cost test is not for a real game")
		}
	}
	return server.Run(ctx, cfg)
}
