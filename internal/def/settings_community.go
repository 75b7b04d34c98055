package def

// CommunitySettings govern mail, boards and fights between players.
type CommunitySettings struct {
	Letters        int `range:"1..200"`
	LettersPerHour int `range:"1..1000"`
	UnreadFromOne  int `range:"1..200"`
	Notes          int `range:"1..500"`
	NotesPerHour   int `range:"1..1000"`
	NotesFromOne   int `range:"1..500"`
	DuelSeconds    int `range:"0..86400"`
}
