package talk

import (
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const crier text.Text = "Crier"

// announcements is the channel on which only the game speaks.
var announcements = channel{name: "events", summary: "Hear of invasions.", readOnly: true}

// Announce tells news to all who have the events channel on.
func Announce(w *world.World, words text.Text) {
	said := remark{name: crier, channel: announcements.name, words: words, when: w.Commons.Now}
	announcements.historyIn(w).add(said)
	said.deliver(w.Players(), announcements.heardBy)
}

// HearsAnnouncements reports whether a player has the events channel on.
func HearsAnnouncements(ch *world.Character) bool { return announcements.heardBy(ch) }

// TuneAnnouncements turns a player's events channel on or off, and says so.
func TuneAnnouncements(ch *world.Character, on bool) { announcements.tune(ch, on) }
