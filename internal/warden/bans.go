package warden

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

const (
	maxBans   = 5000
	maxReason = 200 // characters
	day       = 24 * time.Hour
	maxTerm   = 3650 * day
)

var termForm = regexp.MustCompile(`^(\d+)([mhdw])$`)

type ban struct {
	target
	By     string    `json:"by"`
	Reason string    `json:"reason"`
	Since  time.Time `json:"since"`
	Until  time.Time `json:"until,omitzero"`
}

func (b ban) over(now time.Time) bool { return !b.Until.IsZero() && !now.Before(b.Until) }

func (b ban) term() string {
	if b.Until.IsZero() {
		return "for good"
	}
	return "until " + stamp(b.Until)
}

// notice is what the banned are told.
func (b ban) notice() text.Text {
	who := "Your address"
	if b.Name != "" {
		who = b.Name
	}
	return text.F("%s is banned %s. The reason: %s", who, b.term(), text.Plain(b.Reason))
}

// Banned says why an address, or a name if there is one, is kept out. It is empty if neither is.
func (w *Warden) Banned(addr netip.Addr, name string) text.Text {
	now := w.config.Now()
	for _, b := range w.state.Load().Bans {
		if b.holds(addr, name) && !b.over(now) {
			return b.notice()
		}
	}
	return ""
}

// parseTerm reads "[TIME] REASON". A first word that starts with a digit must
// be a time, or a slip such as "7 days" would ban for good.
func parseTerm(words string) (term time.Duration, reason string, err error) {
	reason = words
	if first, rest, _ := strings.Cut(words, " "); strings.IndexAny(first, "0123456789") == 0 {
		const wrong = refusal("A time is a number and m, h, d or w, such as 30m or 7d, from a minute to ten years.")
		parts := termForm.FindStringSubmatch(strings.ToLower(first))
		if parts == nil {
			return 0, "", wrong
		}
		unit := map[string]time.Duration{"m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day}[parts[2]]
		count, err := strconv.Atoi(parts[1])
		if err != nil || count < 1 || count > int(maxTerm/unit) {
			return 0, "", wrong
		}
		term, reason = time.Duration(count)*unit, strings.TrimSpace(rest)
	}
	if reason == "" || utf8.RuneCountInString(reason) > maxReason {
		return 0, "", refusal(text.F("Give a reason, of up to %d characters. Whoever is banned will read it.", maxReason))
	}
	return term, reason, nil
}

func (w *Warden) ban(p link.Petition) (text.Text, error) {
	t, err := parseTarget(p.Subject)
	if err != nil {
		return "", err
	}
	term, reason, err := parseTerm(p.Words)
	if err != nil {
		return "", err
	}
	var remark text.Text
	if t.Name != "" {
		remark, err = w.mayBanName(p, t.Name)
	} else {
		err = w.mayBanRange(p, t)
	}
	if err != nil {
		return "", err
	}
	b := ban{target: t, By: p.Who, Reason: reason, Since: w.config.Now().UTC().Truncate(time.Second)}
	if term > 0 {
		b.Until = b.Since.Add(term)
	}
	s := w.current()
	if s.drop(t) {
		remark += " This replaces the earlier ban."
	}
	if len(s.Bans) >= maxBans {
		return "", refusal(text.F("There are %d bans already. Lift one first.", maxBans))
	}
	s.Bans = append(s.Bans, b)
	if err := w.adopt(s); err != nil {
		return "", err
	}
	if ended := w.expel(b, p.Playing); ended > 0 {
		remark += text.F(" That ends %s.", text.Count(ended, "connection"))
	}
	return text.F("%s is banned %s.%s", t, b.term(), remark), nil
}

func presence(playing []link.Presence, name string) (link.Presence, bool) {
	i := slices.IndexFunc(playing, func(p link.Presence) bool { return strings.EqualFold(p.Name, name) })
	if i < 0 {
		return link.Presence{}, false
	}
	return playing[i], true
}

// mayBanName takes the rank from the game, which is newer than the store, if the player is in it.
func (w *Warden) mayBanName(p link.Petition, name string) (remark text.Text, err error) {
	found, playing := presence(p.Playing, name)
	if !playing {
		saved, err := w.config.Load(name)
		switch {
		case errors.Is(err, record.ErrDamaged):
			return "", refusal(text.F("The saved record of %s is damaged, so their rank is unknown. Nobody can log in to it.", name))
		case err != nil:
			return "", err
		case saved == nil:
			return " No character has that name, and now none can take it.", nil
		}
		found.Rank, _ = def.Parse[def.Rank](saved.Rank)
	}
	if found.Rank >= p.Rank {
		return "", refusal(text.F("%s does not rank below you.", name))
	}
	return "", nil
}

func (w *Warden) mayBanRange(p link.Petition, t target) error {
	for _, other := range p.Playing {
		switch {
		case other.Rank < p.Rank || w.Connections == nil || !t.holds(w.Connections.Address(other.Conn), ""):
		case other.Name == p.Who:
			return refusal("That would ban your own connection.")
		default:
			return refusal("That would ban the connection of someone who does not rank below you.")
		}
	}
	return nil
}

func (w *Warden) expel(b ban, playing []link.Presence) int {
	if w.Connections == nil {
		return 0
	}
	return w.Connections.Expel(func(id link.ConnID, addr netip.Addr, name string) text.Text {
		// A player who was renamed has a connection that logged in by another name.
		if i := slices.IndexFunc(playing, func(p link.Presence) bool { return p.Conn == id }); i >= 0 {
			name = playing[i].Name
		}
		if b.holds(addr, name) {
			return b.notice()
		}
		return ""
	})
}

func (s *state) drop(t target) (found bool) {
	before := len(s.Bans)
	s.Bans = slices.DeleteFunc(s.Bans, func(b ban) bool { return b.target == t })
	return len(s.Bans) < before
}

func (w *Warden) unban(typed string) (text.Text, error) {
	t, err := parseTarget(typed)
	if err != nil {
		return "", err
	}
	s := w.current()
	if !s.drop(t) {
		return "", refusal(text.F("There is no ban on exactly %s. Type 'bans' for the list.", t))
	}
	return text.F("The ban on %s is lifted.", t), w.adopt(s)
}

func (w *Warden) listBans(search string) text.Text {
	list := listing{search: search}
	for _, b := range slices.Backward(w.current().Bans) {
		if !list.offer(fmt.Sprintf("%s, %s, by %s on %s: %s", b.target, b.term(), b.By, stamp(b.Since), b.Reason)) {
			break
		}
	}
	return list.text("No bans found.")
}
