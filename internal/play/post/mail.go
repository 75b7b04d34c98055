package post

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/command/compose"
	"fivefold/internal/def"
	"fivefold/internal/play/talk"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// staffExtra is how many letters the staff may add to a full mailbox.
const staffExtra = 10

// mailbox is saved with its owner, oldest letter first. A letter keeps its number.
type mailbox struct {
	Letters []letter `json:"letters"`
}

type letter struct {
	message
	Unread bool `json:"unread,omitempty"`
}

func installMail(w *world.World, t *command.Table) {
	t.Add(talk.Community, command.Command{
		Name: "mail", Usage: " | PLAYER SUBJECT | read [N] | reply N | delete N|read",
		Summary:     "List your letters, or write to any player, in the game or not.",
		PlayersOnly: true, Peaceful: true, Secret: true, Priority: command.Rare, Run: mail,
	})
	world.SaveWithCharacters(w, world.Section[*world.Character, mailbox]{Name: "mail", Version: 1})
	w.Events.Joined.On(announceMail)
	w.Events.Resumed.On(announceMail)
}

func mail(c *command.Call) error {
	actions := []action{{"", listMail}, {"list", listMail}, {"read", readLetter}, {"reply", answerLetter}, {"delete", deleteLetter}, {"send", sendLetter}, {"to", sendLetter}}
	if isNumber(c.Args) {
		return readLetter(c)
	}
	return dispatch(c, actions, sendLetter)
}

func lettersOf(ch *world.Character) []letter {
	if box := world.Peek[mailbox](ch); box != nil {
		return box.Letters
	}
	return nil
}

func countLetters(ch *world.Character, counts func(letter) bool) (n int) {
	for _, l := range lettersOf(ch) {
		if counts(l) {
			n++
		}
	}
	return n
}

func isUnread(l letter) bool { return l.Unread }

func announceMail(ch *world.Character) {
	if unread := countLetters(ch, isUnread); unread > 0 {
		ch.Sendf("<good>You have %s.</> Type <command>mail read</>.", text.Count(unread, "unread letter"))
	}
	warnIfFull(ch)
}

func warnIfFull(ch *world.Character) {
	if len(lettersOf(ch)) >= ch.World().Settings.Community.Letters {
		ch.Sendf("Your mailbox is full, and takes no more until you <command>mail delete</> some.")
	}
}

func listMail(c *command.Call) error {
	ch, letters := c.Actor, lettersOf(c.Actor)
	if len(letters) == 0 {
		return world.Refusal("You have no letters. To write one, type 'mail', a name and a subject.")
	}
	sheet := &world.Sheet{Viewer: ch}
	sheet.Addf("<title>Your mailbox holds %s, of at most %d.</>", text.Count(len(letters), "letter"), c.World().Settings.Community.Letters)
	for _, l := range letters {
		sheet.Lines = append(sheet.Lines, l.summary(ch, l.Unread))
	}
	ch.Page(sheet.Text())
	return nil
}

// numbered finds the place in the mailbox of the letter whose number is typed.
func numbered(c *command.Call) (int, error) {
	at := slices.IndexFunc(lettersOf(c.Actor), func(l letter) bool { return strconv.Itoa(l.Number) == c.Args })
	switch {
	case c.Args == "":
		return 0, command.ErrUsage
	case at < 0:
		return 0, world.Refusal("You have no letter of that number. Type 'mail' for the list.")
	}
	return at, nil
}

func readLetter(c *command.Call) (err error) {
	letters := lettersOf(c.Actor)
	at := slices.IndexFunc(letters, isUnread)
	if c.Args != "" {
		if at, err = numbered(c); err != nil {
			return err
		}
	}
	if at < 0 {
		return world.Refusal("You have no unread letters.")
	}
	l := &letters[at]
	l.show(c.Actor, text.F("Letter %d", l.Number))
	if l.Unread {
		l.Unread = false
		c.Actor.Changed()
	}
	return nil
}

func deleteLetter(c *command.Call) error {
	doomed := func(l letter) bool { return !l.Unread }
	if !strings.EqualFold(c.Args, "read") {
		at, err := numbered(c)
		if err != nil {
			return err
		}
		number := lettersOf(c.Actor)[at].Number
		doomed = func(l letter) bool { return l.Number == number }
	}
	count := countLetters(c.Actor, doomed)
	if count == 0 {
		return world.Refusal("You have no letters that you have read.")
	}
	box := world.Part[mailbox](c.Actor)
	box.Letters = slices.DeleteFunc(box.Letters, doomed)
	c.Actor.Changed()
	c.Actor.Sendf("You burn %s.", text.Count(count, "letter"))
	return nil
}

func sendLetter(c *command.Call) error {
	name := c.Next()
	if name == "" {
		return command.ErrUsage
	}
	if err := checkSubject(c.Args); err != nil {
		return err
	}
	return talk.Find(c.Actor, name, func(to *world.Character) error { return beginLetter(c.Actor, to, c.Args) })
}

func answerLetter(c *command.Call) error {
	at, err := numbered(c)
	if err != nil {
		return err
	}
	l := lettersOf(c.Actor)[at]
	return talk.Lend(c.Actor, l.From, func(to *world.Character) error {
		if to == nil || !l.by(to) {
			return world.Refuse("Whoever wrote that is no longer called %s, so you cannot reply.", text.Plain(l.From))
		}
		return beginLetter(c.Actor, to, l.replySubject())
	})
}

// mayMail is asked before a letter is written, and again as it is sent.
func mayMail(from, to *world.Character) error {
	limits := &from.World().Settings.Community
	if err := world.Part[output](from).Letters.allows(from, limits.LettersPerHour, "letter"); err != nil {
		return err
	}
	room, staff := limits.Letters, from.Rank() > def.Player
	if staff {
		room += staffExtra
	}
	waiting := countLetters(to, func(l letter) bool { return l.Unread && from.KnownAs(l.From) })
	switch {
	case to.Ignores(from):
		return world.Refuse("%s is not taking letters from you.", to.Name)
	case len(lettersOf(to)) >= room:
		return world.Refuse("%s's mailbox is full.", to.Name)
	case waiting >= limits.UnreadFromOne && !staff:
		return world.Refuse("%s has yet to read %s of yours, and takes no more until then.", to.Name, text.Count(waiting, "letter"))
	}
	return nil
}

func beginLetter(from, to *world.Character, subject string) error {
	if err := mayMail(from, to); err != nil {
		return err
	}
	name, named := string(to.Name), to.Player.Named
	write(from, "a letter to "+name, subject, func(m message, d *compose.Draft) error {
		return talk.Lend(from, name, func(to *world.Character) error {
			err := world.Refuse("Your correspondent is no longer called %s.", name)
			if to != nil && to.Player.Named == named {
				err = mayMail(from, to)
			}
			if err != nil {
				return stillWriting(err)
			}
			d.Close()
			deliver(from, to, m)
			return nil
		})
	})
	return nil
}

func deliver(from, to *world.Character, m message) {
	box, sent := world.Part[mailbox](to), world.Part[output](from)
	m.Number = 1
	if len(box.Letters) > 0 {
		m.Number += box.Letters[len(box.Letters)-1].Number
	}
	box.Letters = append(box.Letters, letter{m, true})
	sent.Letters = append(sent.Letters, m.Sent)
	from.Changed()
	to.Changed()
	to.Sendf("<good>A letter has come from %s.</> Type <command>mail read</>.", from.Name)
	warnIfFull(to)
	confirm(from, text.F("Your letter to %s is sent.", to.Name))
}
