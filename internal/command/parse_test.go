package command_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/command"
	"fivefold/internal/def"
)

type parting struct{ typed, first, second string }

func checkPartings(t *testing.T, part func(string) (string, string), cases []parting) {
	t.Helper()
	for _, tc := range cases {
		if first, second := part(tc.typed); first != tc.first || second != tc.second {
			t.Errorf("%q parts as %q and %q, want %q and %q", tc.typed, first, second, tc.first, tc.second)
		}
	}
}

func TestSplit(t *testing.T) {
	checkPartings(t, command.Split, []parting{
		{"  ", "", ""}, {"look", "look", ""}, {" say  a  b ", "say", "a  b"}, {"'hi there", "'", "hi there"}, {"żuk x", "żuk", "x"},
	})
}

func TestWord(t *testing.T) {
	checkPartings(t, command.Word, []parting{
		{"", "", ""}, {" a  b c", "a", "b c"}, {"'long sword' bag", "long sword", "bag"}, {`"it's mine" x`, "it's mine", "x"},
		{"2.'long sword' bag", "2.long sword", "bag"}, {"smith's hammer", "smith's", "hammer"}, {"'left open", "left open", ""}, {"'", "", ""},
	})
}

func TestPair(t *testing.T) {
	checkPartings(t, func(typed string) (string, string) { return (&command.Call{Args: typed}).Pair("in") }, []parting{
		{"sword", "sword", ""}, {"sword old bag", "sword", "old bag"}, {"long sword IN old bag", "long sword", "old bag"},
		{"'ship in bottle' bag", "ship in bottle", "bag"}, {"in bag", "in", "bag"}, {"sword in", "sword", "in"},
	})
}

func TestPairBefore(t *testing.T) {
	isBag := func(rest string) bool { return command.Select(rest).Matches([]string{"old", "bag"}) }
	checkPartings(t, func(typed string) (string, string) { return (&command.Call{Args: typed}).PairBefore(isBag, "in") }, []parting{
		{"long sword bag", "long sword", "bag"}, {"long sword old bag", "long sword", "old bag"},
		{"old bag in box", "old bag", "box"}, {"long sword box", "long", "sword box"}, {"bag", "bag", ""},
	})
}

func TestPick(t *testing.T) {
	things := []string{"long sword", "short sword", "swordfish", "allspice"}
	for typed, want := range map[string][]string{
		"sword": things[:1], "SW": things[:1], "2.sword": things[1:2], "3.sword": things[2:3], "sword short": things[1:2],
		"the short sword": things[1:2], "'sh sw'": things[1:2], "1.'short sword'": things[1:2],
		"all": things, "ALL.sword": things[:3], "all.'long sword'": things[:1], "alls": things[3:],
		"": nil, "the": nil, "2.": nil, "word": nil, "4.sword": nil, "0.sword": nil, "-1.sword": nil, "99999999999999999999.sword": nil,
	} {
		if got := command.Pick(command.Select(typed), things, strings.Fields); !slices.Equal(got, want) {
			t.Errorf("%q picks %q, want %q", typed, got, want)
		}
	}
}

func TestNumbersCountWhatAllPicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		things := rapid.SliceOf(rapid.StringMatching(`[bc]{1,3} [bc]{1,3}`)).Draw(t, "things")
		word := rapid.StringMatching(`[bc]{1,2}`).Draw(t, "word")
		var counted []string
		for n := range len(things) + 1 {
			counted = append(counted, command.Pick(command.Select(strconv.Itoa(n+1)+"."+word), things, strings.Fields)...)
		}
		if all := command.Pick(command.Select("all."+word), things, strings.Fields); !slices.Equal(counted, all) {
			t.Fatalf("one by one %q, all at once %q", counted, all)
		}
	})
}

func TestWordAlwaysMakesProgress(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.StringMatching(`[a2ż.'" ]{1,12}`).Draw(t, "typed")
		if _, rest := command.Word(typed); len(rest) >= len(typed) || !strings.Contains(typed, rest) {
			t.Fatalf("%q leaves %q", typed, rest)
		}
	})
}

func TestChooseName(t *testing.T) {
	names := []string{"cure light wounds", "cure light", "curse", "deep_water"}
	for typed, want := range map[string]int{"cure light": 1, "'CURE LIGHT'": 1, "cu li": 0, "curs": 2, "deep w": 3, "light": -1, "": -1, "curse x": -1} {
		if got, found := command.ChooseName(typed, names); got != want || found != (want >= 0) {
			t.Errorf("%q chooses %d, %v; want %d", typed, got, found, want)
		}
	}
}

func TestDirections(t *testing.T) {
	for typed, wantSure := range map[string]bool{"d": true, "DOWN": true, "do": false} {
		direction, found := command.Direction(typed)
		if _, sure := command.SureDirection(typed); direction != def.Down || !found || sure != wantSure {
			t.Errorf("%q is %d, found %v, sure %v", typed, direction, found, sure)
		}
	}
	if _, found := command.Direction("door"); found {
		t.Error("door is a direction")
	}
}

func TestNumber(t *testing.T) {
	for typed, want := range map[string]int{"1": 1, "10": 10, "0": 0, "11": 0, "-1": 0, "1.5": 0, "": 0, "99999999999999999999": 0} {
		if got, err := command.Number(typed, 1, 10); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q is %d, %v; want %d", typed, got, err, want)
		}
	}
}
