package post

import (
	"slices"
	"strconv"

	"fivefold/internal/command"
	"fivefold/internal/command/compose"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/play/talk"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const noSuchNote = world.Refusal("There is no note of that number. Type 'board' and a board's name for a list.")

func installBoards(w *world.World, t *command.Table) {
	p := loadPinboard(w.Commons)
	t.Add(talk.Community,
		command.Command{
			Name: "board", Aliases: []string{"boards"}, Usage: "[BOARD]", Summary: "List the boards, or the notes on one.",
			PlayersOnly: true, Secret: true, Priority: command.Rare, Run: p.list,
		},
		command.Command{
			Name: "note", Aliases: []string{"notes"}, Usage: " | N | write BOARD SUBJECT | reply N | remove N | catchup [BOARD]",
			Summary:     "Read the next unread note on the boards, or write one.",
			PlayersOnly: true, Peaceful: true, Secret: true, Priority: command.Rare, Run: p.note,
		},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, marks]{Name: "boards", Version: 1})
	w.Events.Joined.On(p.announce)
}

func (p *pinboard) note(c *command.Call) error {
	actions := []action{{"read", p.read}, {"list", p.list}, {"write", p.write}, {"reply", p.reply}, {"remove", p.remove}, {"catchup", p.catchUp}}
	return dispatch(c, actions, p.read)
}

func (p *pinboard) announce(ch *world.Character) {
	if unread := len(p.unread(ch, boardsFor(ch)...)); unread > 0 {
		ch.Sendf("The boards have %s. Type <command>note</> to read, or <command>board</> for a list.", text.Count(unread, "unread note"))
	}
}

func (p *pinboard) list(c *command.Call) error {
	ch, sheet := c.Actor, &world.Sheet{Viewer: c.Actor}
	if c.Args == "" {
		for _, b := range boardsFor(ch) {
			sheet.Addf("<title>%s</>: %s, %d unread. %s", b.name, text.Count(len(p.on(b)), "note"), len(p.unread(ch, b)), b.summary)
		}
		ch.Send(sheet.Text())
		return nil
	}
	b, err := findBoard(ch, c.Args)
	if err != nil {
		return err
	}
	sheet.Addf("<title>The %s board has %s.</>", b.name, text.Count(len(p.on(b)), "note"))
	for _, n := range slices.Backward(p.on(b)) {
		sheet.Lines = append(sheet.Lines, n.summary(ch, isNew(ch, n)))
	}
	ch.Page(sheet.Text())
	return nil
}

// numbered finds the note whose number is typed, if the actor may read it.
func (p *pinboard) numbered(c *command.Call) (*note, board, error) {
	if !isNumber(c.Args) {
		return nil, board{}, command.ErrUsage
	}
	number, _ := strconv.Atoi(c.Args) // one too large finds nothing
	if n := p.find(number); n != nil {
		if b, err := findBoard(c.Actor, n.Board); err == nil {
			return n, b, nil
		}
	}
	return nil, board{}, noSuchNote
}

func (p *pinboard) read(c *command.Call) error {
	var n *note
	if c.Args == "" {
		unread := p.unread(c.Actor, boardsFor(c.Actor)...)
		if len(unread) == 0 {
			return world.Refusal("There are no unread notes.")
		}
		n = unread[0]
	} else {
		var err error
		if n, _, err = p.numbered(c); err != nil {
			return err
		}
	}
	n.show(c.Actor, text.F("Note %d on %s", n.Number, n.Board))
	p.markRead(c.Actor, n)
	return nil
}

func (p *pinboard) catchUp(c *command.Call) error {
	among := boardsFor(c.Actor)
	if c.Args != "" {
		b, err := findBoard(c.Actor, c.Args)
		if err != nil {
			return err
		}
		among = []board{b}
	}
	unread := p.unread(c.Actor, among...)
	p.markRead(c.Actor, unread...)
	c.Actor.Sendf("You mark %s as read.", text.Count(len(unread), "note"))
	return nil
}

func (p *pinboard) write(c *command.Call) error {
	b, err := findBoard(c.Actor, c.Next())
	if err == nil {
		err = checkSubject(c.Args)
	}
	if err != nil {
		return err
	}
	return p.begin(c.Actor, b, c.Args)
}

func (p *pinboard) reply(c *command.Call) error {
	n, b, err := p.numbered(c)
	if err != nil {
		return err
	}
	return p.begin(c.Actor, b, n.replySubject())
}

// mayPin is asked before a note is written, and again as it is put up.
func (p *pinboard) mayPin(author *world.Character, b board) error {
	limits := &author.World().Settings.Community
	own := slices.DeleteFunc(p.on(b), func(n *note) bool { return !n.by(author) })
	switch {
	case author.Rank() < b.toWrite:
		return world.Refuse("Only the staff write on the %s board.", b.name)
	case author.Rank() == def.Player && len(own) >= limits.NotesFromOne:
		return world.Refuse("You have %s on that board already. Type 'note remove %d' to take down the oldest.", text.Count(len(own), "note"), own[0].Number)
	}
	return world.Part[output](author).Notes.allows(author, limits.NotesPerHour, "note")
}

func (p *pinboard) begin(author *world.Character, b board, subject string) error {
	if err := p.mayPin(author, b); err != nil {
		return err
	}
	write(author, "a note for the "+b.name+" board", subject, func(m message, d *compose.Draft) error {
		if err := p.mayPin(author, b); err != nil {
			return stillWriting(err)
		}
		d.Close()
		p.post(author, b, m)
		return nil
	})
	return nil
}

func (p *pinboard) post(author *world.Character, b board, m message) {
	w, sent, n := author.World(), world.Part[output](author), &note{message: m, Staff: author.Rank() > def.Player}
	p.pin(n, b, w.Settings.Community.Notes)
	sent.Notes = append(sent.Notes, m.Sent)
	p.markRead(author, n)
	if b.name == announcements {
		audit(author, "note write "+b.name+" "+m.Subject)
		w.SendPlayers(text.F("<good>There is an announcement: %s</>\nType <command>note %d</> to read it.", text.Plain(m.Subject), n.Number),
			func(ch *world.Character) bool { return ch != author })
	}
	confirm(author, text.F("Your note is on the %s board, as number %d.", b.name, n.Number))
}

func (p *pinboard) remove(c *command.Call) error {
	ch := c.Actor
	n, _, err := p.numbered(c)
	number, _ := strconv.Atoi(c.Args)
	staff := ch.Rank() > def.Player
	switch {
	case err != nil && staff && slices.Contains(p.commons.Keys(notePrefix), noteKey(number)):
		audit(ch, "note remove "+c.Args+" (damaged)")
	case err != nil:
		return err
	case n.by(ch):
	case !staff:
		return world.Refusal("Only its author or the staff can take a note down.")
	default:
		audit(ch, "note remove "+c.Args+" (by "+n.From+": "+n.Subject+")")
	}
	p.unpin(number)
	confirm(ch, text.F("Note %d is taken down.", number))
	return nil
}

// audit records a use of rank by a command that needs none.
func audit(ch *world.Character, line string) {
	ch.World().Log(link.Info, link.StaffCommand, "player", string(ch.Name), "line", line, "outcome", link.OutcomeDone)
}
