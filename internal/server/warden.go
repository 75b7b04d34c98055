package server

import (
	"fmt"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/store"
	"fivefold/internal/warden"
)

// openWarden also returns what standard output is to say of the claim, if there is no admin.
func openWarden(cfg Config, db *store.Store) (w *warden.Warden, invitation string, err error) {
	w, err = warden.Open(warden.Config{Dir: cfg.DataDir, Load: db.Load, Now: time.Now, Log: cfg.Log.Logger})
	if err != nil {
		return nil, "", err
	}
	hasAdmin, err := db.HasRank(def.Admin.String())
	if err != nil || hasAdmin {
		return w, "", err
	}
	return w, fmt.Sprintf("This game has no admin yet. To be the first, log in and type:\n  claim %s\n", w.OfferClaim()), nil
}
