package telnet

// agreement is the state of one option at one end of the connection, kept by
// the Q method of RFC 1143, under which negotiation cannot loop.
type agreement uint8

const (
	no agreement = iota
	yes
	wantNo
	wantYes
	wantNoThenYes
	wantYesThenNo
)

// signal is what a change of state sends: WILL or DO, WONT or DONT, or nothing.
type signal uint8

const (
	sendNothing signal = iota
	sendYes
	sendNo
)

// ask is our own wish to turn the option on or off. While an answer is awaited,
// the wish is queued behind it.
func (a agreement) ask(on bool) (agreement, signal) {
	switch {
	case on && a == no:
		return wantYes, sendYes
	case on && a == wantNo:
		return wantNoThenYes, sendNothing
	case on && a == wantYesThenNo:
		return wantYes, sendNothing
	case !on && a == yes:
		return wantNo, sendNo
	case !on && a == wantYes:
		return wantYesThenNo, sendNothing
	case !on && a == wantNoThenYes:
		return wantNo, sendNothing
	}
	return a, sendNothing
}

// heardYes is the client's WILL or DO, for an option that we may or may not welcome.
func (a agreement) heardYes(welcome bool) (agreement, signal) {
	switch a {
	case no:
		if welcome {
			return yes, sendYes
		}
		return no, sendNo
	case wantNo:
		return no, sendNothing
	case wantYesThenNo:
		return wantNo, sendNo
	default:
		return yes, sendNothing
	}
}

// heardNo is the client's WONT or DONT.
func (a agreement) heardNo() (agreement, signal) {
	switch a {
	case yes:
		return no, sendNo
	case wantNoThenYes:
		return wantYes, sendYes
	default:
		return no, sendNothing
	}
}

// presumed is the state had the client granted the request that it has not answered.
func (a agreement) presumed() agreement {
	switch a {
	case wantYes:
		return yes
	case wantNo:
		return no
	default:
		return a
	}
}
