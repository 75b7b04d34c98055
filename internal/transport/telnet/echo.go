package telnet

// hide stops or restarts the client's own echo (RFC 857), by promising to echo
// for it and then not doing so.
//
// It never waits for an answer. TinTin++ does not acknowledge WONT ECHO, and a
// WILL ECHO queued behind that would leave the next password showing.
func (p *protocol) hide(on bool) {
	if on == p.hiding {
		return
	}
	p.hiding = on
	state := &p.options.state[server][optEcho]
	*state = state.presumed()
	p.ask(server, optEcho, on)
}

func (p *protocol) wantsHidden() bool { return p.hiding }

// typingShows reports whether the client is showing what is typed, Enter included.
func (p *protocol) typingShows() bool {
	return p.options.state[server][optEcho].presumed() == no
}
