package mobprog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// checkForm covers Merc's "level($n) > 10" and ROM's "level $n > 10" and "people > 2".
var checkForm = regexp.MustCompile(`^(\w+)\s*(?:\(\s*([^)]*?)\s*\)|(\$\w))?\s*(==|!=|<=|>=|!/|[<>=&|/])?\s*(.*)$`)

// question is one check, as written.
type question struct{ name, subject, operator, value string }

// In these tables, @ stands for whom the check is about.
var (
	// facts are true or false of a character.
	facts = map[string]string{
		"ispc": "@.is_player", "isnpc": "not @.is_player", "isimmort": "@.is_staff",
		"isgood": `@.leaning == "good"`, "isevil": `@.leaning == "evil"`, "isneutral": `@.leaning == "neutral"`,
		"isfight": "@.foe", "ischarmed": `"charmed" in @.status`, "ischarm": `"charmed" in @.status`,
		"isfollow":  "@.leader and @.leader.room == @.room",
		"isactive":  `@.position in ["resting", "sitting", "standing"]`,
		"isvisible": "sees(@)", "istarget": `@ == recall("target")`,
		"hastarget": `@ == me and recall("target") in me.room.characters`, "isdelay": `@ == me and recall("waiting")`,
	}
	// measures are numbers of a character.
	measures = map[string]string{
		"level": "@.level", "hitprcnt": "@.health", "hpcnt": "@.health", "goldamt": "@.gold", "money": "@.gold",
		"align": "@.alignment", "sex": `["neutral", "male", "female"].index(@.sex)`,
		"grpsize": "len([one for one in @.party if one != @ and one.room == @.room])",
	}
	// tallies are numbers of the mob's surroundings.
	tallies = map[string]string{
		"hour":    "hour()",
		"people":  "len([one for one in me.room.characters if one != me])",
		"players": "len(me.room.players)",
		"mobs":    "len([one for one in me.room.characters if one != me and not one.is_player])",
		"clones":  "len([one for one in me.room.characters if one != me and one.id == me.id])",
		"order":   "([one for one in me.room.characters if one.id == me.id] + [me]).index(me)",
	}
	// searches look for the name that is the check's value.
	searches = map[string]string{
		"mobhere": "find(%s, me.room.characters)", "objhere": "find(%s, me.room.items)", "mobexists": "everyone(%s)",
	}
)

// idleChecks ask about what this game does not have.
var idleChecks = []string{"clan", "act", "off", "imm", "objexists", "objval0", "objval1", "objval2", "objval3", "objval4"}

var (
	mercClasses = []string{"mage", "cleric", "thief", "warrior"}
	// romStates are ROM's names for affects, where they differ.
	romStates = map[string]string{
		"detect_invis": "detect_invisible", "faerie_fire": "outlined", "infrared": "infravision", "curse": "cursed",
		"poison": "poisoned", "sneak": "sneaking", "hide": "hidden", "sleep": "asleep", "charm": "charmed", "haste": "hasted",
		"plague": "diseased", "swim": "swimming", "regeneration": "regenerating", "slow": "slowed",
	}
)

// check translates one check into an expression that binds at least as tightly as "and".
func (w *writer) check(written string) (string, error) {
	parts := checkForm.FindStringSubmatch(written)
	if parts == nil {
		return "", fmt.Errorf("%.40q is not a check", written)
	}
	q := question{strings.ToLower(parts[1]), parts[2] + parts[3], parts[4], strings.Trim(parts[5], `'"`)}
	if q.operator == "" || q.operator == "=" {
		q.operator = "=="
	}
	switch {
	case q.name == "rand":
		n, err := number(cmp.Or(q.subject, q.value))
		return fmt.Sprintf("chance(%d)", n), err
	case slices.Contains(idleChecks, q.name):
		return w.never(q), nil
	case tallies[q.name] != "":
		return q.compare(tallies[q.name])
	case searches[q.name] != "":
		return fmt.Sprintf(searches[q.name], w.name(kindOf(q.name == "objhere"), cmp.Or(q.value, q.subject))), nil
	}
	subject, found := w.subject(q.subject)
	code, err := w.about(q, subject)
	switch {
	case err != nil:
		return "", err
	case !found:
		return "", fmt.Errorf("the check %s needs a code such as $n", q.name)
	case isItem(subject) != (q.name == "objtype") && !slices.Contains([]string{"name", "number", "vnum", "exists"}, q.name):
		return "", fmt.Errorf("the check %s cannot be made of %s", q.name, q.subject)
	case subject == "me" || code == subject:
		return code, nil
	}
	return subject + " and " + code, nil
}

func (w *writer) never(q question) string {
	w.Unused(fmt.Sprintf("the check %q of mob programs, which is taken as false", q.name), w.pos)
	return "False"
}

