// Package sshkey lets players keep the public keys that log them in over SSH.
package sshkey

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const maxKeys = 8

// Install adds the feature to a game.
func Install(_ *world.World, t *command.Table) {
	t.Add("Your character", command.Command{
		Name: "sshkey", Aliases: []string{"sshkeys"}, Usage: "[list]|add PUBLIC-KEY|remove NUMBER",
		Summary:     "Keep the SSH keys that log you in without a password.",
		PlayersOnly: true, Whole: true, Secret: true, Run: run,
	})
}

func run(c *command.Call) error {
	if err := refuseKeyFile(c.Actor, c.Args); err != nil {
		return err
	}
	switch verb, rest := command.Split(c.Args); strings.ToLower(verb) {
	case "", "list":
		list(c.Actor)
		return nil
	case "add":
		return add(c.Actor, rest)
	case "remove":
		return remove(c.Actor, rest)
	}
	return command.ErrUsage
}

func list(ch *world.Character) {
	if len(ch.Player.Keys) == 0 {
		ch.Sendf("You have no SSH keys. Type <command>sshkey add</> and the line from your .pub file.")
		return
	}
	sheet := &world.Sheet{}
	sheet.Addf("Your SSH keys, %d of at most %d:", len(ch.Player.Keys), maxKeys)
	for i, key := range ch.Player.Keys {
		sheet.Addf("%d. %s", i+1, describe(key))
	}
	ch.Send(sheet.Text())
}

func describe(key record.SSHKey) text.Text {
	return text.Plain(strings.TrimSpace(key.Type + " " + key.Fingerprint + " " + key.Comment))
}

func add(ch *world.Character, line string) error {
	key, err := parse(line)
	switch {
	case err != nil:
		return err
	case slices.Contains(record.Fingerprints(ch.Player.Keys), key.Fingerprint):
		return world.Refusal("You have that key already.")
	case len(ch.Player.Keys) >= maxKeys:
		return world.Refuse("You have %d keys, which is the most. Remove one first.", maxKeys)
	}
	// Or whoever finds a character unattended could keep it.
	ch.Send("A key is as good as your password, so that is needed to add one.")
	ch.World().Keeper.AskPassword(ch, "The key is not added.", func() error {
		ch.Player.Keys = append(ch.Player.Keys, key)
		note(ch, "player added an SSH key", key)
		ch.Sendf("Added: %s\nWith that key, SSH as the user <command>%s</> now comes straight in.", describe(key), record.Key(string(ch.Name)))
		return nil
	})
	return nil
}

func remove(ch *world.Character, number string) error {
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(ch.Player.Keys) {
		return world.Refuse("You have no key of that number. Type <command>sshkey list</> to see them.")
	}
	key := ch.Player.Keys[n-1]
	ch.Player.Keys = slices.Delete(ch.Player.Keys, n-1, n)
	note(ch, "player removed an SSH key", key)
	ch.Sendf("Removed: %s", describe(key))
	return nil
}

func note(ch *world.Character, change string, key record.SSHKey) {
	ch.Changed()
	ch.World().Log(link.Info, change, "player", string(ch.Name), "key", key.Fingerprint)
}
