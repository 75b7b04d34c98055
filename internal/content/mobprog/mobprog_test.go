package mobprog_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/mobprog"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/script"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// world has everything with a vnum below 100. Program 1 is the one under test, and each other calls the next.
type world struct {
	body     mobprog.Body
	problems *problem.List
}

func (world) Has(_ string, vnum int) bool { return vnum > 0 && vnum < 100 }
func (world) Ref(vnum int) def.Ref        { return def.NewRef("c", strconv.Itoa(vnum)) }
func (world) Markup(line string) string   { return text.Escape(text.Clean(line)) }
func (world) Status(bits int) def.Status  { return def.Status(bits) & 0xff }
func (world) Gold(silver int) int         { return silver / 10 }

func (world) ItemKind(written string) (def.ItemKind, bool) { return def.Parse[def.ItemKind](written) }
func (w world) Unused(kind string, pos def.Pos)            { w.problems.Warnf(pos, "unused: %s", kind) }

func (w world) Routine(vnum int) (mobprog.Body, bool) {
	if vnum == 1 {
		return w.body, true
	}
	return mobprog.Body{Pos: def.Pos{File: "a.are", Line: 100}, Text: fmt.Sprint("mob call ", vnum+1)}, w.Has("program", vnum)
}

// translate also checks that what comes out is a sound script.
func translate(t *testing.T, trigger, argument, body string) (*def.Script, problem.List) {
	t.Helper()
	var problems, faults problem.List
	w := world{mobprog.Body{Pos: def.Pos{File: "a.are", Line: 2}, Text: body}, &problems}
	program := mobprog.Program{Pos: def.Pos{File: "a.are", Line: 1}, Trigger: trigger, Argument: argument, Body: w.body}
	s := mobprog.Translate([]mobprog.Program{program}, w, &problems)
	if problems.HasErrors() {
		t.Errorf("a program gave errors: %v", problems)
	}
	if s == nil {
		if len(problems) == 0 {
			t.Error("the program was dropped in silence")
		}
		return nil, problems
	}
	script.Check(&def.Area{Mobs: []*def.Mob{{ID: "c:1", Script: s}}}, script.Names{
		Missing:      func(string, def.Ref) (string, problem.Severity) { return "", problem.Error },
		MissingSpell: func(string) string { return "" },
	}, &faults)
	if faults.HasErrors() || len(s.Origins) != strings.Count(s.Source, "\n") {
		t.Errorf("%v, and %d origins, in:\n%s", faults, len(s.Origins), s.Source)
	}
	return s, problems
}

func TestATranslationReadsWellAndKnowsItsLines(t *testing.T) {
	s, problems := translate(t, "GREET_PROG", "80", `* a comment
if isgood($n)
or level($n) > 18
and rand(5)
	mpechoat $n $I is 100% glad.
	mpoload 7
else
endif
bow $n`)
	want := `1 def on_enter(me, who):
1     if not me.foe and who.id != me.id and sees(who) and chance(80):
1         greet_1(me, who)
1 
2 def greet_1(me, who):
3     if (who and who.leaning == "good" or who and who.level > 18) and chance(5):
6         tell(who, "%s is 100%% glad." % me.name)
7         load_item("c:7", me)
8     else:
9         pass
10     do("bow %s" % keyword(who))
2 
1 def keyword(thing, unseen = "someone"):
1     if not sees(thing):
1         return unseen
1     return thing.keywords[0] if thing.id else thing.name
`
	var got strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(s.Source, "\n"), "\n") {
		fmt.Fprintln(&got, s.At(i+1, 1).Line, line)
	}
	if diff := cmp.Diff(want, got.String()); diff != "" || len(problems) > 0 {
		t.Errorf("%v\n%s", problems, diff)
	}
}

