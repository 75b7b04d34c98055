package link

// The bounds of a password, in bytes.
const MinPassword, MaxPassword = 8, 256

// PasswordOrder asks for a password to be hashed. It is answered by a [PasswordMade].
type PasswordOrder struct {
	ID uint64
	// Chosen is the new password, once Old has been proved against OldHash. If it is empty, one is made at random.
	Chosen, Old, OldHash string
	// CheckOnly asks for Old to be proved, and nothing made.
	CheckOnly bool
}

// PasswordMade is a new password and its hash, or else a sentence that says why not.
type PasswordMade struct {
	ID                      uint64
	Password, Hash, Refusal string
}

func (PasswordMade) message() {}
