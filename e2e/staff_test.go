package e2e

import "testing"

func TestAnAdminRenamesResetsAndShutsDown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data)
	code := s.stdout.expect(`claim (\w+)\n`)[1]
	alda, brin := s.create("Alda"), s.create("Brin")
	alda.do("claim "+code, "You are now an admin")
	alda.do("users", `Brin\s+player\s+127\.0\.0\.1`)
	alda.do("disconnect brin", "You disconnect Brin")
	brin.expectEnd()
	alda.do("rename brin Cora", "Brin is now called Cora")
	alda.send("resetpassword cora")
	temporary := alda.expect(`password is now: (\w{16})`)[1]

	const chosen = "a choice of her own"
	cora := s.dial()
	cora.do("connect Cora "+temporary, "Welcome back, Cora")
	cora.do("password", "Present password: ")
	cora.do(temporary, "New password: ")
	cora.do(chosen, "New password again: ")
	cora.do(chosen, "Your password is changed")
	cora.do("password", "Present password: ")
	cora.do(temporary, "not your present password")
	alda.send("shutdown 0")
	alda.expect("Your character is saved")
	s.expectExit(0)
	wantNoMatch(t, s.stderr.String(), temporary+"|"+chosen)

	s = serve(t, data)
	s.dial().do("connect Cora "+chosen, "Welcome back, Cora")
	s.create("Brin")
}
