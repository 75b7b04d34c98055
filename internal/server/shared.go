package server

import (
	"fivefold/internal/record"
	"fivefold/internal/store"
)

// readShared reads the boards. A damaged note does not keep the game from starting.
func readShared(db *store.Store, log *Logger) ([]record.Shared, error) {
	shared, err := db.Shared()
	for _, entry := range shared {
		if entry.Damaged {
			log.Warn().Str("key", entry.Key).Msg("a shared record is damaged, and is left out; for a note, 'note remove N' in the game clears it")
		}
	}
	return shared, err
}
