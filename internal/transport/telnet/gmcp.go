package telnet

import (
	"bytes"
	"encoding/json"
	"strings"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

// The messages that the transport sends for itself.
type (
	goodbye      string
	loginMethods struct {
		Type []string `json:"type"`
	}
)

func (goodbye) Topic() string      { return "Core.Goodbye" }
func (loginMethods) Topic() string { return "Char.Login.Default" }

func (p *protocol) startNews() { p.terminal.News, p.aside.Described = true, true }

func (p *protocol) stopNews() { p.terminal.News, p.aside.Described, p.modules = false, true, nil }

// receiveGMCP takes one message, in any case. What is unknown or malformed is ignored.
func (p *protocol) receiveGMCP(payload []byte) {
	if !p.agreed(server, optGMCP) {
		return
	}
	topic, body := payload, []byte(nil)
	if at := bytes.IndexAny(payload, " \t\r\n"); at >= 0 {
		topic, body = payload[:at], payload[at:]
	}
	switch strings.ToLower(string(topic)) {
	case "core.hello":
		var hello struct{ Client, Version string }
		_ = json.Unmarshal(body, &hello) // a version given as a number still leaves the name
		p.nameProgram(hello.Client + " " + hello.Version)
	case "core.supports.set":
		p.support(body, modules{}, true)
	case "core.supports.add":
		p.support(body, p.modules, true)
	case "core.supports.remove":
		p.support(body, p.modules.orDefault(), false)
	case "core.ping":
		p.subnegotiate(optGMCP, []byte("Core.Ping")...)
	case "core.keepalive":
		p.aside.Alive = true
	case "char.login.credentials":
		// With no account, the client has none saved, and its player will type.
		var saved struct{ Account, Password string }
		if json.Unmarshal(body, &saved) == nil && saved.Account != "" {
			p.aside.Name, p.aside.Password = saved.Account, saved.Password
		}
	}
}

func (p *protocol) support(body []byte, base modules, on bool) {
	var entries []string
	if json.Unmarshal(body, &entries) != nil || entries == nil {
		return
	}
	p.modules, p.aside.Described = base.with(entries, on), true
	if p.modules.names("Char.Login") && !p.playing && !p.loginOffered {
		p.loginOffered = true
		p.owed = appendNews(p.owed, loginMethods{Type: []string{"password-credentials"}})
	}
}

// publish appends the news that the client has asked for.
func (p *protocol) publish(dst []byte, all []link.News) []byte {
	if !p.agreed(server, optGMCP) {
		return dst
	}
	for _, news := range all {
		if _, answer := news.(session.LoginResult); answer || p.modules.orDefault().cover(news.Topic()) {
			dst = appendNews(dst, news)
		}
	}
	return dst
}

// sayGoodbye gives the last line of a last frame as the reason for hanging up.
func (p *protocol) sayGoodbye(body text.Text) {
	if p.agreed(server, optGMCP) {
		said := strings.TrimSpace(body.Unstyled())
		p.owed = appendNews(p.owed, goodbye(said[strings.LastIndexByte(said, '\n')+1:]))
	}
}

// appendNews has no IAC to escape, since JSON is UTF-8.
func appendNews(dst []byte, news link.News) []byte {
	message := bytes.NewBuffer(append(append(append(dst, iac, cmdSB, byte(optGMCP)), news.Topic()...), ' '))
	encoder := json.NewEncoder(message)
	encoder.SetEscapeHTML(false) // scripts that match on the text expect "<" as it is
	if err := encoder.Encode(news); err != nil {
		panic(news.Topic() + " is not plain data: " + err.Error())
	}
	return append(bytes.TrimSuffix(message.Bytes(), []byte("\n")), iac, cmdSE)
}
