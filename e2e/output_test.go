package e2e

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	// patience only keeps a broken test from hanging.
	patience = time.Minute
	// shownOnFailure is how many bytes of output a failure quotes.
	shownOnFailure = 4000
)

// output gathers what a program or a socket sends, less the carriage returns,
// and lets a test read through it.
type output struct {
	t    *testing.T
	name string
	grew chan struct{}
	end  chan struct{}
	read int // how far expect has got

	mu   sync.Mutex
	text strings.Builder
}

func newOutput(t *testing.T, name string) *output {
	return &output{t: t, name: name, grew: make(chan struct{}, 1), end: make(chan struct{})}
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text.Write(bytes.ReplaceAll(p, []byte("\r"), nil))
	select {
	case o.grew <- struct{}{}:
	default:
	}
	return len(p), nil
}

// String is everything so far, read or not.
func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func (o *output) ended() bool {
	select {
	case <-o.end:
		return true
	default:
		return false
	}
}

// expect waits for a regular expression, and reads up to the end of its match.
// It returns the match and its groups.
func (o *output) expect(pattern string) []string {
	o.t.Helper()
	re, timeout := regexp.MustCompile(pattern), time.After(patience)
	for {
		ended := o.ended()
		unread := o.String()[o.read:]
		if at := re.FindStringIndex(unread); at != nil {
			o.read += at[1]
			return re.FindStringSubmatch(unread)
		}
		if ended {
			o.t.Fatalf("%s ended without %#q, after:\n%s", o.name, pattern, o.tail())
		}
		select {
		case <-o.grew:
		case <-o.end:
		case <-timeout:
			o.t.Fatalf("%s never showed %#q, after:\n%s", o.name, pattern, o.tail())
		}
	}
}

func (o *output) expectEnd() {
	o.t.Helper()
	select {
	case <-o.end:
	case <-time.After(patience):
		o.t.Fatalf("%s never ended, after:\n%s", o.name, o.tail())
	}
}

func (o *output) tail() string {
	text := o.String()
	return text[max(0, len(text)-shownOnFailure):]
}

func wantMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("want %#q in:\n%s", pattern, text)
	}
}

func wantNoMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("do not want %#q in:\n%s", pattern, text)
	}
}
