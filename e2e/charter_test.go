package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestACharterOutlastsAKill(t *testing.T) {
	t.Parallel()
	data, scenario := t.TempDir(), filepath.Join(t.TempDir(), "mine.level")
	check(t, os.WriteFile(scenario, []byte("%MapFile = \"hospice\"\n#calendar.MonthSeconds 30000\n#visuals[9] 1\n"), 0o644))
	s := serve(t, data, "--scenario", scenario)
	alda := s.create("Alda")
	alda.walk("ed")
	alda.do("charter take mine", "Begin with")
	alda.do("build dispensary", "Workmen")
	alda.do("install still", "Carters")
	alda.do("borrow 700", "loan is 700")
	alda.do("save", "saved")
	s.kill()

	alda = serve(t, data, "--scenario", scenario).connect("Alda")
	alda.do("borrow", "holds 38200 crowns, and the loan is 700")
	alda.do("east", "copper still stands here")
	wantEqual(t, "Alda's gold", alda.gold(), 20)
}
