package session

import (
	"errors"
	"strings"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Aside is something that a client's program says between lines. ReadLine
// returns it as its error, and the connection can still be read.
type Aside struct {
	// Described says that the news which it takes, or its [Terminal], has changed.
	Described bool
	// Alive asks not to be counted as idle.
	Alive bool
	// Name and Password ask to log in, if Name is set.
	Name, Password string
}

// Error gives nothing away, since an aside may hold a password.
func (Aside) Error() string { return "an aside from the client" }

// LoginResult answers an [Aside] that asks to log in.
type LoginResult struct {
	Success bool   `json:"success"`
	Message string `json:"message,omitempty"`
}

// Topic implements [link.News].
func (LoginResult) Topic() string { return "Char.Login.Result" }

// connectAside takes the name and password that a client has saved.
func (l *login) connectAside(aside Aside) error {
	// The account may be given as "account:character", and here they are one.
	name := aside.Name[strings.LastIndexByte(aside.Name, ':')+1:]
	err := l.connect(name, aside.Password)
	if !errors.Is(err, errClosing) {
		l.send(item{op: opNews, news: resultOf(err)})
	}
	return err
}

func resultOf(err error) link.News {
	if err != nil {
		return LoginResult{Message: text.Text(err.Error()).Unstyled()}
	}
	return LoginResult{Success: true}
}
