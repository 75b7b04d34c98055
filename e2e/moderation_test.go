package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAClaimAndABanOutliveARestart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data)
	code := s.stdout.expect(`claim (\w+)\n`)[1]
	alda, brin := s.create("Alda"), s.create("Brin")
	alda.do("claim "+code, "You are now an admin")
	brin.do("claim "+code, "nothing to claim")
	alda.do("ban 127.0.0.0/24 noise", "your own connection")
	alda.do("ban brin 2d shouting", `ends\s+1\s+connection`)
	const notice = `Brin is banned until \S+ \S+ UTC\. The reason: shouting`
	brin.expect(notice)
	brin.expectEnd()
	alda.do("lockgame all", "all but the staff")
	s.stop(os.Interrupt)
	wantNoMatch(t, s.stderr.String()+string(readFile(t, filepath.Join(data, "audit.jsonl"))), code)

	s = serve(t, data)
	brin = s.dial()
	brin.send(connectLine("Brin"))
	brin.expect(notice)
	brin.expectEnd()
	alda = s.connect("Alda")
	alda.do("audit brin", `Alda \(done\): ban brin 2d shouting`)
	alda.do("unban brin", "is lifted")
	s.dial().do(connectLine("Brin"), "all but the staff")
	alda.do("lockgame off", "open to everyone")
	s.connect("Brin")
	s.stop(os.Interrupt)
	wantNoMatch(t, s.stdout.String(), "claim")

	check(t, os.WriteFile(filepath.Join(data, "bans.json"), nil, 0o600))
	wantMatch(t, launch(t, serveCommand(t, data)).expectExit(1).stderr.String(), `^.*bans\.json is damaged.*\n$`)
}
