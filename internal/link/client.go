package link

// Client is what the game needs to know of the program at a connection's far end.
type Client struct {
	// Width is that of its screen, in columns; 0 if unknown.
	Width int
	// News is set if it takes [News].
	News bool
	// ScreenReader is set if it said so, or its player did at the login.
	ScreenReader bool
}

// Described says that an admitted connection's [Client] has changed.
type Described struct {
	Conn   ConnID
	Client Client
}

func (Described) message() {}
