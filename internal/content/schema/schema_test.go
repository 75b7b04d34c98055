package schema_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/schema"
	"fivefold/internal/testenv"
)

var update = flag.Bool("update", false, "write the schemas again")

func generate(t *testing.T) map[string][]byte {
	t.Helper()
	comments, err := schema.ReadComments(filepath.Join(testenv.Root(t), "internal", "def"))
	if err != nil {
		t.Fatal(err)
	}
	files, err := schema.Files(comments)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestSchemasAreFresh(t *testing.T) {
	for name, want := range generate(t) {
		target := filepath.Join(testenv.Root(t), name)
		if *update {
			if err := os.WriteFile(target, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(target); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale; run: go test ./internal/content/schema -update", name)
		}
	}
}

func TestShippedFilesNameTheirSchema(t *testing.T) {
	for name := range generate(t) {
		want := "# yaml-language-server: $schema=" + path.Base(name) + "\n"
		shipped, _ := filepath.Glob(filepath.Join(testenv.Root(t), path.Dir(name), "*.yaml"))
		if len(shipped) == 0 {
			t.Errorf("there are no files beside %s", name)
		}
		for _, file := range shipped {
			if content, err := os.ReadFile(file); err != nil || !bytes.HasPrefix(content, []byte(want)) {
				t.Errorf("%s must start with %q", file, want)
			}
		}
	}
}

func TestForms(t *testing.T) {
	for route, want := range map[string]string{
		"required":                                        `["name"]`,
		"additionalProperties":                            `false`,
		"definitions Room required":                       `["id","name"]`,
		"definitions Room properties shuffle":             `{"description":"` + "`shuffle`" + ` makes a maze: each reset mixes the first so many directions.","type":["integer"],"minimum":0,"maximum":6}`,
		"definitions Room properties flags":               `{"anyOf":[{"type":["array"],"items":{"$ref":"#/definitions/RoomFlags"}},{"$ref":"#/definitions/RoomFlags"}]}`,
		"definitions LockState enum":                      `["closed","open","locked"]`,
		"definitions Mob properties immune":               `{"anyOf":[{"type":["array"],"items":{"$ref":"#/definitions/Harm"}},{"$ref":"#/definitions/Harm"}]}`,
		"definitions Room properties exits properties up": `{"$ref":"#/definitions/Exit"}`,
	} {
		part := json.RawMessage(generate(t)["areas/area.schema.json"])
		for step := range strings.FieldsSeq(route) {
			var fields map[string]json.RawMessage
			if err := json.Unmarshal(part, &fields); err != nil {
				t.Fatalf("%s: %v", route, err)
			}
			part = fields[step]
		}
		got, _ := json.Marshal(part)
		if diff := cmp.Diff(want, string(got)); diff != "" {
			t.Errorf("%s: %s", route, diff)
		}
	}
}
