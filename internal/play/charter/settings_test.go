package charter_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/content/level"
	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
)

// plain has one ailment, one arrival every five days, days of one pulse, and no bad luck.
const plain = `%MapFile = "hospice"
#calendar.MonthSeconds 1
#town.StartCash 100000
#visuals[9] 1
#objects[39].StartStrength 0
#charter.Arrivals.NovicePercent.FatalPercent.ReceptionDays.SpecialistPercent 6 100 0 0 0
`

// What several trials share.
const (
	curing     = "build dispensary; install still; hire nurse; "
	teaching   = "build lecture; install lantern; install skeleton; install library; "
	hidden     = "#visuals[9] 0\n#non_visuals[0] 1\n"
	doctor     = "#start_staff[0].Doctor.Skill 1 50\n"
	nurse      = "#start_staff[0].Nurse.Skill 1 50\n"
	researcher = "#start_staff[0].Doctor.Researcher.Skill 1 1 100\n#expertise[11].RschReqd 4000\n" // 400 points a day
	unknown    = researcher + "#expertise[11].Known 0\n"
	rival      = "#computer[0].Playing 1\n"
	random     = "#emergency_control[0].Random 0\n#emergency.Mean.Variance.Min.Max 20 0 2 2\n#charter.Arrivals 0\n"
	planned    = "#emergency_control[0].StartMonth.EndMonth.Min.Max.Illness.PercWin.Bonus 1 1 2 2 11 100 10\n#charter.Arrivals 0\n"
	winnable   = "#win_criteria[0].Criteria.MaxMin.Value.Group 2 1 1000 1\n"
	losable    = "#lose_criteria[0].Criteria.MaxMin.Value.Group 2 1 1000 1\n"
	drinking   = "#charter.ThirstPercent 100\n"
	quiet      = "#charter.Arrivals 0\n"
	hiring     = "#staff_levels[0].Month.Nurses.Doctors.Handymen.Receptionists 0 0 0 0 0\n"
	group      = "Brin: follow alda; group brin; "
)

// A trial shows that one line changes play: with it the script is heard to match, and without it not.
type trial struct{ given, line, script, match string }