var faults = []struct {
	trigger, argument, body, want string
	runs                          bool
}{
	{"leer_prog", "1", "", `1: "leer_prog" is no trigger`, false},
	{"rand_prog", "often", "", "1: the trigger needs a number", false},
	{"speech_prog", "", "", "1: the trigger needs some words", false},
	{"exit", "6", "", "1: the trigger needs a direction from 0 to 5", false},
	{"random", "1", "say a\nendif", `3: this "endif" has no "if"`, false},
	{"random", "1", "or ispc $n", `2: "or" must follow an "if"`, false},
	{"random", "1", "if rand 1\nelse\nelse", `4: the "if" of line 2 has a second "else"`, false},
	{"random", "1", "if isodd $n", `2: "isodd" is no check`, false},
	{"random", "1", "if level $n > ten", `2: expected a number, found "ten"`, false},
	{"random", "1", "if ispc bob", "2: the check ispc needs a code such as $n", false},
	{"random", "1", "if ispc $o", "2: the check ispc cannot be made of $o", false},
	{"random", "1", "if pos $n prone", `2: "prone" is no position`, false},
	{"random", "1", strings.Repeat("if rand 1\n", 21), "22: ifs are nested more than 20 deep", false},
	{"random", "1", "if rand 1\n" + strings.Repeat("or rand 1\n", 50), "52: a condition has more than 50 checks", false},
	{"random", "1", strings.Repeat("say something long\n", 9000), "1: this mob's programs come to over 128 KiB", false},
	{"random", "1", "if rand 1\nsay a", `2: this "if" has no "endif"`, true},
	{"random", "1", "mob explode", `2: "explode" is no command of mob programs; the line is left out`, true},
	{"random", "1", "mpat 1 mpmload 100", "2: mob 100 is in none of the files loaded", true},
	{"random", "1", strings.Repeat("mpat 1 ", 100) + "smile", "2: commands are nested more than", true},
	{"random", "1", "say $w", `2: "$w" is no code`, true},
	{"random", "1", "mob call 1", "2: program 1 calls itself", true},
	{"random", "1", "mob call 2", "100: programs call each other more than 10 deep", true},
	{"random", "1", "mob call 100", "2: program 100 is in none of the files loaded", true},
	{"random", "1", "if clan $n x\nendif", `2: unused: the check "clan"`, true},
	{"random", "1", "if affected $n weaken\nendif", "2: unused: checks of mob programs on affects", true},
}

func TestFaults(t *testing.T) {
	for _, c := range faults {
		s, problems := translate(t, c.trigger, c.argument, c.body)
		if len(problems) != 1 || !strings.HasPrefix(fmt.Sprintf("%d: %s", problems[0].Pos.Line, problems[0].Message), c.want) || (s != nil) != c.runs {
			t.Errorf("%.40q: got %v and script %v, want %s", c.body, problems, s != nil, c.want)
		}
	}
}

func FuzzTranslate(f *testing.F) {
	for _, c := range faults {
		f.Add(c.trigger, c.argument, c.body[:min(len(c.body), 400)])
	}
	f.Add("act_prog", "p a <b>", "say $i$I$n$N$t$T$r$R$q$Q$o$O$p$P$j$k$l$e$m$s$E$M$S$J$K$L$X$Y$Z$a$A$$\n'hi\ntell $n x\nyell x\nchat x")
	f.Add("give", "7 key", "if name $o !/ x\nand class $n != 3\nor isaffected($n) & 3\nor vnum $o > 2\nor uses $n key\nmob junk all.x\nmob remove $n 7\nendif")
	f.Add("delay", "5", "mob at $n mob damage all 1 2\nmob gtransfer $n 3\nmob vforce 2 nod\nmob oload 2 3 W\nmob delay 2\nmob call 99 $n $o $p")
	f.Add("surr", "5", "mpasound x\nmppurge\nmpgoto bob\nmob flee\nmob assist $n\nmob cast 'a b' $n\nmob remember $r\nmob otransfer $o 1\nbreak")
	f.Fuzz(func(t *testing.T, trigger, argument, body string) { translate(t, trigger, argument, body) })
}
