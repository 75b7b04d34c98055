package e2e

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"testing"

	"fivefold/internal/testenv"
)

// checkedRows runs check, and gives each file's counts in the form of counts.tsv.
func checkedRows(t *testing.T, status int, target string) map[string]string {
	t.Helper()
	p := launch(t, command(t, binary, "check", "--json", target)).expectExit(status)
	var report struct {
		Areas []struct {
			File, Dialect                                     string
			Rooms, Mobs, Objects, Exits, Resets, Shops, Helps int
		}
	}
	check(t, json.Unmarshal([]byte(p.stdout.String()), &report))
	rows := map[string]string{}
	for _, a := range report.Areas {
		rows[a.File] = fmt.Sprint(a.Dialect, " ", a.Rooms, a.Mobs, a.Objects, a.Exits, a.Resets, a.Shops, a.Helps)
	}
	return rows
}

func TestCheckCountsTheStockWorlds(t *testing.T) {
	t.Parallel()
	for world, files := range map[string]int{"merc22": 49, "rom24": 54, "envy": 67} {
		t.Run(world, func(t *testing.T) {
			t.Parallel()
			listed, compared := checkedRows(t, 0, testenv.Corpus(t, world, "area")), 0
			for line := range strings.Lines(string(readFile(t, testenv.Corpus(t, "counts.tsv")))) {
				fields := strings.Fields(line)
				if fields[0] != world {
					continue
				}
				compared++
				file, name, want := testenv.Corpus(t, world, fields[1]), path.Base(fields[1]), strings.Join(fields[2:], " ")
				switch {
				case fields[2] == "template":
					checkedRows(t, 1, file)
				case listed[name] == "":
					wantEqual(t, name+", which no list names", checkedRows(t, 0, file)[name], want)
				default:
					wantEqual(t, name, listed[name], want)
				}
			}
			wantEqual(t, "rows compared", compared, files)
		})
	}
}
