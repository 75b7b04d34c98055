package text_test

import (
	"testing"

	"fivefold/internal/text"
)

func TestTell(t *testing.T) {
	alda := text.Role{Name: "Alda", Pronouns: text.Pronouns{Subject: "she", Object: "her", Possessive: "her", Reflexive: "herself"}}
	rat := text.Role{Name: "a rat", Pronouns: text.Pronouns{Subject: "it", Object: "it", Possessive: "its", Reflexive: "itself"}}
	viewing := func(r text.Role) text.Role { r.IsViewer = true; return r }
	scenes := [...]text.Scene{
		{Actor: viewing(alda), Target: rat},
		{Actor: alda, Target: viewing(rat)},
		{Actor: alda, Target: rat},
		{Actor: viewing(alda), Target: viewing(alda), Reflexive: true},
		{Actor: alda, Target: alda, Reflexive: true},
	}
	for template, want := range map[text.Template][len(scenes)]text.Text{
		"$n pat[s] $N.":            {"You pat a rat.", "Alda pats you.", "Alda pats a rat.", "You pat yourself.", "Alda pats herself."},
		"$n [are|is] at $N's side": {"You are at a rat's side", "Alda is at your side", "Alda is at a rat's side", "You are at your side", "Alda is at her side"},
		"$n's hat":                 {"Your hat", "Alda's hat", "Alda's hat", "Your hat", "Alda's hat"},
		"$e/$m/$s $E/$M/$S":        {"You/you/your it/it/its", "She/her/her you/you/your", "She/her/her it/it/its", "You/you/your you/you/your", "She/her/her she/her/her"},
	} {
		for i := range scenes {
			if got := template.Tell(&scenes[i]); got != want[i] {
				t.Errorf("%q in scene %d is %q, want %q", template, i, got, want[i])
			}
		}
	}
	for i, want := range []text.Text{"A rat falls and is hurt.", "You fall and are hurt."} {
		if got := text.Template("$N fall{s} and {are|is} hurt.").Tell(&scenes[i]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTellReadsCodesOnlyInTheTemplate(t *testing.T) {
	scene := &text.Scene{Things: [2]text.Text{"a $P", "[a|b]"}, Words: [2]text.Text{"<red>", "{s}$"}}
	for template, want := range map[text.Template]text.Text{
		"$p $P $t $T":   "A $P [a|b] <red> {s}$",
		"$$5 $[x] ${y}": "$5 [x] {y}",
		"a [ b { c $":   "A [ b { c $",
		"<red>$p</>":    text.Markup("<red>A $P</>"),
	} {
		if got := template.Tell(scene); got != want {
			t.Errorf("%q is %q, want %q", template, got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	for template, sound := range map[text.Template]bool{"": true, "$n give[s] $p to $N.": true, "$$x": true, "$": true, "$x": false, "$n $5": false, "$ż": false} {
		if err := template.Check(); (err == nil) != sound {
			t.Errorf("%q: %v", template, err)
		}
	}
}
