package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestARebootKeepsEveryConnection(t *testing.T) {
	t.Parallel()
	data, game := t.TempDir(), filepath.Join(t.TempDir(), "game")
	launch(t, command(t, binary, "init", game)).expectExit(0)
	s := serve(t, data, "--game", game)
	s.create("Alda").quit()
	s.stop(syscall.SIGTERM)
	launch(t, command(t, binary, "player", "rank", "Alda", "admin", "--data", data)).expectExit(0)

	s = serve(t, data, "--game", game)
	alda, atTheDoor := s.connect("Alda"), s.dial()
	brin := onPipes(t, openSSH(t, s, noKnownHosts(t), "-T"))
	brin.answer("Name: ", createLine("Brin"))
	brin.expect(colouredPrompt)

	check(t, os.WriteFile(filepath.Join(game, "classes", "more.yaml"), []byte("races: {name: Kobold}\n"), 0o644))
	alda.do("reboot", "made anew")
	brin.answer("made anew", "gold")
	brin.expect("You have 20 gold")
	atTheDoor.do("create Cora "+password+" kobold thief", exits)
	alda.do("who", `Cora the Kobold`)
}
