package class_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/class"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
)

func TestSkillFaults(t *testing.T) {
	const oneOf = "must have exactly one of damage, heal, affect, dispel, summon, create, enchant, stun, move, reveal and control"
	for fields, want := range map[string]string{
		"kind: passive, effects: {stun: 1}":                     `"zap" is passive, so its effects would never happen`,
		"passive: {avoid: 5}":                                   `"zap" has a passive part, so it needs 'kind: passive'`,
		"mana: 5":                                               `"zap" has no effects`,
		"effects: {chance: 5}":                                  `this effect of "zap" ` + oneOf,
		"effects: {stun: 1, damage: 5}":                         `this effect of "zap" ` + oneOf,
		"effects: {damage: {harm: fire}}":                       `this effect of "zap" needs a power or a weapon percentage`,
		"effects: {affect: {status: blind}}":                    `this effect of "zap" needs either hours or rounds`,
		"effects: {affect: {hours: 1, rounds: 1}}":              `this effect of "zap" needs either hours or rounds`,
		"effects: {summon: 'town:rat'}":                         `this effect of "zap" needs hours`,
		"effects: {heal: {}}":                                   `this effect of "zap" needs hp, mana or moves`,
		"effects: {stun: 1, save: halves}":                      `this effect of "zap" is not damage, so a save cannot halve it; write 'save: negates'`,
		"target: item, effects: {damage: 5}":                    `this effect of "zap" does not suit the target item`,
		"target: enemy, effects: {enchant: {add: glowing}}":     `this effect of "zap" does not suit the target enemy`,
		"effects: {control: unlock}":                            `this effect of "zap" does not suit the target self`,
		"target: ally, effects: {reveal: location}":             `this effect of "zap" does not suit the target ally`,
		"target: other, effects: {move: bring}":                 `this effect of "zap" joins two rooms, so it needs 'target: distant'`,
		"target: other, effects: {control: charm}":              `this effect of "zap" must follow an affect with 'status: charmed', which says how long it lasts`,
		"kind: action, command: Low Blow, effects: {damage: 5}": `the command "lowblow" already belongs to the skill at b:1`,
	} {
		_, got := build(fiveClasses, "skills: {name: low blow, summary: s, kind: action, effects: {stun: 1}}", "skills: {name: zap, summary: s, "+fields+"}")
		if diff := cmp.Diff([]string{"c:1: error: " + want}, got); diff != "" {
			t.Errorf("%s:\n%s", fields, diff)
		}
	}
}

func TestBehaviourFaults(t *testing.T) {
	const known = "skills: {name: zap, summary: s, target: enemy, effects: {damage: 5}}\nbehaviours: {name: Gang}"
	for fields, want := range map[string]string{
		"name: gang":                   `"gang" already names the behaviour at b:2`,
		"name: mob, rival: gnag":       `there is no behaviour "gnag"`,
		"name: mob, fights: {zpa: 1}":  `there is no skill "zpa"; did you mean "zap"?`,
		"name: mob, fights: {oath: 1}": `the behaviour "mob" cannot use "oath", which is passive, so it belongs among a mob's own skills`,
		"name: mob, blesses: {zap: 1}": `the behaviour "mob" cannot use "zap", which needs 'target: ally' to be cast on a player`,
		"name: mob, sells: {oath: 1}":  `the behaviour "mob" cannot use "oath", which needs 'target: ally' to be cast on a player`,
	} {
		_, got := build(fiveClasses, known, "behaviours: {"+fields+"}")
		if diff := cmp.Diff([]string{"c:1: error: " + want}, got); diff != "" {
			t.Errorf("%s:\n%s", fields, diff)
		}
	}
}

func TestSkillDefaults(t *testing.T) {
	const written = `skills:
- {name: Call Rats, aliases: rats, summary: s, kind: action, target: enemy, effects: [damage: 5, summon: {mob: "town:rat", hours: 1}]}
behaviours: {name: Piper, rival: PIPER, fights: {Rats: 3}}`
	var problems problem.List
	var files []*class.File
	for _, text := range []string{fiveClasses, written} {
		files = append(files, class.Parse(source.File{Text: text}, &problems))
	}
	set := class.Build(files, class.Options{MaxECL: 3, World: town{}}, &problems)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	skill, piper := set.Skill("rats"), set.Behaviours[0]
	if skill.Command != "callrats" || skill.Effects[0].Damage.Hits != 1 || skill.Effects[1].Summon.Level != 75 || set.Skill("oath").Passive == nil {
		t.Errorf("got %+v", skill)
	}
	if piper.Name != "piper" || piper.Rival != "piper" || piper.Fights["call rats"] != 3 {
		t.Errorf("got %+v", piper)
	}
}
