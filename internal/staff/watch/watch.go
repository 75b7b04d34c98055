// Package watch is the commands of moderation: bans, the lock, the audit log,
// reports and the claim. The warden, outside the game, rules on each.
package watch

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Staff",
		command.Command{Name: "ban", Usage: "NAME [TIME] REASON | ADDRESS[/BITS] [TIME] REASON", Summary: "Keep someone out, for good or for a time such as 30m, 12h, 7d or 2w.",
			Rank: def.Admin, NeedsArgs: true, Whole: true, Run: ban},
		command.Command{Name: "unban", Usage: "NAME | ADDRESS[/BITS]", Summary: "Lift a ban.",
			Rank: def.Admin, NeedsArgs: true, Whole: true, Run: plead("unban", link.Unban)},
		command.Command{Name: "bans", Usage: "[WORDS]", Summary: "List the bans, newest first.",
			Rank: def.Admin, Whole: true, Run: plead("bans", link.ListBans)},
		command.Command{Name: "lockgame", Usage: "[new|all|off]", Summary: "Let in no new characters, or nobody but the staff.",
			Rank: def.Admin, Whole: true, Run: plead("lockgame", link.LockGame)},
		command.Command{Name: "audit", Usage: "[WORDS]", Summary: "Search what the staff have done, newest first.",
			Rank: def.Admin, Whole: true, Run: plead("audit", link.SearchAudit)},
		command.Command{Name: "reports", Usage: "[bug|typo|idea|help] | clear NUMBER | clear help", Summary: "Read what players have reported, and the help that they did not find.",
			Rank: def.Builder, Whole: true, Run: reports},
	)
	t.Add("Reporting",
		reporter("bug", "Tell the staff of something that does not work."),
		reporter("typo", "Tell the staff of a mistake in the text here."),
		reporter("idea", "Suggest something to the staff."),
		command.Command{Name: "claim", Usage: "CODE", Summary: "Become the first admin, with the code that the server printed as it started.",
			PlayersOnly: true, NeedsArgs: true, Whole: true, Secret: true, Offered: func(*world.Character) bool { return false }, Run: claim},
	)
	w.Events.Unhelped.On(func(topic string) { w.TellWarden(link.Petition{Plea: link.MissHelp, Subject: topic}) })
}

// refer sends a petition, and shows the ruling.
func refer(c *command.Call, petition link.Petition) error {
	ch := c.Actor
	c.Referred = true
	ch.Petition(petition, func(ruling link.Ruling) { ch.Page(ruling.Text) })
	return nil
}

func lineOf(name string, c *command.Call) string { return strings.TrimSpace(name + " " + c.Args) }

// plead makes a command whose arguments are all its subject.
func plead(name string, plea link.Plea) func(*command.Call) error {
	return func(c *command.Call) error {
		return refer(c, link.Petition{Plea: plea, Subject: c.Args, Line: lineOf(name, c)})
	}
}

func ban(c *command.Call) error {
	petition := link.Petition{Plea: link.Ban, Line: lineOf("ban", c)}
	petition.Subject = c.Next()
	if petition.Words = c.Args; petition.Words == "" {
		return command.ErrUsage
	}
	for _, ch := range c.World().Players() {
		if ch.Rank() > def.Player || strings.EqualFold(string(ch.Name), petition.Subject) {
			petition.Playing = append(petition.Playing, link.Presence{Name: string(ch.Name), Rank: ch.Rank(), Conn: ch.Player.Conn})
		}
	}
	return refer(c, petition)
}

func reports(c *command.Call) error {
	petition := link.Petition{Plea: link.ListReports, Line: lineOf("reports", c)}
	if c.Skip("clear") {
		petition.Plea = link.ClearReport
	}
	petition.Subject = strings.ToLower(c.Args)
	return refer(c, petition)
}

func reporter(kind, summary string) command.Command {
	return command.Command{Name: kind, Usage: "WORDS", Summary: summary, PlayersOnly: true, NeedsArgs: true, Whole: true,
		Run: func(c *command.Call) error {
			return refer(c, link.Petition{Plea: link.Report, Subject: kind, Words: c.Args, Room: c.Actor.Room.Def.ID})
		}}
}

func claim(c *command.Call) error {
	ch := c.Actor
	ch.Petition(link.Petition{Plea: link.Claim, Subject: c.Args}, func(ruling link.Ruling) {
		if ruling.Granted {
			ch.Player.Rank = def.Admin
			ch.Changed()
		}
		ch.Send(ruling.Text)
	})
	return nil
}
