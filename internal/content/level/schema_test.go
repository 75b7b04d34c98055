package level

import (
	"reflect"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

func TestTheGamesSettingsHaveWhatIsLookedUpByName(t *testing.T) {
	s := settingsSchema()
	if f := s.modifier().field; f == nil || f.kind != decimalKind || f.gameWide {
		t.Errorf("xp.Modifier is not a Decimal that an area may set: %+v", f)
	}
	if !Parse(source.File{Text: `%MapFile = "a.map"`}, new(problem.List)).IsScenario() {
		t.Error("a MapFile does not make a scenario")
	}
}

func TestEmbeddedFieldsArePromotedEvenIfShadowed(t *testing.T) {
	type Inner struct {
		Rooms sampleRow `level:"inner"`
	}
	type settings struct {
		Rooms struct{ def.Curve } `level:"outer"`
		Inner
	}
	s, err := newSchema(reflect.TypeFor[settings]())
	if err != nil {
		t.Fatal(err)
	}
	var problems problem.List
	got := build[settings](Base(s.parse(source.File{Text: "#inner 4\n#outer.Base.PerLevel.PerSquare 1 2 3"}, &problems), &problems))
	wantProblems(t, problems)
	if got.Inner.Rooms.Value != 4 || got.Rooms.PerLevel != 2*def.One {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultySchemaNamesTheField(t *testing.T) {
	field := func(name string, typ reflect.Type, tag reflect.StructTag) reflect.StructField {
		return reflect.StructField{Name: name, Type: typ, Tag: tag}
	}
	of := func(fields ...reflect.StructField) reflect.Type { return reflect.StructOf(fields) }
	table := func(fields ...reflect.StructField) reflect.Type { return of(field("T", of(fields...), `level:"t"`)) }
	whole, row := reflect.TypeFor[int](), reflect.TypeFor[sampleRow]()
	for want, settings := range map[string]reflect.Type{
		"T: a table needs a level tag":                          of(field("T", row, "")),
		"T: a table cannot be of type int":                      of(field("T", whole, `level:"t"`)),
		"T: a directive cannot be of type int":                  of(field("T", whole, `level:"%T"`)),
		"two tables are named T":                                of(field("A", row, `level:"t"`), field("B", row, `level:"T"`)),
		"T: a table needs a field":                              table(),
		"T: Hp: two fields have this name":                      table(field("HP", whole, ""), field("Hp", whole, "")),
		"T: F: a setting cannot be of type float64":             table(field("F", reflect.TypeFor[float64](), "")),
		`T: F: "9..1" is not low..high`:                         table(field("F", whole, `range:"9..1"`)),
		`T: F: "7" is not low..high`:                            table(field("F", reflect.TypeFor[map[int]int](), `index:"7"`)),
		`T: F: the scope "world" is not game, area or scenario`: table(field("F", whole, `scope:"world"`)),
	} {
		if _, err := newSchema(settings); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
