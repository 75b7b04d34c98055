package text

import (
	"fmt"
	"strings"
)

// Template tells one act to every viewer.
//
//	$n $e $m $s   the actor: name, he, him, his ("you", "your" to the actor)
//	$N $E $M $S   the same for the target; $n's and $N's are possessives
//	$p $P         the first and second thing
//	$t $T         the first and second piece of text
//	[s] [are|is]  a verb that agrees with the actor: "$n drop[s] $p."
//	{s} {are|is}  a verb that agrees with the target
//	$$ $[ ${      the sign itself
type Template string

// Pronouns are the forms by which others speak of someone.
type Pronouns struct{ Subject, Object, Possessive, Reflexive string }

// Role is a participant as one viewer sees them.
type Role struct {
	Name     Text
	Pronouns Pronouns
	IsViewer bool
}

// Scene is an act as one viewer sees it.
type Scene struct {
	Actor, Target Role
	Reflexive     bool // the actor is the target
	Things        [2]Text
	Words         [2]Text
}

// Tell fills in the template. What is filled in is never read for codes.
func (t Template) Tell(scene *Scene) Text {
	var b strings.Builder
	s := replaceTags(string(t))
	b.Grow(len(s) + len(scene.Actor.Name) + len(scene.Target.Name) + len(scene.Things[0]) + len(scene.Words[0]) + len(scene.Words[1]))
	for {
		i := strings.IndexAny(s, "$[{")
		if i < 0 || i == len(s)-1 {
			b.WriteString(s)
			return Text(b.String()).Capital()
		}
		b.WriteString(s[:i])
		var told string
		switch s[i] {
		case '$':
			told, s = scene.code(s[i+1], s[i+2:])
		case '[':
			told, s = agree(s[i:], "]", scene.Actor.IsViewer)
		default:
			told, s = agree(s[i:], "}", scene.Target.IsViewer && !scene.Reflexive)
		}
		b.WriteString(told)
	}
}

// Check reports the first code that Tell does not know.
func (t Template) Check() error {
	for s := string(t); ; s = s[1:] {
		var found bool
		if _, s, found = strings.Cut(s, "$"); !found || s == "" {
			return nil
		}
		if !strings.ContainsAny(s[:1], "nemsNEMSpPtT$[{") {
			return fmt.Errorf("$%c is no message code; write $$ for a dollar sign", []rune(s)[0])
		}
	}
}

func agree(s, closer string, secondPerson bool) (told, rest string) {
	forms, rest, closed := strings.Cut(s[1:], closer)
	if !closed {
		return s[:1], s[1:]
	}
	second, third, both := strings.Cut(forms, "|")
	if !both {
		second, third = "", forms
	}
	if secondPerson {
		return second, rest
	}
	return third, rest
}

func (s *Scene) code(code byte, after string) (told, rest string) {
	role := s.Actor
	if code >= 'A' && code <= 'Z' {
		role = s.Target
	}
	name, pronouns := string(role.Name), role.Pronouns
	if role.IsViewer {
		name, pronouns = "you", Pronouns{"you", "you", "your", "yourself"}
	}
	switch code {
	case 'n', 'N':
		reflexive := code == 'N' && s.Reflexive
		if rest, possessive := strings.CutPrefix(after, "'s"); possessive && (role.IsViewer || reflexive) {
			return pronouns.Possessive, rest
		}
		if reflexive {
			return pronouns.Reflexive, after
		}
		return name, after
	case 'e', 'E':
		return pronouns.Subject, after
	case 'm', 'M':
		return pronouns.Object, after
	case 's', 'S':
		return pronouns.Possessive, after
	case 'p':
		return string(s.Things[0]), after
	case 'P':
		return string(s.Things[1]), after
	case 't':
		return string(s.Words[0]), after
	case 'T':
		return string(s.Words[1]), after
	}
	return string([]byte{code}), after
}