// about translates a check on a character or an item that is there.
func (w *writer) about(q question, subject string) (string, error) {
	switch q.name {
	case "exists":
		return subject, nil
	case "number", "vnum":
		if id := w.numbered(kindOf(isItem(subject)), q.value); id != "" && q.equates() {
			return subject + ".id " + q.operator + " " + id, nil
		}
		return q.compare(w.helper("vnum", subject))
	case "inroom", "room":
		if id, err := w.id("room", q.value); err == nil && q.equates() {
			return subject + ".room " + q.operator + " room(" + id + ")", nil
		}
		return q.compare(w.helper("vnum", subject+".room"))
	case "position":
		return q.compare(w.helper("posture", subject))
	case "money":
		if silver, err := number(q.value); err == nil {
			q.value = fmt.Sprint(w.Gold(silver))
		}
	}
	switch {
	case facts[q.name] != "":
		return strings.ReplaceAll(facts[q.name], "@", subject), nil
	case measures[q.name] != "":
		return q.compare(strings.ReplaceAll(measures[q.name], "@", subject))
	}
	code, err := w.byName(q, subject)
	if strings.HasPrefix(q.operator, "!") {
		code = "not (" + code + ")"
	}
	return code, err
}

func kindOf(item bool) string {
	if item {
		return "item"
	}
	return "mob"
}

func (q question) equates() bool { return q.operator == "==" || q.operator == "!=" }

func (q question) compare(measure string) (string, error) {
	n, err := number(q.value)
	if strings.HasSuffix(q.operator, "/") {
		err = fmt.Errorf("%s cannot compare numbers", q.operator)
	}
	return fmt.Sprintf("%s %s %d", measure, q.operator, n), err
}

// byName translates the checks whose value is a word.
func (w *writer) byName(q question, subject string) (string, error) {
	value := strings.ToLower(q.value)
	switch q.name {
	case "name":
		if strings.HasSuffix(q.operator, "/") {
			return fmt.Sprintf(`%s in " ".join(%s.keywords)`, plain(value), subject), nil
		}
		return fmt.Sprintf("find(%s, %s)", w.text(q.value), subject), nil
	case "race":
		return subject + ".race == " + plain(value), nil
	case "class":
		return q.class(subject)
	case "pos":
		return position(subject, value)
	case "isaffected", "affected":
		return w.affected(q, subject), nil
	case "carries":
		return fmt.Sprintf("find(%s, [one for one in %s.items if not one.is_worn])", w.name("item", q.value), subject), nil
	case "wears":
		return fmt.Sprintf("find(%s, %s.worn)", w.name("item", q.value), subject), nil
	case "objtype", "has", "uses":
		return w.ofKind(q, subject)
	}
	return "", fmt.Errorf("%.40q is no check of mob programs", q.name)
}

func (q question) class(subject string) (string, error) {
	if strings.Trim(q.value, "0123456789") != "" {
		return plain(strings.ToLower(q.value)) + " in " + subject + ".classes", nil
	}
	if q.operator == "!=" {
		q.operator = "==" // the caller turns it round
	}
	numbers := make([]string, len(mercClasses))
	for i, name := range mercClasses {
		numbers[i] = fmt.Sprintf("%q: %d", name, i)
	}
	code, err := q.compare(fmt.Sprintf("{%s}.get(%s.classes[0], -1)", strings.Join(numbers, ", "), subject))
	return subject + ".classes and " + code, err
}

func position(subject, word string) (string, error) {
	if text.HasPrefixFold("fighting", word) {
		return subject + ".foe", nil
	}
	if text.HasPrefixFold("mortally", word) {
		word = def.Dying.String()
	}
	for _, name := range slices.Backward(def.Standing.Names()) {
		if text.HasPrefixFold(name, word) {
			return fmt.Sprintf("%s.position == %q", subject, name), nil
		}
	}
	return "", fmt.Errorf("%.40q is no position", word)
}

func (w *writer) affected(q question, subject string) string {
	word := strings.ToLower(q.value)
	states := def.FlagsOf[def.Status](cmp.Or(romStates[word], word))
	if bits, err := number(word); err == nil {
		states = w.Status(bits)
	}
	tests := mapped(def.NamesOf(states), func(state string) string { return quote(state) + " in " + subject + ".status" })
	switch len(tests) {
	case 0:
		w.Unused("checks of mob programs on affects that this game lacks, which are taken as false", w.pos)
		return "False"
	case 1:
		return tests[0]
	}
	return "(" + strings.Join(tests, " or ") + ")"
}

func (w *writer) ofKind(q question, subject string) (string, error) {
	kind, found := w.ItemKind(q.value)
	switch {
	case !found:
		return "", fmt.Errorf("%.40q is no item type", q.value)
	case q.name == "has":
		return fmt.Sprintf("%q in [one.kind for one in %s.items]", kind, subject), nil
	case q.name == "uses":
		return fmt.Sprintf("%q in [one.kind for one in %s.worn]", kind, subject), nil
	}
	return fmt.Sprintf("%s.kind == %q", subject, kind), nil
}
