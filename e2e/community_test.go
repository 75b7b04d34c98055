package e2e

import "testing"

func TestLettersNotesAndDeletionsOutlastAKill(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data)
	alda, cora := s.create("Alda"), s.create("Cora")
	s.create("Brin").quit()

	alda.do("mail brin Goats; sheep", `Writing \(\. to finish\)> `)
	alda.send("look; <red>quit")
	alda.do(".", "Your letter to Brin is sent")
	alda.do("note write general Lost goat", "You begin a note")
	alda.send("Brown.")
	alda.do(".", "as number 1")
	cora.do("delete", "type the name")
	cora.do("cora", "Password: ")
	cora.send(password)
	cora.expect("Cora is deleted")
	cora.expectEnd()
	s.kill()
	wantNoMatch(t, s.stderr.String(), password)

	s = serve(t, data)
	brin := s.connect("Brin")
	brin.do("mail read", `from Alda, just now: Goats; sheep\s+look; <red>quit`)
	brin.do("note", `from Alda, just now: Lost goat\s+Brown\.`)
	s.create("Cora")
}
