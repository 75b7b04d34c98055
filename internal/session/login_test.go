package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/def"
	"fivefold/internal/link"
)

func TestGuidedCreationTakesSevenAnswers(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.dial(home).sees("black powder", connectUsage, createUsage, "\n\nName: ")
		p.types(" aLDA ").sees("Alda is a new name", "Enter to go back", "Password: ")
		p.types(password).sees("once more", "Password again: ")
		p.types(password).sees("Human", "At home anywhere.", "Tiefling (+1)", "level/(level+adjustment)", "top level", "Race: ")
		p.types("tief").sees("Warrior         Hits things.", "Martial Artist  Kicks things.\n\nClass: ")
		p.types("martial  ARTIST").sees("he, she or they", "Pronouns: ")
		p.types("She/her").sees("Alda, the Tiefling Martial Artist (she)", "1/2", "10/11", "lower by 1", "(yes or no): ")
		p.types("y").seesExactly("The Square\n\n" + gamePrompt)

		got := postedOf[link.Create](r.engine)[0]
		want := link.Create{Conn: 1, Name: "Alda", PasswordHash: got.PasswordHash, Race: "Tiefling", Class: "Martial Artist", Sex: def.Female, Address: home,
			Client: link.Client{Width: defaultWidth}}
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		r.greeted(home).types("alda").sees("password for Alda", "Password: ").types(password).isIn()
	})
}

func TestWrongAnswersAreExplainedAndAskedAgain(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.greeted(home)
		for _, step := range [][]string{
			{"", "or quit to leave", "Name: "},
			{"Aldda", "Password: "},
			{"", "start again", "Name: "},
			{"Alda", "Password: "},
			{secret + "7", "too short", "Password: "},
			{strings.Repeat("x", 257), "256 bytes", "Password: "},
			{strings.Repeat("x", MaxLine+1), "line was too long", "Password: "},
			{password, "Password again: "},
			{password + " ", "did not match", "Password: "},
			{password, "Password again: "},
			{password, "Race: "},
			{"", "no such race. Choose Human, Elf, Dark Elf or Tiefling.", "Race: "},
			{"teifling", "Did you mean Tiefling?", "Race: "},
			{"wod elf", "Did you mean wood elf?", "Race: "},
			{"dark", "Class: "},
			{"worrier", "Did you mean Warrior?", "Class: "},
			{"ma", "Did you mean Mage or Martial Artist?", "Class: "},
			{"paladin", "Nobody starts in that class", "Class: "},
			{"mag", "Pronouns: "},
			{"thye", "Did you mean they?", "Pronouns: "},
			{"they", "Dark Elf Mage (they)", "+2", "1/3", "no): "},
			{"", "Choose yes or no", "no): "},
			{"no", "Choose a race", "Race: "},
			{"wood elf", "Class: "},
			{"war", "Pronouns: "},
			{"he", "Elf Warrior (he)", "full experience", "no): "},
		} {
			p.types(step[0]).sees(step[1:]...)
		}
		p.types("YES").isIn()
		if got := postedOf[link.Create](r.engine)[0]; got.Race != "Elf" || got.Class != "Warrior" || got.Sex != def.Male {
			t.Errorf("got %+v", got)
		}
	})
}

func TestFailuresReturnToTheNamePrompt(t *testing.T) {
	for line, why := range map[string]string{
		"Al":                               "3 to 16 letters",
		"Abcdefghijklmnopq":                "3 to 16 letters",
		"Zoë":                              "letters A to Z",
		"\u212aate":                        "letters A to Z",
		"<red>Bob":                         "letters A to Z",
		password + "1":                     "letters A to Z",
		"conect Alda " + password:          "one word",
		"connect\tAlda\t" + password:       "one word",
		"SELF":                             "cannot be a name",
		"north":                            "cannot be a name",
		"damaged":                          "cannot be loaded",
		"connect":                          connectUsage,
		"connect " + password:              connectUsage,
		"connect " + password + " Alda":    "No character has that name",
		"connect Alda " + mistaken:         "Wrong password",
		"connect Alda " + password + " ":   "Wrong password",
		"connect Garbled " + password:      "tell the staff",
		"create":                           createUsage,
		"create Bram " + password + " elf": createUsage,
		"create Bram " + password + " martial artist": createUsage,
		"create gold " + password + " elf mage":       "cannot be a name",
		"create ALDA " + password + " elf mage":       "name is taken",
		"create Bram " + secret + " elf mage":         "too short",
		"create Bram " + password + " humna mage":     "Did you mean Human?",
		"create Bram elf mage " + password:            "no such class",
		"create Bram " + password + " elf paladin":    "Nobody starts",
		"create Bram " + password + "  elf mage":      "not clear where the password ends",
		"create Bram my " + password + " dark elf m":  "more than one class",
		"create Bram my " + secret + " dark elf mage": "not clear where the password ends",
	} {
		t.Run(line, func(t *testing.T) {
			withHub(t, 16, func(r *rig) {
				r.register("Alda", password)
				r.setHash("Garbled", "")
				p := r.greeted(home).types(line).sees(why, "\n\nName: ")
				p.types("CONNECT alda " + password).isIn()
				if n := len(postedOf[link.Create](r.engine)); n > 0 {
					t.Errorf("%d characters were made", n)
				}
			})
		})
	}
}

