package server

import (
	"net"
	"net/url"
	"strconv"

	"fivefold/internal/transport/proxy"
	"fivefold/internal/transport/web"
)

// Web is how the browser client is served.
type Web struct {
	Address string // off if empty
	Origins []web.Origin
	Proxies proxy.Trusted
}

// webConfig reads the engine, so it comes before the loop runs.
func webConfig(cfg Config, l *loop) web.Config {
	commands := web.Commands{}
	for _, c := range l.engine.Commands().All() {
		for _, name := range append([]string{c.Name}, c.Aliases...) {
			commands[name] = web.Command{NeedsArgs: c.NeedsArgs, Weighty: c.Whole}
		}
	}
	return web.Config{
		Origins: cfg.Web.Origins, Proxies: cfg.Web.Proxies, MaxPerAddress: cfg.MaxPerAddress, Commands: commands,
		Stopping: l.stopping.Load, Dropped: l.monitor.Dropped, Log: cfg.Log.Logger,
	}
}

// pageOf is where a browser on this machine finds the client.
func pageOf(l net.Listener) *url.URL {
	host, port := dialable(l)
	return &url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(port)), Path: "/"}
}
