package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/session"
	"fivefold/internal/store"
	"fivefold/internal/world"
)

const veteranLevel, veteranGold, veteranItems = 30, 5000, 10

// secondsPerChat is the mean time between lines on the channel that everyone hears.
const secondsPerChat = 10

// realm is a copy of the world that the server will run, from which bots get their characters and their knowledge.
type realm struct {
	engine *engine.Engine
	flags  []string // that give the server the same world
	rooms  []*world.Room
	gear   []*def.Item
	atlas  atlas
}

func (b *bench) realm() (*realm, error) {
	r, opts := &realm{atlas: atlas{}}, load.Options{Game: load.Shipped()}
	if b.areas != "" {
		opts.Areas, r.flags = []load.AreaPath{{Path: b.areas}}, []string{"--areas", b.areas}
	}
	defs, report := load.Game(opts)
	if defs == nil {
		return nil, fmt.Errorf("the world does not load: %v", report.Problems)
	}
	r.engine = engine.New(defs, world.Options{Seed: 1}, features.All())
	for _, area := range r.engine.World().Areas {
		for _, room := range area.Rooms {
			r.survey(room)
		}
	}
	return r, nil
}

func (r *realm) survey(room *world.Room) {
	p := &place{}
	r.atlas[room.Def.Name.Unstyled()] = p
	for _, mob := range room.Characters {
		p.shop = p.shop || mob.Proto.Shop != nil
		if mob.Level > veteranLevel {
			return // no place to be put down in
		}
		if mob.Proto.Shop == nil && len(mob.Keywords) > 0 {
			p.prey = append(p.prey, mob.Keywords[0])
		}
		for _, item := range mob.Equipment() {
			if item.Level <= veteranLevel {
				r.gear = append(r.gear, item.Proto)
			}
		}
	}
	if terrain := room.Def.Terrain; !room.Flags.Has(def.StaffOnly) && terrain != def.Air && terrain != def.Underwater {
		r.rooms = append(r.rooms, room)
	}
}

func (r *realm) adventurers(count int) func(id int) habit {
	return func(id int) habit {
		chance := rand.New(rand.NewPCG(2, uint64(id)))
		friend := (id + 1 + chance.IntN(max(count-1, 1))) % count
		return &adventurer{atlas: r.atlas, chance: chance, name: botName(id), friend: botName(friend), chatOdds: secondsPerChat * count}
	}
}

// populate returns a function that fills a data folder with equipped characters, spread over the world.
func (b *bench) populate(r *realm, count int, cost func(id int) session.Cost) func(data string) error {
	return func(data string) error {
		hashes, chance := map[session.Cost]string{}, rand.New(rand.NewPCG(3, 0))
		players := make([]record.Player, count)
		for id := range players {
			if hashes[cost(id)] == "" {
				hash, err := b.hashPassword(cost(id))
				if err != nil {
					return err
				}
				hashes[cost(id)] = hash
			}
			players[id] = r.veteran(id, hashes[cost(id)], chance)
		}
		db, err := store.Open(data)
		if err != nil {
			return err
		}
		return errors.Join(db.Commit(players), db.Close())
	}
}

// hashPassword goes the way of a player who changes a temporary password.
func (b *bench) hashPassword(cost session.Cost) (string, error) {
	maker := session.NewPasswordMaker(cost)
	temporary := maker.Make(b.ctx, link.PasswordOrder{})
	made := maker.Make(b.ctx, link.PasswordOrder{Chosen: password, Old: temporary.Password, OldHash: temporary.Hash})
	if made.Refusal != "" {
		return "", errors.New(made.Refusal)
	}
	return made.Hash, nil
}

func cheap(int) session.Cost { return session.CostTest }

func (r *realm) veteran(id int, hash string, chance *rand.Rand) record.Player {
	w, name := r.engine.World(), botName(id)
	ch := w.NewPlayer(name, w.Defs.Race("human"), w.Defs.Class("warrior"), 0)
	defer r.engine.Step(link.SaveDue{}) // clears away the output
	defer ch.Remove()
	w.Admit(ch, r.rooms[chance.IntN(len(r.rooms))])
	ch.Player.Rank = def.Admin
	r.engine.Commands().Run(ch, fmt.Sprintf("advance %s %d", name, veteranLevel))
	ch.Player.Rank, ch.Player.PasswordHash = def.Player, hash
	ch.AddGold(veteranGold)
	for range min(veteranItems, len(r.gear)) {
		w.NewItem(r.gear[chance.IntN(len(r.gear))], veteranLevel).GiveTo(ch)
	}
	r.engine.Commands().Run(ch, "wear all")
	ch.Refill()
	return ch.PlayerRecord()
}
