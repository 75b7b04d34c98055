package diku

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/testenv"
)

var stockLists = map[string]string{"merc22": "area.lst", "rom24": "area.lst", "envy": "AREA.LST"}

func corpusFile(t testing.TB, path string) source.File {
	t.Helper()
	file, err := source.Read(os.DirFS(testenv.Corpus(t)), path, path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func stockWorld(t testing.TB, set string) (files []source.File) {
	t.Helper()
	for _, entry := range List(corpusFile(t, set+"/area/"+stockLists[set])) {
		files = append(files, corpusFile(t, set+"/area/"+entry.Name))
	}
	return files
}

func TestCorpusCounts(t *testing.T) {
	rows := 0
	for line := range strings.Lines(corpusFile(t, "counts.tsv").Text) {
		fields := strings.Fields(line)
		if stockLists[fields[0]] == "" {
			continue
		}
		rows++
		var problems problem.List
		file := Parse(corpusFile(t, fields[0]+"/"+fields[1]), &problems)
		if fields[2] == "template" {
			if !file.Failed || len(problems) != 1 {
				t.Errorf("%s: want one error, got %v", file.Name, problems)
			}
			continue
		}
		c := file.Counts
		got := fmt.Sprint(file.Dialect, " ", c.Rooms, c.Mobs, c.Objects, c.Exits, c.Resets, c.Shops, c.Helps)
		if want := strings.Join(fields[2:], " "); got != want || len(problems) > 0 {
			t.Errorf("%s: got %s, want %s; problems: %v", file.Name, got, want, problems)
		}
	}
	equal(t, rows, 170)
}

func TestStockWorldsBuild(t *testing.T) {
	for set, want := range map[string]struct{ rooms, warnings int }{"merc22": {2909, 10}, "rom24": {3126, 12}, "envy": {4137, 17}} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			l := loadFiles(t, stockWorld(t, set)...)
			if l.problems.HasErrors() || len(l.problems) != want.warnings {
				t.Errorf("want %d warnings, got:\n%s", want.warnings, l.problemLines())
			}
			equal(t, len(l.rooms), want.rooms)
			equal(t, len(l.rooms["c:3031"].Pets), 5)
			if set == "rom24" {
				equal(t, len(l.rooms["c:9621"].Pets), 3)
			}
		})
	}
}

func BenchmarkStockWorld(b *testing.B) {
	for set := range stockLists {
		b.Run(set, func(b *testing.B) {
			sources := stockWorld(b, set)
			b.ReportAllocs()
			for b.Loop() {
				var problems problem.List
				var files []*File
				for _, file := range sources {
					files = append(files, Parse(file, &problems))
				}
				Build(files, testOptions, &problems)
			}
		})
	}
}
