// Package post is what players write to be read later: mail, and notes on boards.
package post

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/command/compose"
	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The most that a letter or a note holds.
const (
	maxSubjectBytes = 80
	maxBodyBytes    = 3000
	maxBodyLines    = 60
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	installMail(w, t)
	installBoards(w, t)
	world.SaveWithCharacters(w, world.Section[*world.Character, output]{Name: "writing", Version: 1})
}

// message is what letters and notes share. All of it is plain text.
type message struct {
	Number  int           `json:"number"`
	From    string        `json:"from"`
	Sent    record.Moment `json:"sent"`
	Subject string        `json:"subject"`
	Body    string        `json:"body"`
}

// by reports whether a player is the author, and not a later holder of the name.
func (m *message) by(ch *world.Character) bool {
	return m.From == string(ch.Name) && ch.Player.Named <= m.Sent
}

func (m *message) summary(reader *world.Character, unread bool) text.Text {
	var mark text.Text
	if unread {
		mark = text.F("<good>(new)</> ")
	}
	return text.F("%d. %s%s, %s: %s", m.Number, mark, text.Plain(m.From), m.Sent.Ago(reader.World().Commons.Now), text.Plain(m.Subject))
}

func (m *message) show(reader *world.Character, heading text.Text) {
	reader.Page(text.F("<title>%s, from %s, %s: %s</>\n%s", heading, text.Plain(m.From),
		m.Sent.Ago(reader.World().Commons.Now), text.Plain(m.Subject), compose.Inset(m.Body)))
}

func (m *message) replySubject() string { return "Re: " + strings.TrimPrefix(m.Subject, "Re: ") }

func checkSubject(subject string) error {
	if subject == "" || len(subject) > maxSubjectBytes {
		return world.Refuse("Give a subject, of at most %d bytes. You write the rest afterwards.", maxSubjectBytes)
	}
	return nil
}

// write opens the editor. On "." it calls send, which closes the draft if it succeeds.
func write(author *world.Character, purpose, subject string, send func(message, *compose.Draft) error) {
	d := &compose.Draft{
		Author: author, Purpose: purpose, MaxLines: maxBodyLines, MaxBytes: maxBodyBytes,
		Private: true, Prompt: compose.Reminder, Aborted: "You tear it up.",
	}
	d.Save = func() error {
		if d.Text() == "" {
			return world.Refusal("You have written nothing yet. Type some lines, or .abort to give up.")
		}
		return send(message{From: string(author.Name), Sent: author.World().Commons.Now, Subject: subject, Body: d.Text()}, d)
	}
	author.Sendf("You begin %s. Type its lines, and then <command>.</> alone to send it. There are also <command>.abort</> and <command>.help</>.", purpose)
	d.Open()
}

// stillWriting adds to a refusal that the text is not lost.
func stillWriting(refusal error) error {
	return world.Refuse("%s\nYou are still writing. Type <command>.</> to try again, or <command>.abort</>.", refusal.Error())
}

// confirm tells the author that something is done once it is on disk.
func confirm(author *world.Character, done text.Text) {
	author.World().Keeper.WhenSaved(func(err error) {
		if err != nil {
			done = "That could not be written to disk. The game holds it, and will keep trying; there is no need to do it again."
		}
		author.Send(done)
	})
}

// output is when a player sent each letter and note of the last hour.
type output struct {
	Letters lastHour `json:"letters,omitempty"`
	Notes   lastHour `json:"notes,omitempty"`
}

type lastHour []record.Moment

// allows says why the author may not write another just now, or returns nil.
func (h *lastHour) allows(author *world.Character, limit int, noun string) error {
	now := author.World().Commons.Now
	*h = slices.DeleteFunc(*h, func(sent record.Moment) bool { return now-sent >= record.Hour || sent > now })
	switch {
	case author.Rank() > def.Player:
		*h = nil
	case len(*h) >= limit:
		wait := int(((*h)[0]+record.Hour-now-1)/record.Minute) + 1
		return world.Refuse("You may write %s an hour. Try again in %s.", text.Count(limit, noun), text.Count(wait, "minute"))
	}
	return author.World().Hooks.MayWrite.Run(author)
}

// action is a word that follows "mail" or "note".
type action struct {
	name string
	run  func(*command.Call) error
}

// dispatch runs the action that the first word names in whole.
func dispatch(c *command.Call, actions []action, otherwise func(*command.Call) error) error {
	word, rest := command.Word(c.Args)
	for _, a := range actions {
		if strings.EqualFold(word, a.name) {
			c.Args = rest
			return a.run(c)
		}
	}
	return otherwise(c)
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
