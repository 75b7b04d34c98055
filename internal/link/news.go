package link

// News is data for a client that shows it beside the text. It travels as JSON,
// over GMCP or to the browser, and is not changed once sent. Its strings are unstyled.
type News interface {
	// Topic is its name in GMCP.
	Topic() string
}

// CharName is who is playing.
type CharName struct {
	Name     string `json:"name"`
	FullName string `json:"fullname"`
}

// CharVitals is what gauges show.
type CharVitals struct {
	HP       int `json:"hp"`
	MaxHP    int `json:"maxhp"`
	Mana     int `json:"mp"`
	MaxMana  int `json:"maxmp"`
	Moves    int `json:"mv"`
	MaxMoves int `json:"maxmv"`
	// NextLevel is how far towards the next level the character is, in percent.
	NextLevel int `json:"nl"`
}

// CharStatus is what changes less often than [CharVitals].
type CharStatus struct {
	Level    int    `json:"level"`
	Class    string `json:"class"`
	Race     string `json:"race"`
	Gold     int    `json:"gold"`
	Position string `json:"position"`
	// Enemy and EnemyPercent are left out when there is no fight.
	Enemy        string `json:"enemy,omitempty"`
	EnemyPercent int    `json:"enemypct,omitempty"`
}

// CharStatusVars gives a caption to each key of [CharStatus].
type CharStatusVars map[string]string

// RoomInfo is where the character is.
type RoomInfo struct {
	// Number stays the same from run to run.
	Number      int    `json:"num"`
	Name        string `json:"name"`
	Area        string `json:"area"`
	Environment string `json:"environment"`
	// Exits has the Number beyond each of n, e, s, w, u and d.
	Exits map[string]int `json:"exits"`
	// Details, such as "shop", is never nil.
	Details []string `json:"details"`
	// Coordinates is "area,x,y,z", the area as a number; y grows to the north.
	Coordinates string `json:"coords"`
}

// RoomWrongDir is the direction of a step that failed, as one letter.
type RoomWrongDir string

// NearbyMap is the rooms around the character, on its floor.
type NearbyMap struct {
	Rooms []NearbyRoom `json:"rooms"`
}

// NearbyRoom is one room of a [NearbyMap]. The character is at 0, 0; Y grows to the north.
type NearbyRoom struct {
	X           int    `json:"x"`
	Y           int    `json:"y"`
	Name        string `json:"name"`
	Environment string `json:"environment"`
	// Exits has a letter of "neswud" for each way out, and Doors for each that is shut.
	Exits   string   `json:"exits"`
	Doors   string   `json:"doors,omitempty"`
	Details []string `json:"details,omitempty"`
}

// ChannelText is a line heard on a channel, or said, or told. Text is the whole line.
type ChannelText struct {
	Channel string `json:"channel"`
	Talker  string `json:"talker"`
	Text    string `json:"text"`
}

// ChannelList is the channels that the character may use.
type ChannelList []Channel

// Channel is one entry of a [ChannelList].
type Channel struct {
	Name    string `json:"name"`
	Caption string `json:"caption"`
	Command string `json:"command"`
}

// Recruits is the character's roster.
type Recruits struct {
	PartyLimit int       `json:"partylimit"`
	Recruits   []Recruit `json:"recruits"`
}

// Recruit is one entry of [Recruits].
type Recruit struct {
	// Ref names it in a command, such as "field" or "bench".
	Ref   string `json:"ref"`
	Name  string `json:"name"`
	Level int    `json:"level"`
	HP    int    `json:"hp"`
	MaxHP int    `json:"maxhp"`
	// Place is "party", "bench" or "stable".
	Place string `json:"place"`
	// Hunger is "fed", "hungry" or "starving".
	Hunger string `json:"hunger"`
}

func (CharName) Topic() string       { return "Char.Name" }
func (CharVitals) Topic() string     { return "Char.Vitals" }
func (CharStatus) Topic() string     { return "Char.Status" }
func (CharStatusVars) Topic() string { return "Char.StatusVars" }
func (RoomInfo) Topic() string       { return "Room.Info" }
func (RoomWrongDir) Topic() string   { return "Room.WrongDir" }
func (NearbyMap) Topic() string      { return "Fivefold.Map" }
func (ChannelText) Topic() string    { return "Comm.Channel.Text" }
func (ChannelList) Topic() string    { return "Comm.Channel.List" }
func (Recruits) Topic() string       { return "Fivefold.Recruits" }