func TestOneLineCreation(t *testing.T) {
	for _, tc := range []struct{ password, choices, race, class string }{
		{password, "human warrior", "Human", "Warrior"},
		{password, "tief   martial artist ", "Tiefling", "Martial Artist"},
		{password, "dark elf martial art", "Dark Elf", "Martial Artist"},
		{password, "wood elf mag", "Elf", "Mage"},
		{"say  open " + secret + " twice", "human martial artist", "Human", "Martial Artist"},
		{"human warrior " + secret, "elf mage", "Elf", "Mage"},
	} {
		withHub(t, 16, func(r *rig) {
			r.greeted(home).types("create bRAM " + tc.password + " " + tc.choices).isIn()
			got := postedOf[link.Create](r.engine)[0]
			if got.Name != "Bram" || got.Race != tc.race || got.Class != tc.class || got.Sex != def.Neutral {
				t.Errorf("%q gave %+v", tc.choices, got)
			}
			r.greeted(home).types("connect Bram " + tc.password).isIn()
			r.greeted(home).types("Bram", tc.password).isIn()
		})
	}
}

func TestEveryByteOfAPasswordCounts(t *testing.T) {
	long := password + strings.Repeat("x", maxPassword-len(password))
	for right, wrong := range map[string]string{
		long:                 long[:maxPassword-1] + "y",
		" " + password + " ": password,
		password + "\u202e":  password,
		password + "\tx":     password + " x",
	} {
		withHub(t, 16, func(r *rig) {
			r.greeted(home).types("Alda", right, right, "elf", "mage", "he", "yes").isIn()
			r.greeted(home).types("Alda", wrong).sees("Wrong password", "Password: ").types(right).isIn()
			r.greeted(home).types("connect Alda " + right).isIn()
		})
	}
}

func TestTypedAheadLinesKeepTheirOrderAndInputMode(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.register("Alda", password)
		p := r.dial(home, "Alda", password, "look", "", "say \x1b[2Jhi\u202e")
		p.sees("Name: ", "Password: ", "The Square", "You look.", "You say [2Jhi.", gamePrompt)
		if got, want := r.engine.commands(), []string{"look", "", "say [2Jhi"}; !slices.Equal(got, want) {
			t.Errorf("the engine got %q, want %q", got, want)
		}
		got := []Input{p.readAs["Alda"], p.readAs[password], p.readAs["look"]}
		if diff := cmp.Diff([]Input{InputPrivate, InputSecret, InputCommand}, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestTextDuringLoginKeepsThePasswordHidden(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.greeted(home).types("Alda").sees("Password: ")
		r.deliver(link.Output{Kind: link.Print, To: 1, Text: "Hello."})
		want := []Frame{{Body: Body{"Hello.\n\n"}, Prompt: "Password: ", Input: InputSecret}}
		if diff := cmp.Diff(want, p.newFrames()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestTheEngineHasTheLastWord(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		slow := r.greeted(home).types("bOB", password, password, "elf", "mage", "he").sees("no): ")
		r.player("Bob")
		slow.types("yes").sees("just taken that name", "Name: ")

		slow.types("Bob").sees("Password: ")
		r.register("Bob", mistaken)
		slow.types(password).sees("has just changed", "Name: ")
	})
}

func TestAnswersAreBounded(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.greeted(home).types("Alda", password, password)
		p.types(slices.Repeat([]string{"gnu"}, maxAnswers-4)...).sees("Race: ")
		p.types("gnu").isDismissed("too many tries")
	})
}

func TestQuitAtTheNamePromptTellsTheEngineNothing(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.greeted(home).types("quit").isDismissed("Goodbye")
		if posted := postedOf[link.Message](r.engine); len(posted) > 0 {
			t.Errorf("posted %v", posted)
		}
	})
}

func TestOnlyKnownNamesAreLogged(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.register("Alda", password)
		r.greeted(home).types(password, "", "connect Nemo "+password, "Alda", mistaken, "", "connect Alda "+password)
		log := r.log.String()
		if strings.Contains(log, "Nemo") || !strings.Contains(log, `"name":"Alda","message":"wrong password"`) {
			t.Errorf("the log is:\n%s", log)
		}
	})
}

func TestLoginTimesOut(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.register("Alda", password)
		playing := r.player("Bram")
		silent, dawdling, unanswered := r.greeted(home), r.greeted(home), r.greeted(home)
		for range cap(r.hub.hasher.slots) {
			r.hub.hasher.slots <- struct{}{}
		}
		queued := r.greeted(home).types("connect Alda " + password)

		r.pass(loginTimeout - time.Second)
		dawdling.types("Cole").sees("Password: ")
		r.engine.ignores = true
		unanswered.types("Dara").seesExactly("")

		r.pass(time.Second)
		for _, p := range []*peer{silent, dawdling, unanswered, queued} {
			p.isDismissed("too long to log in")
		}
		if gone := postedOf[link.Gone](r.engine); len(gone) != 3 || playing.isClosed() {
			t.Errorf("gone: %v; want all who had spoken, but not the player", gone)
		}
	})
}

func FuzzParseNewcomer(f *testing.F) {
	f.Add(password + " human warrior")
	f.Add("a b  dark elf martial artist ")
	f.Add("  \t \u00a0 e w")
	game := testGame()
	f.Fuzz(func(t *testing.T, args string) {
		got, err := parseNewcomer(game, args)
		if err == nil && (checkPassword(got.password) != nil || !strings.HasPrefix(args, got.password+" ") || got.race == nil || !got.class.IsBase()) {
			t.Errorf("%q gave %+v", args, got)
		}
	})
}
