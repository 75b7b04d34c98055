package def

// Script is Starlark source whose functions, such as on_enter, answer what
// happens to a mob, an item or a room.
type Script struct {
	// Pos is where the source's first line is.
	Pos    Pos    `yaml:"-"`
	Source string `yaml:"source" short:"true" required:"true"`
}
