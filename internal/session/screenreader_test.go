package session

import (
	"strings"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

func TestScreenReaderModeAtTheLogin(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		typed := r.dial(home).sees("screen reader", "The powder", "Name: ").types("Screen Reader").sees("is on", "Name: ")
		typed.types("Alda", password, password).sees("\nHuman: At home anywhere.\nElf: ", "Race: ")
		typed.types("human").sees("\nWarrior: Hits things.\n", "Class: ").types("warrior", "she", "yes").isIn()
		r.greeted(home).becomes(Terminal{ScreenReader: true}).types("create Brin " + password + " human mage").isIn()
		r.greeted(home).becomes(Terminal{ScreenReader: true}).types("screenreader off", "create Cade "+password+" human mage").isIn()
		for i, created := range postedOf[link.Create](r.engine) {
			if created.Client.ScreenReader != (i < 2) {
				t.Errorf("%s came in with %+v", created.Name, created.Client)
			}
		}
	})
}

func TestAListenerIsPromptedOnlyAfterTypingOrForANewQuestion(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		p := r.player("Alda")
		r.engine.ignores = true
		prompt := link.Output{Kind: link.Prompt, To: p.id, Text: gamePrompt, ScreenReader: true}
		line := link.Output{Kind: link.Print, To: p.id, Text: "Rain."}
		heard := func(want string, outputs ...link.Output) {
			t.Helper()
			r.deliver(outputs...)
			var got text.Text
			for _, frame := range p.newFrames() {
				if got += frame.Body.Text(); !frame.Quiet {
					got += frame.Prompt
				}
			}
			if !strings.HasSuffix(string(got), want) || want == "" && got != "" {
				t.Errorf("heard %q, want %q", got, want)
			}
		}
		heard("Rain.\n", line, prompt)
		heard("Rain.\n", line)
		heard("", prompt)
		p.types("look")
		heard("Rain.\n\n"+gamePrompt, line, prompt)
		heard("Rain.\n", line, prompt)
		heard("Password: ", link.Output{Kind: link.Prompt, To: p.id, Text: "Password: ", Secret: true, ScreenReader: true})
		heard(gamePrompt, prompt)
		heard("\nPage 1 of 2. Enter for more, b for back, q to quit: ", link.Output{Kind: link.Page, To: p.id, Text: text.Text(strings.Repeat("a\n", 30))}, prompt)
		heard("Rain.\n", line)
		p.types("q")
		heard(gamePrompt)
		prompt.ScreenReader = false
		heard("Rain.\n\n"+gamePrompt, line, prompt)
	})
}
