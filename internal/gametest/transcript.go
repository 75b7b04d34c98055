package gametest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

var rewrite = flag.Bool("rewrite", false, "write the game's output into the transcripts; read the diff")

// Transcripts plays each testdata/*.txt of the calling package, and compares the output.
//
// A transcript is a txtar archive: a script, then the files for [Files]. In the
// script, "#" starts a comment, ">" an instruction, and ">>" one whose output is
// left out. All other lines are the output, as "Name| text". The instructions:
//
//	create NAME [RACE [CLASS]]   a human warrior unless stated
//	NAME: LINE                   wait out the player's lag, then type
//	NAME! LINE                   type at once
//	staff NAME: LINE             type as an admin
//	rank NAME RANK
//	pulse N, round N, tick N     pass time
//	rolls STREAM N...            script a stream's next rolls; 100x5 repeats one
//	drop NAME, connect NAME      lose the link; log in
//	restart, crash               stop in good order or by kill -9, then boot
//	without FILE..., with FILE...  leave files out of the next boot, or put them back
//	disk full|slow|well
//	prompts on|off
//	client NAME WIDTH [news] [screenreader]  describe the player's client
//	topics [PREFIX]              show the news whose topic starts so; none without it
//	warden                       keep bans, reports and the audit log from here on
//	workshop                     put the game in a folder, so that it can be changed
//	show FILE, copy FROM TO      print a game file; overwrite one with a file of the archive
//	builtin                      boot as the built-in game, which cannot be changed
func Transcripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts in testdata: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			playTranscript(t, path)
		})
	}
}

// building tells a transcript that needs its game in a folder, with a workshop.
var building = regexp.MustCompile(`(?m)^>>? (workshop$|show |copy |.*: re(load|boot)$)`)

func playTranscript(t *testing.T, path string) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	p := player{t: t, files: map[string]string{}}
	for _, file := range archive.Files {
		p.files[file.Name] = string(file.Data)
	}
	want := string(archive.Comment)
	if building.MatchString(want) {
		p.setUpFolder()
	} else {
		p.game = New(t, p.load())
	}
	got := p.play(want)
	if *rewrite {
		archive.Comment = []byte(got)
		if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s differs (-want +got); if that is right, run with -rewrite:\n%s", path, diff)
	}
}

type player struct {
	t       *testing.T
	game    *Game
	files   map[string]string
	without []string
	dir     string // where the game is, if on disk
}

func (p *player) load() *def.Game {
	files := Files(p.t, p.files)
	for _, name := range p.without {
		delete(files, name)
	}
	return Load(p.t, load.Options{Game: files})
}

func (p *player) play(script string) string {
	var out strings.Builder
	for line := range strings.Lines(script) {
		instruction, isInstruction := strings.CutPrefix(line, ">")
		if !isInstruction {
			if line == "\n" || line[0] == '#' {
				out.WriteString(line)
			}
			continue
		}
		instruction, silent := strings.CutPrefix(instruction, ">")
		instruction = strings.TrimSpace(instruction)
		show := func() {
			for _, heard := range p.game.Drain() {
				if !silent {
					out.WriteString(strings.TrimRight(fmt.Sprintf("%s| %s", heard.Name, heard.Line), " ") + "\n")
				}
			}
		}
		// What happens while the player waits is shown before what is then typed.
		if name, _, types := strings.Cut(strings.TrimPrefix(instruction, "staff "), ":"); types && !strings.Contains(name, " ") {
			p.game.Await(name)
			show()
		}
		out.WriteString(line)
		p.obey(instruction)
		show()
		CheckWorld(p.t, p.game.World())
	}
	return out.String()
}

func (p *player) number(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		p.t.Fatal(err)
	}
	return n
}

func (p *player) obey(instruction string) {
	g := p.game
	verb, rest, _ := strings.Cut(instruction, " ")
	args := strings.Fields(rest)
	switch verb {
	case "create":
		race, class := "human", "warrior"
		if len(args) > 1 {
			race = args[1]
		}
		if len(args) > 2 {
			class = args[2]
		}
		g.Create(args[0], race, class)
	case "staff":
		name, line, _ := strings.Cut(rest, ": ")
		g.AsStaff(name, line)
	case "rank":
		g.World().Player(args[0]).Player.Rank, _ = def.Parse[def.Rank](args[1])
	case "pulse":
		g.Pass(world.Pulses(p.number(rest)))
	case "round":
		g.Pass(g.World().Rounds(p.number(rest)))
	case "tick":
		g.Pass(g.World().Hours(p.number(rest)))
	case "rolls":
		g.World().Dice(args[0]).Script(p.rolls(args[1:])...)
	case "drop":
		g.Drop(rest)
	case "connect":
		g.Connect(rest)
	case "restart":
		g.Restart()
	case "crash":
		g.Boot()
	case "without":
		p.without = append(p.without, args...)
		g.Defs = p.load()
	case "with":
		p.without = slices.DeleteFunc(p.without, func(name string) bool { return slices.Contains(args, name) })
		g.Defs = p.load()
	case "disk":
		g.DiskFull, g.DiskSlow = rest == "full", rest == "slow"
		g.Sync()
	case "workshop": // set up before the script began
	case "show":
		p.show(rest)
	case "copy":
		p.copyFile(args[0], args[1])
	case "builtin":
		g.Defs = p.load()
		g.Restart()
		g.OpenWorkshop(load.Options{Game: Files(p.t, p.files)})
	case "warden":
		g.OpenWarden()
	case "client":
		g.Describe(args[0], link.Client{Width: p.number(args[1]), News: slices.Contains(args, "news"), ScreenReader: slices.Contains(args, "screenreader")})
	case "topics":
		g.Topics = rest
	case "prompts":
		g.Prompts = rest == "on"
	default:
		name := strings.TrimRight(verb, ":!")
		if name == verb || g.conns[name] == 0 {
			p.t.Fatalf("cannot do %q", instruction)
		}
		g.Type(name, rest)
	}
}

func (p *player) rolls(words []string) (rolls []int) {
	for _, word := range words {
		roll, times, repeated := strings.Cut(word, "x")
		if !repeated {
			times = "1"
		}
		rolls = append(rolls, slices.Repeat([]int{p.number(roll)}, p.number(times))...)
	}
	return rolls
}
