package main

import (
	"fivefold/internal/server"
	"fivefold/internal/transport/proxy"
	"fivefold/internal/transport/web"
)

type webFlags struct {
	Web       string          `env:"FIVEFOLD_WEB" default:"127.0.0.1:4080" help:"The address of the browser client, or off."`
	WebOrigin []web.Origin    `env:"FIVEFOLD_WEB_ORIGIN" placeholder:"URL" help:"Where players find the page, such as https://mud.example.org, if not at the --web address. Repeats."`
	WebProxy  []proxy.Network `env:"FIVEFOLD_WEB_PROXY" placeholder:"CIDR" help:"A reverse proxy whose X-Forwarded-For header is believed. Repeats."`
}

func (f webFlags) browser() server.Web {
	return server.Web{Address: f.Web, Origins: f.WebOrigin, Proxies: f.WebProxy}
}