var trials = []trial{
	{"", `%Name = "Saltmarsh"`, "", "sets you down at Saltmarsh"},
	{"", `%MapFile = "town"`, "build dispensary", "turn The Lane into"},
	{"", `%Scenarios = "test"`, "charter", `test +campaign`},
	{"", `%LevelBriefing = "Mind the eels."`, "", "Mind the eels"},
	{"", `%LevelBriefingTable.fr = "Gare aux anguilles."`, "language fr; charter read", "Gare aux"},
	{winnable, `%LevelDebriefing = "Well done."`, "wait 90", "Well done"},
	{"", "#calendar.MonthSeconds 15", "wait 20; ledger", "day 11 of month 1"},

	{"#popn[0].Month.Change 0 1", "#popn[0].Change 9", "wait 29; ledger", "9 waiting"},
	{"#popn[0].Month.Change 0 2\n#popn[1].Month.Change 1 0", "#popn[1].Month 2", "wait 59; ledger", "6 waiting"},

	{random, "#emergency.Days 3", "wait 24", "only 0 of 2"},
	{random, "#emergency.Mean 5", "wait 6", "bell rings"},
	{random, "#emergency.Variance 500", "wait 19; say early; wait 2; say late", `early'\nYou say 'late`},
	{random + "#emergency.Min.Max 1 40", "#emergency.Min 40", "wait 21", "40 cases"},
	{random, "#emergency.Max 60", "wait 21", `\d\d cases`},
	{random, "#emergency.PercWin 0", "wait 52", "town pays"},
	{random, "#emergency.Bonus 7", curing + "wait 30", "town pays 14 crowns"},
	{"#emergency.Mean.Variance 5 0", "#emergency_control[0].Random 0", "wait 6", "bell rings"},
	{"", "#emergency_control[0].Mean 5", "wait 6", "bell rings"},
	{quiet + "#emergency_control[0].Mean 20", "#emergency_control[0].Variance 500", "wait 19; say early; wait 2; say late", `early'\nYou say 'late`},
	{planned + "#emergency_control[0].EndMonth 40", "#emergency_control[0].StartMonth 40", "wait 1200", `Month 39 ends.*\n(?:.*\n)*.*bell rings`},
	{planned + "#emergency_control[0].EndMonth 900", "#emergency_control[0].EndMonth 1", "wait 30", "bell rings"},
	{planned + "#emergency_control[0].Min.Max 1 40", "#emergency_control[0].Min 40", "wait 30", "40 cases"},
	{planned, "#emergency_control[0].Max 60", "wait 30", `\d\d cases`},
	{planned + "#visuals[0] 1", "#emergency_control[0].Illness 2", "wait 30", "cases of balloon head"},
	{planned, "#emergency_control[0].PercWin 0", "wait 61", "town pays"},
	{planned, "#emergency_control[0].Bonus 21", curing + "wait 40", "town pays 42 crowns"},

	{"", "#expertise[11].Known 0", curing + "wait 20; ledger", "\n0 cured"},
	{unknown, "#expertise[11].RschReqd 800", "build lab; research nitre; wait 2", "mastered the cure for nitre itch"},
	{planned + "#emergency_control[0].Illness 2", "#expertise[2].Mob town:wolf", "wait 30; !slay wolf; !slay wolf; wait 1", "2 of 2 dealt with"},
	{"", `#expertise[11].Name "the fidgets"`, "wait 1; look", "suffering from the fidgets"},
	{"", "#expertise[11].Ward 9", "build bed; hire nurse; wait 10; ledger", "2 cured"},
	{"", "#expertise[11].Fee 12345", curing + "east; wait 5", "fee of 12345"},
	{hidden + doctor, "#expertise[1].Diagnosis 100", "build consulting; east; wait 4", "and finds marsh ague"},
	{"", `#expertise[11].Signs "Spots."`, "wait 1; look sufferer", `Spots\.`},

	{"", "#charter.Office town:lane", "", "You must be at The Lane"},
	{winnable, "#charter.PrizeGold 7", "wait 90; gold", "You have 27 gold"},
	{winnable, "#charter.PrizeExperience 7", "wait 90", "You gain 7 experience"},
	{winnable, "#charter.PrizeShare 0", "charter leave; " + group + "charter enter; Brin: charter leave; wait 90; Brin: gold", "You have 220 gold"},
	{"", "#charter.Arrivals 30", "wait 20; ledger", "20 waiting"},
	{"", "#charter.Patience 2", "wait 3", "given up waiting"},
	{"", "#charter.ReceptionDays 50", curing + "wait 20; ledger", "\n0 cured"},
	{"", "#charter.WorkDays 30", curing + "wait 20; ledger", "\n0 cured"},
	{"", "#charter.Stamina 1", curing + "wait 5; payroll", "resting"},
	{"#charter.Stamina 1", "#charter.RestDays 0", curing + "wait 20; ledger", "4 cured"},
	{"#start_staff[0].Nurse.Skill 1 0", "#charter.NovicePercent 0", "build disp; install still; east; wait 5", "to no effect"},
	{"#charter.Patience 2", "#charter.FatalPercent 100", "wait 3", "has died of nitre itch"},
	{"#charter.SpellPercent 0", "#charter.SpellPercent 100", "!set alda 'cure light' 100; wait 1; cast 'cure light' sufferer", "You cure a"},
	{"#charter.ThirstPercent 0", "#charter.ThirstPercent 100", "install cordial; wait 5; ledger", "5 drinks"},
	{"", "#charter.SpecialistPercent 100", "hire surgeon", "is hired"},
	{"#objects[39].StartStrength 1\n#charter.RepairModifier -100", "#charter.RepairModifier 100", curing + "east; wait 5; repair still", "You repair the copper still"},
	{"", "#charter.CureReputation 100", curing + "wait 5; ledger", "Reputation 600"},
	{"#charter.Patience 2", "#charter.LeaveReputation 100", "wait 3; ledger", "Reputation 400"},
	{"#charter.Patience.FatalPercent 2 100", "#charter.DeathReputation 100", "wait 3; ledger", "Reputation 400"},
	{planned, "#charter.EmergencyReputation 100", curing + "wait 40; ledger", "Reputation 606"},
	{rival, "#charter.RivalReputation 1000", "wait 300; ledger rivals", `No\. 0 +9\d\d`},
	{researcher + quiet + "#objects[39].StartStrength 10", "#charter.ImprovePercent 50", curing + "build lab; research still; wait 30; wards", "good for 15 uses"},
	{"", "#charter.LoanLimit 10", "borrow 11", "only 10 crowns more"},
	{"#win_criteria[0].Criteria.MaxMin.Value 6 1 90000", "#charter.Goodwill 90000", curing + "wait 90", "fulfilled"},

	{"", "#town.StartCash 10", "build dispensary", "the purse holds 10"},
	{"#win_criteria[0].Criteria.MaxMin.Value 1 1 800", "#town.StartRep 900", "wait 90", "fulfilled"},
	{"", "#town.InterestRate 1200", "borrow 10000; wait 30", "balance 99900"},
	{"#town.StartCash.InterestRate 0 0\n#staff[0].MinSalary 950\n" + nurse, "#town.OverdraftDiff 12000", "wait 60", "balance -2100"},

	{"", "#computer[0].Playing 1", "wait 29; ledger", "3 waiting"},
	{rival, `#computer[0].Name "Quack's"`, "ledger rivals", "Quack's"},
	{"", "#visuals[0].Value 1000", "wait 1; look", "suffering from balloon head"},
	{"", "#non_visuals[0].Value 1000", "wait 1; look", "not yet diagnosed"},

	{"", "#objects[39].StartAvail 0", curing, "yet to be invented"},
	{"", "#objects[39].StartStrength 2", curing + "wait 20", "copper still has broken down"},
	{"", "#objects[39].AvailableForLevel 0", "wait 1; sufferers", "Only magic can cure"},
	{"", "#objects[39].StartCost 500", "build disp; install still; ledger", "Purse 98000"},
	{researcher + "#objects[39].StartAvail 0", "#objects[39].RschReqd 400", "build lab; research still; wait 1; build disp; install still", "Carters haul"},
	{"", `#objects[39].Name "kettle"`, "build disp; install kettle; east", "The kettle stands here"},
	{"", "#objects[9].Ward 11", curing + "wards", "lacks its valve press"},
	{researcher + "#objects[39].StartAvail 0", "#objects[39].Serves 11", "build lab; research still; wait 10", "mastered the copper still"},

	{"", "#rooms[11].Cost 7", "build disp; ledger", "Purse 99993"},
	{"", `#rooms[11].Name "drug den"`, "build drug; east", "The Drug Den"},
	{"", "#rooms[11].Use doctor", curing + "wait 20; sufferers", "You have no doctor"},
	{"", "#rooms[11].Needs 9", curing + "wait 20; sufferers", "until you build the bed ward"},
	{"", `#rooms[11].Text "Jars."`, "build disp; east", `Jars\.`},

	{nurse, "#staff[0].MinSalary 950", "wait 30", "balance 99000"},
	{hiring + "#staff_levels[1].Month.Nurses 5 1", "#staff_levels[1].Month 1", "wait 30; hire nurse", "is hired"},
	{hiring, "#staff_levels[0].Nurses 1", "hire nurse", "is hired"},
	{hiring, "#staff_levels[0].Doctors 1", "hire doctor", "is hired"},
	{hiring, "#staff_levels[0].Handymen 1", "hire handyman", "is hired"},
	{hiring, "#staff_levels[0].Receptionists 1", "hire receptionist", "is hired"},

	{hidden, "#start_staff[0].Doctor 1", "build consulting; east; wait 5", "Doctor Birtle examines"},
	{"", "#start_staff[0].Nurse 1", "build disp; install still; wait 5; ledger", "1 cured"},
	{"#objects[39].StartStrength 1", "#start_staff[0].Handyman 1", curing + "east; wait 10", "repairs the copper still"},
	{"#charter.ReceptionDays 50", "#start_staff[0].Receptionist 1", curing + "wait 5; ledger", "1 cured"},
	{doctor + "#expertise[11].Ward 8", "#start_staff[0].Shrink 1", "build counsel; wait 5; ledger", "1 cured"},
	{doctor + "#rooms[11].Use surgeon", "#start_staff[0].Surgeon 1", curing + "wait 5; ledger", "1 cured"},
	{doctor + "#expertise[11].Known.RschReqd 0 3000", "#start_staff[0].Researcher 1", "build lab; research nitre; wait 10", "mastered"},
	{doctor + "#rooms[11].Use doctor", "#start_staff[0].Junior 1", curing + "wait 4; ledger", "\n0 cured"},
	{doctor + "#start_staff[1].Nurse 1", "#start_staff[0].Consultant 1", teaching + "school nurse; wait 10", "finished training"},
	{"#charter.NovicePercent 0\n#start_staff[0].Nurse.Skill 1 0", "#start_staff[0].Skill 100", "build disp; install still; wait 20; ledger", "4 cured"},

	{rival + "#town.StartRep 5\n#charter.RivalReputation 1000", "#gbv.AllocDelay 1", "wait 59; ledger", "[34] waiting"},
	{doctor + "#start_staff[0].Junior 1", "#gbv.SalaryAdd[3] 875", "wait 30", "balance 99000"},
	{doctor, "#gbv.SalaryAdd[4] 875", "wait 30", "balance 99000"},
	{doctor + "#start_staff[0].Surgeon 1", "#gbv.SalaryAdd[5] 845", "wait 30", "balance 99000"},
	{doctor + "#start_staff[0].Shrink 1", "#gbv.SalaryAdd[6] 845", "wait 30", "balance 99000"},
	{doctor + "#start_staff[0].Consultant 1", "#gbv.SalaryAdd[7] 875", "wait 30", "balance 99000"},
	{doctor + "#start_staff[0].Researcher 1", "#gbv.SalaryAdd[8] 845", "wait 30", "balance 99000"},
	{nurse, "#gbv.SalaryAbilityDivisor 1", "wait 30", "balance 99440"},
	{doctor, "#gbv.AbilityThreshold[0] 2", teaching + "school doctor surgeon; wait 1", "training: doctor, surgeon"},
	{doctor, "#gbv.AbilityThreshold[1] 2", teaching + "school doctor psychiatrist; wait 1", "training: doctor, psychiatrist"},
	{doctor, "#gbv.AbilityThreshold[2] 2", teaching + "school doctor researcher; wait 1", "training: doctor, researcher"},
	{doctor, "#gbv.TrainingRate 4000", "build lecture; school doctor; wait 1", "skill of 700"},
	{doctor, "#gbv.TrainingValue[0] 990", "build lecture; install lantern; school doctor; wait 1", "skill of 700"},
	{doctor, "#gbv.TrainingValue[1] 990", "build lecture; install skeleton; school doctor; wait 1", "skill of 700"},
	{doctor, "#gbv.TrainingValue[2] 990", "build lecture; install library; school doctor; wait 1", "skill of 700"},
	{unknown, "#gbv.ResearchPointsDivisor 1", "build lab; research nitre; wait 2", "mastered"},
	{researcher, "#gbv.RschImproveCostPercent 0", "build lab; research nitre; wait 1", "improved the cure"},
	{researcher, "#gbv.RschImproveIncrementPercent 0", "build lab; research nitre; wait 1; research nitre; wait 1", `(?s)improved.*improved`},
	{nurse, "#gbv.StartCost 700", "build disp; install still; wait 20; ledger", "Purse 97500"},
	{"", "#gbv.StartRating 0", curing + "wait 20; ledger", "\n0 cured"},
	{drinking, "#gbv.SodaPrice 100", "install cordial; wait 5; ledger", "Purse 100000"},

	{drinking + "#awards_trophies.CansOfCoke 999999", "#awards_trophies.CansOfCoke 10", "install cordial; wait 360", "sale of drinks"},
	{drinking, "#awards_trophies.CansOfCokeBonus 77", "install cordial; wait 360", "award 77 crowns for the year's sale"},
	{quiet, "#awards_trophies.Reputation 499", "wait 360", "good repute"},
	{quiet + "#awards_trophies.Reputation 499", "#awards_trophies.TrophyReputationBonus 77", "wait 360", "balance 100077"},
	{"", "#awards_trophies.TrophyDeathBonus 77", curing + "wait 360", "awards 77 crowns for a year without"},

	{winnable + "#win_criteria[0].Criteria 4", "#win_criteria[0].Criteria 2", "wait 90", "fulfilled"},
	{winnable + "#win_criteria[0].MaxMin 0", "#win_criteria[0].MaxMin 1", "wait 90", "fulfilled"},
	{winnable + "#win_criteria[0].Value 100001", "#win_criteria[0].Value 100000", "wait 90", "fulfilled"},
	{winnable + "#win_criteria[1].Criteria.MaxMin.Value.Group 4 1 9 1", "#win_criteria[1].Group 2", "wait 90", "fulfilled"},
	{winnable + "#win_criteria[0].Value 999999", "#win_criteria[0].Bound 5", "wait 30", "goal is in sight"},
	{losable + "#lose_criteria[0].Criteria 4", "#lose_criteria[0].Criteria 2", "wait 360", "revokes"},
	{losable + "#lose_criteria[0].MaxMin 0", "#lose_criteria[0].MaxMin 1", "wait 360", "revokes"},
	{losable + "#lose_criteria[0].Value 100001", "#lose_criteria[0].Value 100000", "wait 360", "revokes"},
	{losable + "#lose_criteria[1].Criteria.MaxMin.Value.Group 4 1 9 1", "#lose_criteria[1].Group 2", "wait 360", "revokes"},
	{losable + "#lose_criteria[0].Value 999999", "#lose_criteria[0].Bound 5", "wait 30", "Crown warns"},
}

