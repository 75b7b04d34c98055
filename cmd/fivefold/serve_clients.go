package main

import "fivefold/internal/server"

// clientFlags are the flags of serve for what telnet clients are offered.
type clientFlags struct {
	TLS           string        `env:"FIVEFOLD_TLS" default:"off" name:"tls" help:"The address for telnet over TLS, or off."`
	TLSCert       string        `env:"FIVEFOLD_TLS_CERT" name:"tls-cert" placeholder:"FILE" help:"The certificate chain for --tls, in PEM. It is read again when it changes."`
	TLSKey        string        `env:"FIVEFOLD_TLS_KEY" name:"tls-key" placeholder:"FILE" help:"The certificate's private key, in PEM."`
	MaxCompressed int           `env:"FIVEFOLD_MAX_COMPRESSED" default:"64" help:"Connections that may use MCCP2 at once, at about 800 KB each; 0 turns it off."`
	MSSP          []server.Fact `env:"FIVEFOLD_MSSP" name:"mssp" sep:";" placeholder:"VARIABLE=VALUE" help:"A fact for the lists of games, such as NAME, HOSTNAME or CONTACT. Repeats."`
}

func (f clientFlags) clients() server.Clients {
	return server.Clients{
		TLS: f.TLS, CertFile: f.TLSCert, KeyFile: f.TLSKey,
		MaxCompressed: f.MaxCompressed, Facts: f.MSSP, Version: thisBuild().Version,
	}
}
