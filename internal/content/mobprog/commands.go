package mobprog

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fivefold/internal/def"
)

// romPulse is the unit of "mob delay", in seconds.
const romPulse = 4

// command translates one command. The room is the mob's own, unless within "at".
func (w *writer) command(written, here string) error {
	if speech, isSpeech := strings.CutPrefix(written, "'"); isSpeech {
		written = "say " + speech
	}
	word, rest := cut(written)
	word = strings.ToLower(word)
	if word == "mob" {
		word, rest = cut(rest)
		return w.special(strings.ToLower(word), rest, here)
	}
	if name, isSpecial := strings.CutPrefix(word, "mp"); isSpecial {
		return w.special(name, rest, here)
	}
	return w.visit(here, func() error { return w.ordinary(word, rest) })
}

// visit has the mob go to a room for as long as it takes to do something there.
func (w *writer) visit(here string, act func() error) error {
	if here == "me.room" {
		return act()
	}
	w.emit("home = me.room")
	w.emit("move(me, %s)", here)
	err := act()
	w.emit("move(me, home)")
	return err
}

// ordinary translates what a player could type. Mobs have no channels here, so those become echoes.
func (w *writer) ordinary(word, rest string) error {
	switch word {
	case "say":
		w.emit("say(%s)", w.text(rest))
	case "emote", "pmote", ",":
		w.emit("emote(%s)", w.text(rest))
	case "tell":
		whom, words := cut(rest)
		w.emit("tell(%s, %s)", w.anyone(whom), w.text("$I tells you '"+words+"'"))
	case "yell", "shout":
		w.emit(`echo(%s, "area")`, w.text("[shout] $I: "+rest))
	case "chat", "gossip", "auction", "music", "question", "answer", "grats":
		w.emit(`echo(%s, "world")`, w.text("[chat] $I: "+rest))
	case "kill", "murder":
		return w.inPerson("kill", rest)
	case "cast", "c":
		return w.inPerson("cast", rest)
	default:
		w.emit("do(%s)", w.text(strings.TrimSpace(word+" "+rest)))
	}
	return nil
}

// special translates Merc's "mpecho" and ROM's "mob echo" and their kin.
func (w *writer) special(name, args, here string) error {
	first, rest := cut(args)
	switch name {
	case "at":
		return w.at(first, rest)
	case "echo", "echoat", "echoaround", "asound", "zecho", "gecho":
		return w.echo(name, args, here)
	case "kill", "cast", "assist", "flee":
		return w.visit(here, func() error { return w.inPerson(name, args) })
	case "mload", "oload":
		return w.load(name, first, rest, here)
	case "purge", "junk", "remove":
		return w.destroy(name, first, rest, here)
	case "goto", "transfer", "gtransfer", "otransfer":
		return w.transfer(name, first, rest, here)
	case "force", "gforce", "vforce":
		return w.each(name, first, here, func(one string) { w.emit("do(%s, %s)", w.text(rest), one) })
	case "damage":
		return w.damage(first, rest, here)
	case "call":
		return w.call(first, rest, here)
	case "delay":
		return w.delay(first)
	case "cancel":
		w.emit("cancel()")
		w.emit(`remember("waiting", None)`)
	case "remember":
		w.emit(`remember("target", %s)`, w.anyone(first))
	case "forget":
		w.emit(`remember("target", None)`)
	default:
		return fmt.Errorf("%.40q is no command of mob programs", name)
	}
	return nil
}

func (w *writer) at(where, command string) error {
	place, err := w.place(where)
	switch {
	case err != nil:
		return err
	case command == "":
		return errors.New(`"at" needs a place and a command`)
	case w.depth > 2*maxNesting:
		return fmt.Errorf("commands are nested more than %d deep", maxNesting)
	}
	w.emit("there = %s", place)
	return w.within("if there", func() error { return w.command(command, "there") })
}

// to is the argument that names a room, unless it is the one that is taken for granted.
func to(here string) string {
	if here == "me.room" {
		return ""
	}
	return ", " + here
}

func (w *writer) echo(name, args, here string) error {
	whom, words := cut(args)
	switch name {
	case "echo":
		w.emit("echo(%s%s)", w.text(args), to(here))
	case "zecho":
		w.emit(`echo(%s, "area")`, w.text(args))
	case "gecho":
		w.emit(`echo(%s, "world")`, w.text(args))
	case "echoat":
		w.emit("tell(%s, %s)", w.someone(whom, here), w.text(words))
	case "echoaround":
		w.emit("echo(%s%s, but = %s)", w.text(words), to(here), w.someone(whom, here))
	default:
		w.emit("for beyond in set(%s.exits.values()).difference([%[1]s]):", here)
		w.emit(indent+"echo(%s, beyond)", w.text(args))
	}
	return nil
}

// inPerson translates what a mob can do only where it stands.
func (w *writer) inPerson(name, args string) error {
	first, rest := cut(args)
	switch {
	case name == "flee":
		w.emit(`do("flee" if me.foe else pick(me.room.exits) or "flee")`)
	case first == "":
		return fmt.Errorf("%q needs something after it", name)
	case name == "assist":
		w.emit("do(%s)", w.text("assist "+first))
	case name == "kill":
		w.emit("if not me.foe:")
		w.emit(indent+"attack(%s)", w.someone(first, "me.room"))
	case rest == "":
		w.emit("cast(%s)", plain(strings.ToLower(first)))
	default:
		whom, _ := cut(rest)
		w.emit("cast(%s, %s)", plain(strings.ToLower(first)), w.someone(whom, "me.room"))
	}
	return nil
}

