package load_test

import "testing"

func TestFilesOfMobPrograms(t *testing.T) {
	const sound = ">rand_prog 5~\nsay hi\n~\n|\n"
	game, report := mustLoad(t, smallGame(t, files{
		"areas/old.are": "#AREA Old~\n#MOBILES\n#1\nimp~\nan imp~\nAn imp.\n~\n~\n1 0 0 S\n1 0 0 0d0+0 0d0+0\n0 0\n0 0 0\n#0\n" +
			"#MOBPROGS\nM 1 ../outside.prg\nM 1 absent.prg\nM 1 cut.prg\nM 1 nested.prg\nM 2 imp.prg\nM 1 imp.prg\nS\n#$\n",
		"areas/outside.prg":         sound,
		"areas/MOBPROGS/Imp.PRG":    sound,
		"areas/MOBPROGS/cut.prg":    ">rand_prog 5~\nsay hi\n",
		"areas/MOBPROGS/nested.prg": ">in_file_prog nested.prg~\n|\n",
	}))
	wantProblems(t, report.Problems,
		"areas/MOBPROGS/cut.prg:2: warning: no ~ ends the program's script; the programs in this file are left out",
		"areas/MOBPROGS/nested.prg:1: warning: a file of programs cannot name another",
		`areas/old.are:15: warning: the programs in "../outside.prg" are left out: MOBProgs has no such file`,
		`areas/old.are:16: warning: the programs in "absent.prg" are left out: MOBProgs has no such file`,
		"areas/old.are:19: warning: mob 2 is in none of the files loaded")
	if got := game.Mobs["classic:1"].Script.Pos.String(); got != "areas/MOBPROGS/Imp.PRG:1" {
		t.Errorf("the script is from %s", got)
	}
}
