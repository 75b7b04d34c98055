package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

func numbered(from, to int) string {
	var lines []string
	for i := from; i <= to; i++ {
		lines = append(lines, fmt.Sprint("line ", i))
	}
	return strings.Join(lines, "\n")
}

func pagePrompt(page int) string {
	return fmt.Sprintf("\n\n[Page %d of 3: Enter for more, b for back, q to quit] ", page)
}

func (r *rig) page(p *peer, t text.Text) {
	r.deliver(link.Output{Kind: link.Page, To: p.id, Text: t}, link.Output{Kind: link.Prompt, To: p.id, Text: gamePrompt})
}

// paging is a player on the first of three pages of four lines.
func (r *rig) paging() *peer {
	p := r.player("Alda")
	p.resize(80, 6)
	r.page(p, text.Text(numbered(1, 10)))
	return p.seesExactly(numbered(1, 4) + pagePrompt(1))
}

func TestPagerTurnsBothWays(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.paging()
		p.types("b").seesExactly(numbered(1, 4) + pagePrompt(1))
		p.types("").seesExactly(numbered(5, 8) + pagePrompt(2))
		p.types(" B ").seesExactly(numbered(1, 4) + pagePrompt(1))
		p.types("", "").seesExactly(numbered(5, 8) + pagePrompt(2) + numbered(9, 10) + "\n\n" + gamePrompt)
		if got := r.engine.commands(); len(got) > 0 {
			t.Errorf("the engine got %q", got)
		}
	})
}

func TestLeavingThePager(t *testing.T) {
	for _, tc := range []struct {
		typed, commands []string
		shown           string
	}{
		{[]string{"q"}, nil, gamePrompt},
		{[]string{"QUIT"}, nil, gamePrompt},
		{[]string{"look"}, []string{"look"}, "You look.\n\n" + gamePrompt},
		{[]string{"quit", "quit"}, []string{"quit"}, gamePrompt + "You quit.\n\n" + gamePrompt},
		{[]string{"buy", "b"}, []string{"buy", "b"}, "You buy.\n\n" + gamePrompt + "You b.\n\n" + gamePrompt},
	} {
		withHub(t, 16, func(r *rig) {
			r.paging().types(tc.typed...).seesExactly(tc.shown)
			if got := r.engine.commands(); !slices.Equal(got, tc.commands) {
				t.Errorf("after %q the engine got %q, want %q", tc.typed, got, tc.commands)
			}
		})
	}
}

func TestTextThatArrivesWhilePaging(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.paging()
		r.deliver(printTo(p, "A rat bites you."), link.Output{Kind: link.Prompt, To: p.id, Text: "<19hp> "})
		p.seesExactly("A rat bites you." + pagePrompt(1))
		r.deliver(link.Output{Kind: link.Prompt, To: p.id, Text: "<18hp> "})
		p.seesExactly("")
		p.types("q").seesExactly("<18hp> ")
	})
}

func TestTextThatFitsIsNotPaged(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda")
		r.page(p, text.Text(numbered(1, 22)))
		p.seesExactly(numbered(1, 22) + "\n\n" + gamePrompt)
		r.page(p, text.Text(numbered(1, 23)))
		p.sees("line 22\n\n[Page 1 of 2", "] ")
	})
}

func TestPagesFitANarrowScreenAndKeepTheirStyle(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda")
		p.resize(20, 5)
		r.page(p, text.F("<red>%s</>", strings.Repeat("火锅 word ", 20)))
		p.types("", "", "")
		words := 0
		display := text.Display{Width: 20, Colour: true}
		for _, frame := range p.newFrames() {
			screen := string(display.Render(nil, frame.Body.Text()+frame.Prompt))
			if strings.Count(screen, "\n") >= 5 || !strings.HasPrefix(screen, "\x1b[0;31m") || !strings.Contains(screen, "\x1b[0m\r\n\r\n") {
				t.Errorf("a page is %q", screen)
			}
			words += strings.Count(screen, "word")
		}
		if words != 20 {
			t.Errorf("saw %d words of 20", words)
		}
	})
}
