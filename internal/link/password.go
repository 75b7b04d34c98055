package link

// PasswordMade answers one of [Ready].Passwords with a random password and its hash.
type PasswordMade struct {
	ID             uint64
	Password, Hash string
}

func (PasswordMade) message() {}