func (w *writer) load(name, vnum, options, here string) error {
	if name == "mload" {
		id, err := w.id("mob", vnum)
		w.emit("load_mob(%s%s)", id, to(here))
		return err
	}
	id, err := w.id("object", vnum)
	holder, level, wears := "me", "", false
	for option := range strings.FieldsSeq(strings.ToLower(options)) {
		if n, err := number(option); err == nil && n > 0 {
			level = fmt.Sprintf(", %d", min(n, def.MaxLevel))
		} else if option[0] == 'r' {
			holder = here
		}
		wears = wears || option[0] == 'w'
	}
	loading := fmt.Sprintf("load_item(%s, %s%s)", id, holder, level)
	if wears {
		loading = `do("wear " + ` + w.helper("keyword", loading) + ")"
	}
	w.emit("%s", loading)
	return err
}

func (w *writer) destroy(name, first, rest, here string) error {
	what, among := first, "me.items"
	switch name {
	case "purge":
		if first != "" && !strings.EqualFold(first, "all") {
			w.emit("purge(%s or %s)", w.someone(first, here), w.something(first, here+".items + me.items"))
			return nil
		}
		what, among = "all", fmt.Sprintf("[one for one in %s.characters if one != me] + %[1]s.items", here)
	case "remove":
		w.emit("victim = %s", w.someone(first, here))
		if what, among = rest, "(victim.items if victim else [])"; !strings.EqualFold(rest, "all") && rest != "" {
			what = "all." + rest
		}
	}
	word, several := strings.CutPrefix(strings.ToLower(what), "all.")
	switch {
	case what == "":
		return fmt.Errorf("%q needs an object", name)
	case several:
		w.emit("for thing in %s:", among)
		w.emit(indent+"purge(find(%s, thing))", w.name("item", word))
	case word == "all":
		w.emit("for thing in %s:", among)
		w.emit(indent + "purge(thing)")
	default:
		w.emit("purge(%s)", w.something(what, among))
	}
	return nil
}

func (w *writer) transfer(name, first, rest, here string) error {
	destination, _ := cut(rest)
	if name == "goto" {
		destination = first
	}
	place := here
	if destination != "" || name == "goto" {
		var err error
		if place, err = w.place(destination); err != nil {
			return err
		}
	}
	switch name {
	case "goto":
		w.emit("move(me, %s)", place)
	case "otransfer":
		w.emit("move(%s, %s)", w.something(first, here+".items + me.items"), place)
	default:
		return w.each(name, first, here, func(one string) { w.emit("move(%s, %s)", one, place) })
	}
	return nil
}

// each emits an action on whomever a command's first word names: one character, a group or all.
func (w *writer) each(command, word, here string, act func(one string)) error {
	var crowd string
	switch all := strings.EqualFold(word, "all"); {
	case word == "":
		return fmt.Errorf("%q needs someone to act on", command)
	case command == "vforce":
		if _, err := w.id("mob", word); err != nil {
			return err
		}
		crowd = fmt.Sprintf("[one for one in everyone(%s) if one != me and not one.foe]", w.name("mob", word))
	case command == "gforce" || command == "gtransfer":
		w.emit("victim = %s", w.someone(word, here))
		crowd = "[one for one in (victim.party if victim else []) if one.room == victim.room]"
	case all && command == "transfer":
		crowd = here + ".players"
	case all:
		crowd = fmt.Sprintf("[one for one in %s.characters if one != me]", here)
	case command == "transfer":
		act(w.anyone(word))
		return nil
	default:
		act(w.someone(word, here))
		return nil
	}
	return w.within("for each in "+crowd, func() error { act("each"); return nil })
}

// damage spares a last hit point unless the command ends in a word such as "kill".
func (w *writer) damage(whom, args, here string) error {
	lowest, rest := cut(args)
	highest, lethal := cut(rest)
	low, lowErr := number(lowest)
	high, highErr := number(highest)
	if err := cmp.Or(lowErr, highErr); err != nil {
		return err
	}
	const most = 1_000_000
	points := fmt.Sprintf("between(%d, %d)", min(max(low, 0), most), min(max(high, 0), most))
	return w.each("damage", whom, here, func(one string) {
		if lethal != "" {
			w.emit("damage(%s, %s)", one, points)
			return
		}
		w.emit("victim = %s", one)
		w.emit("if victim and victim.hp > 1:")
		w.emit(indent+"damage(victim, min(%s, victim.hp - 1))", points)
	})
}

func (w *writer) call(vnum, args, here string) error {
	n, err := number(vnum)
	if err != nil {
		return err
	}
	callee, err := w.routine(n)
	if err != nil {
		return err
	}
	values := map[string]string{}
	for i, word := range strings.Fields(args) {
		switch i {
		case 0:
			values["who"] = w.someone(word, here)
		case 1:
			values[firstItem] = w.something(word, here+".items + me.items")
		case 2:
			values[secondItem] = w.something(word, here+".items + me.items")
		}
	}
	return w.visit(here, func() error { w.emit("%s", callee.callWith(values)); return nil })
}

func (w *writer) delay(pulses string) error {
	const longest = 20_000
	n, err := number(pulses)
	if err != nil {
		return err
	}
	w.emit("cancel()")
	w.emit(`remember("waiting", True)`)
	w.emit("after(%d, lambda: %s)", min(max(n, 1), longest)*romPulse, w.helper(delayHandler, "me"))
	return nil
}
