package session

import (
	"errors"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// newcomer is what a player chooses for a new character.
type newcomer struct {
	password string
	race     *def.Race
	class    *def.Class
	sex      def.Sex
}

func (l *login) guideCreation(name string) error {
	if wait := l.hub.throttle.creationWait(l.network); wait > 0 {
		return tooManyCreations(wait)
	}
	password, err := l.choosePassword(name)
	if err != nil {
		return err
	}
	wish := newcomer{password: password}
	for confirmed := false; !confirmed; {
		if confirmed, err = l.describe(name, &wish); err != nil {
			return err
		}
	}
	return l.create(name, wish)
}

func (l *login) choosePassword(name string) (string, error) {
	l.say(text.F("%s is a new name here. To take it, choose a password of at least %d characters; spaces count. "+
		"If you mistyped the name, just press Enter to go back.", name, minPassword))
	for {
		password, err := l.ask("Password: ", InputSecret)
		if err != nil {
			return "", err
		}
		if password == "" {
			return "", errBack
		}
		if err := checkPassword(password); err != nil {
			l.say(text.Plain(err.Error()))
			continue
		}
		l.say("Type it once more, to be sure of it.")
		again, err := l.ask("Password again: ", InputSecret)
		if err != nil || again == password {
			return password, err
		}
		l.say("Those did not match. Choose your password again.")
	}
}

// describe asks what the character is like, and whether that is final.
func (l *login) describe(name string, wish *newcomer) (confirmed bool, err error) {
	game := l.hub.game.Load()

	l.say(raceMenu(game, l.terminal()))
	wish.race, err = choose(l, "Race: ", func(typed string) (*def.Race, error) { return matchRace(game, typed) })
	if err != nil {
		return false, err
	}
	l.say(classMenu(game, l.terminal()))
	wish.class, err = choose(l, "Class: ", func(typed string) (*def.Class, error) { return matchClass(game, typed) })
	if err != nil {
		return false, err
	}
	l.say(text.F("How should others speak of %s: he, she or they? This changes only the wording.", name))
	if wish.sex, err = choose(l, "Pronouns: ", matchPronouns); err != nil {
		return false, err
	}
	l.say(summary(name, *wish))
	return choose(l, "Begin (yes or no): ", matchYesOrNo)
}

// choose asks until match accepts the answer.
func choose[T any](l *login, prompt text.Text, match func(typed string) (T, error)) (choice T, err error) {
	for {
		line, err := l.ask(prompt, InputPrivate)
		if err != nil {
			return choice, err
		}
		choice, err = match(tidy(line))
		why, wrong := errors.AsType[refusal](err)
		if !wrong {
			return choice, err
		}
		l.say(text.Text(why))
	}
}

func (l *login) create(name string, wish newcomer) error {
	if err := l.checkOpenToNewcomers(); err != nil {
		return err
	}
	throttle := l.hub.throttle
	if wait := throttle.chargeCreation(l.network); wait > 0 {
		return tooManyCreations(wait)
	}
	hash, err := l.hub.hasher.hash(l.ctx, wish.password)
	if err != nil {
		throttle.refundCreation(l.network)
		return err
	}
	err = l.seekAdmission(name, link.Create{
		Client:  l.traits(),
		Address: l.addr.String(),
		Conn:    l.id, Name: name, PasswordHash: hash, Race: wish.race.Name, Class: wish.class.Name, Sex: wish.sex,
	})
	// Only a refusal proves that no character was made.
	if _, refused := errors.AsType[refusal](err); refused {
		throttle.refundCreation(l.network)
	}
	return err
}

func tooManyCreations(wait time.Duration) refusal {
	return refusal(text.F("Too many new characters have come from your address. Try again in %s.", inSeconds(wait)))
}
