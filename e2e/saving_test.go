package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const database = "fivefold.db"

func TestASignalWarnsAndSavesEveryone(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			s := serveDoors(t, data)
			alda, brin, newcomer := s.create("Alda"), s.create("Brin"), s.dial()
			check(t, brin.conn.Close())
			alda.hear("Brin has lost")
			alda.do("give 5 gold brin", "5 gold")
			// A step alone would not be saved for most of a minute.
			alda.walk("s")
			s.stop(signal)
			alda.expect("(?s)shutting down.*is saved")
			newcomer.expect("shutting down")

			s = serveDoors(t, data)
			alda = s.connect("Alda")
			alda.wantRoom("The Porch")
			wantEqual(t, "Alda's gold", alda.gold(), 15)
			wantEqual(t, "Brin's gold", s.connect("Brin").gold(), 25)
		})
	}
}

func TestWhatWasSavedOutlastsAKill(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serveDoors(t, data)
	alda := s.create("Alda")
	alda.do("get pebble", "pebble")
	alda.do("drop 5 gold", "5 gold")
	alda.walk("s")
	before := alda.belongings()
	alda.do("save", "is saved")
	s.kill()

	alda = serveDoors(t, data).connect("Alda")
	alda.wantRoom("The Porch")
	wantEqual(t, "after the kill", alda.belongings(), before)
}

func TestSavingEitherSideOfAGiftSavesBoth(t *testing.T) {
	t.Parallel()
	for _, saver := range []string{"Alda", "Brin"} {
		t.Run(saver, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			s := serveDoors(t, data)
			players := map[string]*player{"Alda": s.create("Alda"), "Brin": s.create("Brin")}
			players["Alda"].do("get pebble", "pebble")
			players["Alda"].do("save", "is saved")
			players["Alda"].do("give pebble brin", "pebble")
			players["Alda"].do("give 5 gold brin", "5 gold")
			players[saver].do("save", "is saved")
			s.kill()

			s = serveDoors(t, data)
			alda, brin := s.connect("Alda"), s.connect("Brin")
			wantNoMatch(t, alda.inventory(), "pebble")
			wantMatch(t, brin.inventory(), "pebble")
			wantEqual(t, "the purses", [2]int{alda.gold(), brin.gold()}, [2]int{15, 25})
		})
	}
}

func TestAKillAmidTradingLosesAndDuplicatesNothing(t *testing.T) {
	t.Parallel()
	const kills, trades = 5, 40
	data := t.TempDir()
	s := serveDoors(t, data)
	alda, brin := s.create("Alda"), s.create("Brin")
	alda.do("get pebble", "pebble")
	alda.do("save", "is saved")
	for kill := range kills {
		alda.send(strings.Repeat("give pebble brin\r\ngive 3 gold brin\r\nsave\r\n", trades))
		brin.send(strings.Repeat("give pebble alda\r\nsave\r\ngive 2 gold alda\r\n", trades))
		for range 1 + 3*kill {
			alda.expect("is saved")
		}
		s.kill()

		s = serveDoors(t, data)
		alda, brin = s.connect("Alda"), s.connect("Brin")
		wantEqual(t, "pebbles", strings.Count(alda.inventory()+brin.inventory(), "pebble"), 1)
		wantEqual(t, "gold", alda.gold()+brin.gold(), 40)
	}
}

func TestADamagedRecordRefusesOnlyThatLogin(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data)
	s.create("Alda")
	s.create("Brin")
	s.stop(syscall.SIGTERM)
	path, damaged := filepath.Join(data, database), []byte(`"name":"Bran"`)
	check(t, os.WriteFile(path, bytes.ReplaceAll(readFile(t, path), []byte(`"name":"Brin"`), damaged), 0o600))

	// The second start shows that the first one's saves kept the record.
	for range 2 {
		s = serve(t, data)
		p := s.dial()
		p.do(connectLine("Brin"), "damaged")
		p.do(createLine("Brin"), "damaged")
		s.stderr.expect(`"level":"error".*brin.*damaged`)
		p.do(connectLine("Alda"), exits)
		p.quit()
		s.stop(syscall.SIGTERM)
	}
}
