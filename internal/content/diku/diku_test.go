package diku

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

var testOptions = Options{Space: "c", SilverPerGold: 10}

// loaded is the outcome of reading some files as one world.
type loaded struct {
	World
	files    []*File
	problems problem.List
	rooms    map[def.Ref]*def.Room
	mobs     map[def.Ref]*def.Mob
	items    map[def.Ref]*def.Item
}

// load reads the texts as a.are, b.are and so on.
func load(t testing.TB, texts ...string) *loaded {
	t.Helper()
	var sources []source.File
	for i, text := range texts {
		sources = append(sources, source.File{Name: fmt.Sprintf("%c.are", 'a'+i), Text: source.Decode([]byte(text))})
	}
	return loadFiles(t, sources...)
}

// loadFiles also checks what Build promises of every world.
func loadFiles(t testing.TB, sources ...source.File) *loaded {
	t.Helper()
	l := &loaded{rooms: map[def.Ref]*def.Room{}, mobs: map[def.Ref]*def.Mob{}, items: map[def.Ref]*def.Item{}}
	for _, file := range sources {
		l.files = append(l.files, Parse(file, &l.problems))
	}
	l.World = Build(l.files, testOptions, &l.problems)
	for _, area := range l.Areas {
		for _, room := range area.Rooms {
			l.rooms[room.ID] = room
		}
		for _, mob := range area.Mobs {
			l.mobs[mob.ID] = mob
		}
		for _, item := range area.Items {
			l.items[item.ID] = item
		}
	}
	l.check(t, reflect.ValueOf(l.World))
	for _, p := range l.problems {
		if p.Pos.File == "" || p.Pos.Line == 0 {
			t.Errorf("no position in %s", p)
		}
	}
	return l
}

// check holds every definition below v to its tags and to [loaded.sound].
func (l *loaded) check(t testing.TB, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			l.check(t, v.Elem())
		}
	case reflect.Slice, reflect.Map:
		for _, element := range v.Seq2() {
			l.check(t, element)
		}
	case reflect.Struct:
		if !l.sound(v.Interface()) {
			t.Errorf("incomplete or dangling %s: %+v", v.Type(), v)
		}
		for field, value := range v.Fields() {
			if field.Tag.Get("required") != "" && value.Kind() != reflect.Int && value.Len() == 0 {
				t.Errorf("%s.%s is empty", v.Type(), field.Name)
			}
			if limits := field.Tag.Get("range"); limits != "" && !within(value, limits) {
				t.Errorf("%s.%s is outside %s: %+v", v.Type(), field.Name, limits, v)
			}
			l.check(t, value)
		}
	}
}

func within(v reflect.Value, limits string) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() || within(v.Elem(), limits)
	case reflect.Map:
		for _, element := range v.Seq2() {
			if !within(element, limits) {
				return false
			}
		}
		return true
	}
	var low, high int64
	if _, err := fmt.Sscanf(limits, "%d..%d", &low, &high); err != nil {
		return false
	}
	if v.Type() == reflect.TypeFor[def.Decimal]() {
		low, high = low*int64(def.One), high*int64(def.One)
	}
	return v.Int() >= low && v.Int() <= high
}

// sound reports whether one definition is complete and names only what exists.
func (l *loaded) sound(definition any) bool {
	switch d := definition.(type) {
	case def.Pos:
		return d.File != "" && d.Line > 0
	case def.Area:
		return d.Recall == "" || l.rooms[d.Recall] != nil
	case def.Room:
		return !slices.ContainsFunc(d.Pets, func(pet def.Ref) bool { return !l.mobs[pet].Flags.Has(def.Pet) })
	case def.Exit:
		return d.OneWay && (d.To == "" || l.rooms[d.To] != nil)
	case def.Door:
		return d.Name != "" && lowerCase(d.Keywords)
	case def.Lock:
		return d.Key == "" || l.items[d.Key] != nil
	case def.Portal:
		return l.rooms[d.To] != nil
	case def.MobSpawn:
		return l.mobs[d.Mob] != nil && (d.Sells == nil || l.mobs[d.Mob].Shop != nil)
	case def.ItemSpawn:
		return l.items[d.Item] != nil && (d.Contains == nil || l.items[d.Item].Container != nil)
	case def.Attack:
		return d.Noun != "" && d.Harm != 0
	case def.Dice:
		return d.Count >= 0 && d.Count <= def.MaxDiceCount && max(d.Sides, d.Bonus, -d.Bonus) <= def.MaxDiceValue
	case def.Mob:
		return d.Line != "" && lowerCase(d.Keywords)
	case def.Item:
		hasPart, needsPart := map[def.ItemKind]bool{
			def.KindLight: d.Light != nil, def.KindWeapon: d.Weapon != nil, def.KindContainer: d.Container != nil,
			def.KindDrink: d.Drink != nil, def.KindFountain: d.Drink != nil, def.KindFood: d.Food != nil,
			def.KindPotion: d.Spells != nil, def.KindPill: d.Spells != nil, def.KindScroll: d.Spells != nil,
			def.KindWand: d.Spells != nil, def.KindStaff: d.Spells != nil, def.KindPortal: d.Portal != nil,
			def.KindFurniture: d.Furniture != nil,
		}[d.Kind]
		return hasPart == needsPart && d.Line != "" && lowerCase(d.Keywords)
	}
	return true
}

func lowerCase(keywords []string) bool {
	all := strings.Join(keywords, "")
	return all != "" && all == strings.ToLower(all)
}

// wantProblems takes the start of each problem, in order.
func (l *loaded) wantProblems(t *testing.T, want ...string) {
	t.Helper()
	starts := func(p problem.Problem, start string) bool { return strings.HasPrefix(p.String(), start) }
	if !slices.EqualFunc(l.problems, want, starts) {
		t.Errorf("problems:\n%swant:\n%s", l.problemLines(), strings.Join(want, "\n"))
	}
}

func (l *loaded) problemLines() string {
	var b strings.Builder
	for _, p := range l.problems {
		b.WriteString(p.String() + "\n")
	}
	return b.String()
}

func (l *loaded) unusedCounts() map[string]int {
	counts := map[string]int{}
	for _, u := range l.Unused {
		counts[u.Kind]++
	}
	return counts
}

// equal compares all but positions.
func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(def.Pos{}), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

var sampleNames = []string{"merc", "envy", "rom", "rom_olc", "envy_olc"}

// sample is a file of testdata, with each old text replaced by the new one after it.
func sample(t testing.TB, name string, oldNew ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".are")
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%s.are has no %q", name, pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func TestList(t *testing.T) {
	got := List(source.File{Name: "area.lst", Text: "a.are  b.hlp\n\nc.are\n$~\nd.are\n"})
	at := func(line int) def.Pos { return def.Pos{File: "area.lst", Line: line} }
	if want := []ListEntry{{"a.are", at(1)}, {"b.hlp", at(1)}, {"c.are", at(3)}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzLoad(f *testing.F) {
	for _, name := range sampleNames {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var problems problem.List
		if file := Parse(source.File{Name: "a.are", Text: text}, &problems); file.Failed != problems.HasErrors() {
			t.Errorf("Failed is %t with problems %v", file.Failed, problems)
		}
		load(t, text)
	})
}
