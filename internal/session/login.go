package session

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	// maxAnswers bounds the lines, right or wrong, that one connection may type before it is in.
	maxAnswers = 40
	// maxWrongPasswords ends a connection; [throttle] counts across connections.
	maxWrongPasswords = 3
)

const greeting = `
<title>Fivefold</>
` + screenReaderOffer + `

The powder is dry, the springs are wound, and under the hills something older than either is turning in its sleep. This is a world of black powder, clockwork and old magic, and there is room in it for you.

Type your character's name, or a new name to make one. Or do it in one line:
  <command>` + connectUsage + `</>
  <command>` + createUsage + `</>`

// refusal is a failure that is explained to the player, who then tries again.
type refusal text.Text

func (r refusal) Error() string { return string(r) }

// farewell is a failure that is explained to the player and ends the connection.
type farewell text.Text

func (f farewell) Error() string { return string(f) }

const (
	errBack          refusal = "Very well. Type a name to start again."
	errWrongPassword refusal = "Wrong password."
)

// login is the dialogue that leads into the game. It runs on the reader.
// Nothing typed here is logged, save the name of a character that exists.
type login struct {
	*client
	unsaid         []item // shown with the next question
	asked          int
	wrongPasswords int
}

// run returns nil once the engine has admitted the connection.
func (l *login) run() error {
	l.say(text.Markup(greeting)) // unsaid, if a key leads straight in
	attempt := l.attempt
	if conn, ok := l.conn.(Keyed); ok {
		attempt = func() error { return l.enterByKey(conn) }
	}
	for ; ; attempt = l.attempt {
		err := attempt()
		if aside, ok := errors.AsType[Aside](err); ok {
			err = l.connectAside(aside)
		}
		why, ok := errors.AsType[refusal](err)
		if !ok {
			return err
		}
		l.say(text.Text(why))
	}
}

func (l *login) attempt() error {
	line, err := l.ask("Name: ", InputPrivate)
	if err != nil {
		return err
	}
	first, rest := cutWord(line)
	switch strings.ToLower(tidy(first)) {
	case "connect":
		return l.connectInOneLine(rest)
	case "create":
		return l.createInOneLine(rest)
	}
	switch strings.ToLower(tidy(line)) {
	case "", "help", "?":
		return refusal("Type your character's name, a new name to make a character, or quit to leave.")
	case "quit":
		return farewell("Goodbye.")
	}
	if answer := l.chooseScreenReader(line); answer != "" {
		return refusal(answer)
	}
	name, err := parseName(line)
	if err != nil {
		return err
	}
	hash, known, err := l.lookUp(name)
	switch {
	case err != nil:
		return err
	case known:
		return l.welcomeBack(name, hash)
	}
	if err := l.checkOpenToNewcomers(); err != nil {
		return err
	}
	return l.guideCreation(name)
}

func (l *login) welcomeBack(name, hash string) error {
	l.say(text.F("Type the password for %s, or just press Enter to choose another name.", name))
	for {
		password, err := l.ask("Password: ", InputSecret)
		if err != nil {
			return err
		}
		if password == "" {
			return errBack
		}
		if err := l.enter(name, password, hash); !errors.Is(err, errWrongPassword) {
			return err
		}
		l.say(text.Text(errWrongPassword))
	}
}

func (l *login) lookUp(name string) (hash string, known bool, err error) {
	if err := l.checkBan(name); err != nil {
		return "", false, err
	}
	answer, err := l.request(link.Lookup{Conn: l.id, Name: name})
	if err == nil && answer.Verdict != link.Known && answer.Verdict != link.Unknown {
		err = refusalOf(answer)
	}
	return answer.PasswordHash, answer.Verdict == link.Known, err
}

func (l *login) enter(name, password, hash string) error {
	if err := l.prove(name, password, hash); err != nil {
		return err
	}
	return l.seekEntry(link.Enter{Name: name, PasswordHash: hash})
}

// seekEntry takes a name and what was proved, and adds the rest.
func (l *login) seekEntry(enter link.Enter) error {
	enter.Conn, enter.Address, enter.Client = l.id, l.addr.String(), l.traits()
	_, enter.StaffOnly = l.hub.locked()
	return l.seekAdmission(enter.Name, enter)
}

func (l *login) prove(name, password, encodedHash string) error {
	hash, err := parseHash(encodedHash)
	if err != nil {
		l.log(zerolog.ErrorLevel).Str("name", name).Err(err).Msg("a stored password cannot be checked")
		return refusal("That character's password cannot be checked. Please tell the staff.")
	}
	// Charging only once a worker is free keeps a queue of honest logins from
	// holding the allowance of their address.
	var wait time.Duration
	var correct bool
	err = l.hub.hasher.work(l.ctx, func() {
		if wait = l.hub.throttle.chargeGuess(name, l.network); wait > 0 {
			return
		}
		if correct = hash.matches(password); correct {
			l.hub.throttle.refundGuess(name, l.network)
		}
	})
	switch {
	case err != nil:
		return err
	case wait > 0:
		return refusal(text.F("There have been too many wrong passwords. Try again in %s.", inSeconds(wait)))
	case correct:
		return nil
	}
	l.log(zerolog.WarnLevel).Str("name", name).Msg("wrong password")
	if l.wrongPasswords++; l.wrongPasswords >= maxWrongPasswords {
		l.hub.config.Dropped.Count(DropLoginFailed)
		return farewell(errWrongPassword + " That is too many tries for one connection. Goodbye.")
	}
	return errWrongPassword
}

func (l *login) seekAdmission(name string, request link.Message) error {
	answer, err := l.requestAdmission(name, request)
	if err != nil {
		return err
	}
	if answer.Verdict != link.Admitted {
		return refusalOf(answer)
	}
	l.hub.throttle.trust(name, l.network)
	entry := l.log(zerolog.InfoLevel).Str("name", name)
	if program := l.terminal().Program; program != "" {
		entry.Str("client", program)
	}
	if enter, _ := request.(link.Enter); enter.Key != "" {
		entry.Str("key", enter.Key)
	}
	entry.Msg("logged in")
	return nil
}

func (l *login) say(t text.Text) {
	l.unsaid = append(l.unsaid, item{op: opPrint, text: t})
}

// ask returns the answer just as it was typed. The prompt is written before
// the line is read, since a transport must know whether to echo. An [Aside]
// that asks to log in cuts the question short.
func (l *login) ask(prompt text.Text, input Input) (string, error) {
	for l.asked < maxAnswers {
		l.asked++
		if err := l.show(append(l.unsaid, item{op: opPrompt, text: prompt, input: input})...); err != nil {
			return "", err
		}
		l.unsaid = nil
		line, err := l.readAnswer()
		if !errors.Is(err, ErrLineTooLong) {
			return line, err
		}
		l.say(lineTooLong())
	}
	l.hub.config.Dropped.Count(DropLoginFailed)
	return "", farewell("That is too many tries for one connection. Connect again when you are ready.")
}

func (l *login) readAnswer() (string, error) {
	for {
		line, err := l.readLine()
		if aside, ok := errors.AsType[Aside](err); !ok || aside.Name != "" {
			return line, err
		}
	}
}

func refusalOf(answer link.Answer) refusal {
	return refusal(cmp.Or(text.Plain(answer.Reason), "You cannot come in just now. Please try again."))
}

// tidy prepares an answer that is not a password.
func tidy(answer string) string {
	return strings.Join(strings.Fields(text.Clean(answer)), " ")
}

func inSeconds(d time.Duration) string {
	return text.Count(int((d+time.Second-1)/time.Second), "second")
}
