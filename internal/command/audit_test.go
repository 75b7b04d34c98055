package command_test

import (
	"testing"

	"fivefold/internal/command"
)

func TestASecretThatIsPassedOnIsNotLoggable(t *testing.T) {
	_, table, alda := play(t)
	table.Add("Test", command.Command{Name: "relay", Usage: "SOMEONE COMMAND"})
	for typed, want := range map[string]string{
		"relay inn l rat": "relay inn look rat", "relay inn t bram psst": "relay inn tell",
		"relay inn relay bar 'psst": "relay inn relay bar say", "relay inn xyzzy psst": "relay inn xyzzy", "relay": "relay",
	} {
		if got := table.Loggable(alda, typed); got != want {
			t.Errorf("%q is logged as %q, want %q", typed, got, want)
		}
	}
}
