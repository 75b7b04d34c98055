package charter

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// table is rows under headings: columns for the eye, or sentences for a screen reader.
type table struct{ rows [][]text.Text }

func newTable(headings ...text.Text) *table { return &table{[][]text.Text{headings}} }

func (t *table) add(cells ...text.Text) { t.rows = append(t.rows, cells) }

func (t *table) empty() bool { return len(t.rows) == 1 }

func (t *table) text(viewer *world.Character) text.Text {
	if !viewer.ScreenReader() {
		rows := make([][]text.Text, len(t.rows))
		for n, row := range t.rows {
			for _, cell := range row {
				rows[n] = append(rows[n], cell+" ")
			}
		}
		headings, body, _ := strings.Cut(string(text.Table(rows)), "\n")
		return text.F("<title>%s</>\n%s", headings, body)
	}
	var lines []text.Text
	for _, row := range t.rows[1:] {
		var said []text.Text
		for i, cell := range row[1:] {
			if cell != "" {
				said = append(said, text.Text(strings.ToLower(string(t.rows[0][i+1])))+" "+text.Text(strings.TrimSuffix(string(cell), ".")))
			}
		}
		lines = append(lines, text.F("%s: %s.", row[0], text.Join(said, "; ")).Capital())
	}
	return text.Join(lines, "\n")
}

func number(n int) text.Text { return text.F("%d", n) }

func reason(err error) text.Text { return text.Plain(err.Error()) }

// titled gives each word a capital.
func titled(name text.Text) text.Text {
	var words []text.Text
	for word := range strings.FieldsSeq(string(name)) {
		words = append(words, text.Text(word).Capital())
	}
	return text.Join(words, " ")
}

func keywords(phrases ...text.Text) []string {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(string(text.Join(phrases, " ")), "-", " ")))
	return slices.DeleteFunc(words, text.IsSmallWord)
}

// pick is [command.Choose], but falls back on any word of a name: "still" is the copper still.
func pick[T any](typed string, options []T, name func(T) string) (chosen T, found bool) {
	if chosen, found = command.Choose(typed, options, name); found {
		return chosen, true
	}
	selector := command.Select(typed)
	if all := command.Pick(selector, options, func(option T) []string { return keywords(text.Text(name(option))) }); len(all) > 0 && !selector.All {
		return all[0], true
	}
	return chosen, false
}

func (s *site) wardName(kind int) text.Text { return text.Plain(s.Rules.Wards[kind].Name) }

func (s *site) machineName(kind int) text.Text { return text.Plain(s.Rules.Apparatus[kind].Name) }

func (s *site) entryName(entry int) text.Text {
	row := s.Rules.Expertise[entry]
	if mob := s.world.Defs.Mobs[row.Mob]; mob != nil && row.Name == "" {
		return mob.Name
	}
	return text.Plain(row.Name)
}

// People are named by their ids, so that names need no saving. The lengths are
// primes, so a name comes round again only after every other has been used.
const (
	surnames = "Abney Birtle Cobb Dunnock Eske Fettle Garrow Hobday Inchbald Jessop Kettle Lumb Mabbott Nuttall Orme Pask Quill " +
		"Rudge Sallow Tibbs Umpleby Varley Wick Yelland Arkle Bunce Crake Dimmock Elphick Frith Gedge Haddow Ibbot Jolliffe Kemble " +
		"Loam Mudge Noakes Oddy Plumb Rook Scutt Thrupp Upjohn Voysey Whelk Yapp Ansty Blythe Coote Drabble Ewart Flack Grice Hurrell " +
		"Izzard Judd Knapp Leake Mold Nettle Ogle Prout Ruddle Snell Tapp Udall Vesey Wragg Youell Zouch"
	trades = "carter drover miller tinker laundress ferryman gunner pedlar shepherd cooper weaver ostler chandler thatcher " +
		"fishwife sexton glover ratcatcher piper mason milkmaid sapper tanner"
	looks = "pale stout gaunt young grizzled timid cross weary tall freckled muddy solemn breathless"
)

// names holds the lists above, split once for each game.
type names struct{ surnames, trades, looks []string }

func namesOf(w *world.World) *names {
	n := world.Part[names](w)
	if n.surnames == nil {
		*n = names{strings.Fields(surnames), strings.Fields(trades), strings.Fields(looks)}
	}
	return n
}

func nth(words []string, id int) text.Text { return text.Text(words[id%len(words)]) }

func (s *site) suffererName(sufferer *hospice.Sufferer) text.Text {
	n := namesOf(s.world)
	return "a " + nth(n.looks, sufferer.ID) + " " + nth(n.trades, sufferer.ID)
}

func (s *site) workerName(w *hospice.Worker) text.Text {
	if w.Volunteer != "" {
		if r := s.recruitOf(w); r != nil {
			return r.Name
		}
		owner, _, _ := strings.Cut(w.Volunteer, " ")
		return text.F("%s's recruit", text.Plain(owner))
	}
	return text.Text(w.Role.String()).Capital() + " " + nth(namesOf(s.world).surnames, w.ID)
}

// calling is a worker's role in full: "junior doctor, surgeon".
func calling(w *hospice.Worker) text.Text {
	words := []text.Text{text.Text(w.Role.String())}
	if w.Consultant {
		words[0] = "consultant"
	} else if w.Junior {
		words[0] = "junior doctor"
	}
	for _, speciality := range w.Specialities {
		words = append(words, text.Text(speciality))
	}
	return text.Join(words, ", ")
}
