package engine

import (
	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// passwordLag slows guesses at the password of a character left unattended.
const passwordLag = 3 * world.Second

// orderPassword has a password hashed off the loop, while the asker's next commands wait.
func (e *Engine) orderPassword(asker *world.Character, order link.PasswordOrder, use func(link.PasswordMade) error) {
	if e.passwords == nil {
		e.passwords = map[uint64]func(link.PasswordMade){}
	}
	e.lastPassword++
	order.ID = e.lastPassword
	e.passwords[order.ID] = func(m link.PasswordMade) {
		e.finish(asker, func() error { return use(m) })
	}
	e.ready.Passwords = append(e.ready.Passwords, order)
	asker.Player.Waiting = true
}

func (k keeper) MakePassword(asker *world.Character, use func(password, hash string) error) {
	k.orderPassword(asker, link.PasswordOrder{}, func(m link.PasswordMade) error {
		if m.Refusal != "" {
			return world.Refusal(text.Plain(m.Refusal))
		}
		return use(m.Password, m.Hash)
	})
}

func (e *Engine) passwordMade(m link.PasswordMade) {
	if use := e.passwords[m.ID]; use != nil {
		delete(e.passwords, m.ID)
		use(m)
		e.resumeAnswered()
	}
}

const passwordStays = "Your password stays as it is."

func (e *Engine) changePassword(c *command.Call) error {
	if c.Args != "" {
		return world.Refusal("Type 'password' alone. You will be asked for it in a way that does not show.")
	}
	ch := c.Actor
	ch.Send("To keep the password that you have, just press Enter.")
	askSecret(ch, "Present password: ", passwordStays, func(old string) {
		e.prove(ch, link.PasswordOrder{Old: old, CheckOnly: true}, passwordStays, func(string) error {
			e.askNewPassword(ch, old)
			return nil
		})
	})
	return nil
}

func (e *Engine) askNewPassword(ch *world.Character, old string) {
	askSecret(ch, "New password: ", passwordStays, func(chosen string) {
		if len(chosen) < link.MinPassword || len(chosen) > link.MaxPassword {
			ch.Sendf("A password has %d to %d bytes.", link.MinPassword, link.MaxPassword)
			e.askNewPassword(ch, old)
			return
		}
		askSecret(ch, "New password again: ", passwordStays, func(again string) {
			if again != chosen {
				ch.Send("Those did not match.")
				e.askNewPassword(ch, old)
				return
			}
			e.prove(ch, link.PasswordOrder{Old: old, Chosen: chosen}, passwordStays, func(hash string) error {
				e.replacePassword(ch, hash)
				return nil
			})
		})
	})
}

func (k keeper) AskPassword(ch *world.Character, otherwise text.Text, then func() error) {
	askSecret(ch, "Password: ", otherwise, func(password string) {
		k.prove(ch, link.PasswordOrder{Old: password, CheckOnly: true}, otherwise, func(string) error { return then() })
	})
}

// askSecret asks for a line that does not show. An empty one gives up.
func askSecret(ch *world.Character, prompt, givenUp text.Text, then func(answer string)) {
	if !ch.Linked() {
		return
	}
	ch.Prompt()
	ch.Player.SecretPrompt = prompt
	ch.Player.Question = func(answer string) bool {
		ch.Player.SecretPrompt = ""
		if answer == "" {
			ch.Send(givenUp)
		} else {
			then(answer)
		}
		return true
	}
}

// prove calls then, with the hash of any new password, once order.Old is shown to be the player's.
func (e *Engine) prove(ch *world.Character, order link.PasswordOrder, otherwise text.Text, then func(hash string) error) {
	conn := ch.Player.Conn
	order.OldHash = ch.Player.PasswordHash
	ch.Player.Concluded = nil // this is no staff command
	// What is typed ahead may be the next secret, so it stays hidden meanwhile.
	ch.Player.SecretPrompt, ch.Player.Question = "One moment... ", func(string) bool { return false }
	e.orderPassword(ch, order, func(m link.PasswordMade) error {
		ch.Player.Question = nil
		switch {
		case m.Refusal != "":
			ch.Lag(passwordLag)
			return world.Refuse("%s %s", text.Plain(m.Refusal), otherwise)
		case ch.Player.PasswordHash != order.OldHash:
			return world.Refuse("The staff have just reset your password. %s", otherwise)
		case ch.Player.Conn != conn:
			return nil // the player has gone, and would not learn the outcome
		}
		return then(m.Hash)
	})
}

func (e *Engine) replacePassword(ch *world.Character, hash string) {
	ch.Player.PasswordHash = hash
	e.world.Log(link.Info, "player changed their password", "player", string(ch.Name))
	e.afterCommit(e.accountOf(ch), func(err error) {
		if err != nil {
			ch.Send("Your password is changed, but could not be written to disk. The game will keep trying; remember the old one too.")
		} else {
			ch.Send("Your password is changed.")
		}
	})
}
