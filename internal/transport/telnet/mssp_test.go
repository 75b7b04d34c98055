package telnet

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/session"
)

func listed() *protocol {
	p := newProtocol(&Config{Listing: func() []Variable {
		return []Variable{{"NAME", []string{"A\x01\x02\xff\tB\n"}}, {"PORT", []string{"23", "4000"}}}
	}})
	p.Flush(nil)
	return p
}

func TestTheListingIsSentOnceForEachAgreementAndBounded(t *testing.T) {
	listing := sub(mssp, "\x01NAME\x02A B\x01PORT\x0223\x024000")
	if got := feed(listed(), do+mssp+do+mssp).Sent; got != listing {
		t.Errorf("sent %q, want %q", got, listing)
	}
	if got := strings.Count(feed(listed(), strings.Repeat(do+mssp+dont+mssp, 100)).Sent, listing); got != maxListings {
		t.Errorf("sent it %d times", got)
	}
}

func TestTheListingInPlainTextIsOnlyForTheLogin(t *testing.T) {
	const request = "MSSP-Request"
	for input, want := range map[session.Input]outcome{
		session.InputPrivate: {Lines: []string{""}, Sent: "\r\nMSSP-REPLY-START\r\nNAME\tA B\r\nPORT\t23\t4000\r\nMSSP-REPLY-END\r\n"},
		session.InputSecret:  {Lines: []string{request}},
		session.InputCommand: {Lines: []string{request}},
	} {
		p := listed()
		p.Encode(nil, session.Frame{Prompt: "? ", Input: input})
		if got := feed(p, request+"\r\n"); got.Sent != want.Sent || !slices.Equal(got.Lines, want.Lines) {
			t.Errorf("for input %d, got %#v, want %#v", input, got, want)
		}
	}
}
