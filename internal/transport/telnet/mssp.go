package telnet

import (
	"strings"

	"fivefold/internal/text"
)

const (
	msspVariable, msspValue = 1, 2
	// maxListings bounds the answers to one connection, as each is far longer than its question.
	maxListings = 4
)

// Variable is one fact about the server, as MSSP gives it to the lists of games.
type Variable struct {
	Name   string
	Values []string // the one to prefer comes last
}

func (p *protocol) mayList() bool { return p.config.Listing != nil && p.listings < maxListings }

func (p *protocol) sendListing() {
	p.subnegotiate(optStatus, p.appendListing(nil, string(rune(msspVariable)), string(rune(msspValue)), "")...)
}

// answerCrawler gives the plain-text form to one that types for it at the login.
func (p *protocol) answerCrawler(typed string) (answered bool) {
	if !p.atLogin || !strings.EqualFold(strings.TrimSpace(typed), "mssp-request") || !p.mayList() {
		return false
	}
	p.atPrompt = false
	p.owed = append(p.owed, "\r\nMSSP-REPLY-START\r\n"...)
	p.owed = append(p.appendListing(p.owed, "", "\t", "\r\n"), "MSSP-REPLY-END\r\n"...)
	return true
}

// appendListing cleans every word, so that none can hold a separator.
func (p *protocol) appendListing(dst []byte, beforeName, beforeValue, end string) []byte {
	p.listings++
	for _, variable := range p.config.Listing() {
		dst = append(append(dst, beforeName...), text.Clean(variable.Name)...)
		for _, value := range variable.Values {
			dst = append(append(dst, beforeValue...), text.Clean(value)...)
		}
		dst = append(dst, end...)
	}
	return dst
}
