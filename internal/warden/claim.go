package warden

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
	"time"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// A player may make maxGuesses at the code in any guessSpan. The limit is by
// name, so that a stranger cannot use up the owner's.
const maxGuesses, guessSpan = 3, 10 * time.Minute

// OfferClaim makes the code with which one player can become an admin. It is kept only in memory.
func (w *Warden) OfferClaim() (code string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.code = rand.Text()
	return w.code
}

// claim audits only real guesses, so that no player can flood the audit log.
func (w *Warden) claim(p link.Petition) (text.Text, error) {
	if w.code == "" {
		return "", refusal("This game has an admin, so there is nothing to claim.")
	}
	if wait := w.guesses.charge(p.Who, w.config.Now()); wait > 0 {
		return "", refusal(text.F("That is too many tries. Try again in %s.", inMinutes(wait)))
	}
	if subtle.ConstantTimeCompare([]byte(strings.ToUpper(p.Subject)), []byte(w.code)) != 1 {
		w.record(p.Who, "claim", link.OutcomeRefused)
		return "", refusal("That is not the code.")
	}
	w.code = ""
	w.record(p.Who, "claim", link.OutcomeDone)
	w.config.Log.Info().Str("player", p.Who).Msg("the rank of admin was claimed")
	return text.F("You are now an admin. Type <command>help staff</> and <command>help moderation</> to begin."), nil
}
