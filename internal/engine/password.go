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
func (e *Engine) orderPassword(asker *world.Character, order link.PasswordOrder, use func(password, hash string) error) {
	if e.passwords == nil {
		e.passwords = map[uint64]func(link.PasswordMade){}
	}
	e.lastPassword++
	order.ID = e.lastPassword
	e.passwords[order.ID] = func(m link.PasswordMade) {
		e.finish(asker, func() error {
			if m.Refusal != "" {
				return world.Refusal(text.Plain(m.Refusal))
			}
			return use(m.Password, m.Hash)
		})
	}
	e.ready.Passwords = append(e.ready.Passwords, order)
	asker.Player.Waiting = true
}

func (k keeper) MakePassword(asker *world.Character, use func(password, hash string) error) {
	k.orderPassword(asker, link.PasswordOrder{}, use)
}

func (e *Engine) passwordMade(m link.PasswordMade) {
	if use := e.passwords[m.ID]; use != nil {
		delete(e.passwords, m.ID)
		use(m)
		e.resumeStaff()
	}
}

func (e *Engine) changePassword(c *command.Call) error {
	if c.Args != "" {
		return world.Refusal("Type 'password' alone. You will be asked for it in a way that does not show.")
	}
	ch := c.Actor
	ch.Send("To keep the password that you have, just press Enter.")
	askSecret(ch, "Present password: ", func(old string) {
		askSecret(ch, "New password: ", func(chosen string) {
			askSecret(ch, "New password again: ", func(again string) {
				if again != chosen {
					ch.Send("Those did not match, so your password stays as it is.")
					return
				}
				e.replacePassword(ch, link.PasswordOrder{Chosen: chosen, Old: old, OldHash: ch.Player.PasswordHash})
			})
		})
	})
	return nil
}

func askSecret(ch *world.Character, prompt text.Text, then func(answer string)) {
	ch.Player.SecretPrompt = prompt
	ch.Player.Question = func(answer string) bool {
		ch.Player.SecretPrompt = ""
		if answer == "" {
			ch.Send("Your password stays as it is.")
		} else {
			then(answer)
		}
		return true
	}
}

func (e *Engine) replacePassword(ch *world.Character, order link.PasswordOrder) {
	ch.Lag(passwordLag)
	ch.Player.Concluded = nil // this is no staff command
	e.orderPassword(ch, order, func(_, hash string) error {
		if ch.Player.PasswordHash != order.OldHash {
			return world.Refusal("The staff have just reset your password, so it was not changed.")
		}
		ch.Player.PasswordHash = hash
		ch.Changed()
		ch.Send("Your password is changed.")
		e.world.Log(link.Info, "player changed their password", "player", string(ch.Name))
		return nil
	})
}