var notOfTheName = regexp.MustCompile(`\[\d+\]|Table\.\w+|^#| .*`)

// setting is the one that the trial's line sets, as "table.Field" or "%Directive".
func (tr trial) setting() string { return notOfTheName.ReplaceAllString(tr.line, "") }

func TestEverySettingHasATrial(t *testing.T) {
	tried := map[string]bool{}
	for _, tr := range trials {
		tried[tr.setting()] = true
	}
	for table := range reflect.TypeFor[def.Scenario]().Fields() {
		name, row := table.Tag.Get("level"), table.Type
		settings := []string{name}
		if row.Kind() == reflect.Map {
			row = row.Elem()
		}
		if name[0] != '%' {
			settings = nil
			for field := range row.Fields() {
				settings = append(settings, name+"."+field.Name)
			}
		}
		for _, setting := range settings {
			if !tried[setting] {
				t.Errorf("no trial shows that %s changes play", setting)
			}
		}
	}
}

func TestEverySettingChangesPlay(t *testing.T) {
	t.Parallel()
	const file = "configs/scenarios/test.level"
	opts := smallGame(t, map[string]string{file: plain})
	usual := gametest.Load(t, opts)
	stack, _ := load.Levels(opts)
	stock := usual.Charters[0].Map

	// gameOf reads the whole game only for what the loader itself acts on.
	gameOf := func(t *testing.T, given, line string) *def.Game {
		switch name := (trial{line: line}).setting(); name {
		case "%Name", "%MapFile":
			return gametest.Load(t, smallGame(t, map[string]string{file: plain + line}))
		case "%Scenarios":
			return gametest.Load(t, smallGame(t, map[string]string{file: plain, "configs/scenarios/campaign.level": line}))
		case "charter.Office":
			return gametest.Load(t, smallGame(t, map[string]string{file: plain, "configs/normal.level": line}))
		}
		var problems problem.List
		settings := stack.ForArea(level.Parse(source.File{Name: file, Text: plain + given + "\n" + line}, &problems), &problems).Settings()
		if problems.HasErrors() {
			t.Fatal(problems)
		}
		game := *usual
		game.Charters = []*def.Charter{{ID: "test", Name: "test", Scenario: &settings.Scenario, Map: stock}}
		return &game
	}
	for _, tr := range trials {
		t.Run(tr.setting(), func(t *testing.T) {
			for _, line := range []string{"", tr.line} {
				heard := play(gametest.New(t, gameOf(t, tr.given, line)), strings.TrimRight("charter take test; "+tr.script, "; "))
				if matched := regexp.MustCompile(tr.match).MatchString(heard); matched != (line != "") {
					t.Errorf("with the line %q, hearing %q is %v:\n%s", line, tr.match, matched, heard[max(0, len(heard)-900):])
				}
			}
		})
	}
}
