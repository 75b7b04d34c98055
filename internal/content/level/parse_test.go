package level

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/testenv"
)

func TestRealFilesLoad(t *testing.T) {
	dir := os.DirFS(testenv.Corpus(t, "levels"))
	names, err := fs.Glob(dir, "*.level")
	if err != nil || len(names) == 0 {
		t.Fatalf("no level files: %v", err)
	}
	stacks := map[string]*Stack{}
	for _, name := range names {
		file, err := source.Read(dir, name, name)
		if err != nil {
			t.Fatal(err)
		}
		var problems problem.List
		layer := Parse(file, &problems)
		empty := Base(Parse(source.File{}, &problems), new(problem.List))
		stacks[name] = empty.ForArea(layer, &problems)
		for _, p := range problems {
			if p.Severity == problem.Error || !strings.HasPrefix(p.Message, "unknown ") {
				t.Error(p)
			}
		}
		if want := name != "original05.level"; layer.IsScenario() != want {
			t.Errorf("%s: IsScenario is not %v", name, want)
		}
	}

	example := stacks["example.level"]
	wantValues(t, example, "town.StartCash", "town.StartCash 100000 example.level:42")
	wantValues(t, example, "computer[12]", "computer[12].Playing 1 example.level:226", `computer[12].Name "CORSIX" example.level:226`)
	if got := example.Settings().Town.StartCash; got != 100000 {
		t.Errorf("Settings has StartCash %d", got)
	}
}

func TestProblemsOverTheLimitAreCounted(t *testing.T) {
	var problems problem.List
	text := strings.Repeat(" #xp.MaxGain 5\n", maxProblems+3) + "#xp.MaxGain x"
	sampleSchema(t).parse(source.File{Name: "f", Text: text}, &problems)
	wantProblems(t, problems[maxProblems:], "f: error: further errors are not listed (1)", "f: warning: further warnings are not listed (3)")
}

// FuzzParse checks that any file gives problems within it, and values that
// read the same when written out again.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		sampleBase, everyShape, "#computer[12].Playing 1.Name CORSIX", "%Name = \"a\n\n#xp.b // c\" d\"\n %MapFile = “x”",
		"#town.StartCash.Namr 40 000 0,5\n#xp.Modifier 999.5",
	} {
		f.Add(seed)
	}
	base, _ := sampleStack(f)
	f.Fuzz(func(t *testing.T, text string) {
		var problems problem.List
		layer := base.schema.parse(source.File{Name: "f", Text: text}, &problems)
		build[sample](base.With(layer).ForArea(layer, &problems))
		for _, p := range problems {
			if p.Pos.Line > strings.Count(text, "\n")+1 {
				t.Errorf("past the end: %s", p)
			}
		}
		for k, e := range layer.values {
			if _, err := json.Marshal(e.Scalar); err != nil {
				t.Errorf("%s: %v", k, err)
			}
			if e.kind.isText() {
				continue
			}
			line := "#" + k.String() + " " + e.String()
			if again := base.schema.parse(source.File{Text: line}, &problems); again.values[k].Scalar != e.Scalar {
				t.Errorf("%s reads back as %s", line, again.values[k].Scalar)
			}
		}
	})
}
