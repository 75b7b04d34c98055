package world

import (
	"strconv"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Reading is what one [Gauge] shows. It is cheap to take and to compare.
type Reading struct {
	Number int
	Words  text.Text
}

// Gauge is a piece of a player's own prompt.
type Gauge struct {
	Read func(*Character) Reading
	Show func(Reading) text.Text
}

// prompting is what a player's latest prompt showed.
type prompting struct {
	shown      [2 * poolCount]int
	usual      text.Text // that shows those numbers, if it has been made
	readings   []Reading
	gauges     []Gauge // nil for the usual prompt
	owedPrompt bool
	asked      bool // the prompt that is owed ends an answer
	unmoved    bool // no pool has been touched since
}

// SetPrompt makes the player's prompt of these gauges. With none, it is the usual one.
func (p *Player) SetPrompt(gauges []Gauge) {
	p.gauges, p.readings = gauges, make([]Reading, len(gauges))
}

// Prompt has the player prompted at the end of the step.
func (ch *Character) Prompt() {
	if ch.Linked() && !ch.Player.owedPrompt {
		ch.Player.owedPrompt = true
		ch.world.owedPrompt = append(ch.world.owedPrompt, ch)
	}
}

// Answer is [Character.Prompt] for a player who is waiting for it.
func (ch *Character) Answer() {
	if ch.Linked() {
		ch.Player.asked = true
		ch.Prompt()
	}
}

func (ch *Character) promptNumbers() [2 * poolCount]int {
	return [...]int{ch.Left(HP), ch.Max(HP), ch.Left(Mana), ch.Max(Mana), ch.Left(Moves), ch.Max(Moves)}
}

// promptStale reports whether the latest prompt no longer tells the truth.
func (ch *Character) promptStale() bool {
	p := ch.Player
	if len(p.gauges) == 0 {
		return !p.unmoved && p.shown != ch.promptNumbers()
	}
	for i, gauge := range p.gauges {
		if gauge.Read(ch) != p.readings[i] {
			return true
		}
	}
	return false
}

func (ch *Character) nextPrompt() link.Output {
	p := ch.Player
	output := link.Output{Kind: link.Prompt, To: p.Conn, ScreenReader: ch.ScreenReader(), Asked: p.asked}
	before, n := p.shown, ch.promptNumbers()
	if n != before {
		p.usual = ""
	}
	p.shown, p.asked, p.unmoved = n, false, true
	switch {
	case len(p.gauges) > 0:
		for i, gauge := range p.gauges {
			p.readings[i] = gauge.Read(ch)
			output.Text += gauge.Show(p.readings[i])
		}
	case output.ScreenReader:
		output.Text = quietPrompt(before, n)
	default:
		if p.usual == "" {
			p.usual = usualPrompt(n)
		}
		output.Text = p.usual
	}
	switch {
	case p.Question == nil:
		p.SecretPrompt, p.QuestionPrompt = "", ""
	case p.SecretPrompt != "":
		output.Text, output.Secret = p.SecretPrompt, true
	case p.QuestionPrompt != "":
		output.Text = p.QuestionPrompt
	}
	return output
}

// usualPrompt does without fmt, since it follows every command.
func usualPrompt(n [2 * poolCount]int) text.Text {
	prompt := append(make([]byte, 0, 64), '<')
	for i, after := range [...]string{"/", "hp ", "/", "m ", "/", "mv> "} {
		prompt = append(strconv.AppendInt(prompt, int64(n[i]), 10), after...)
	}
	return text.Text(prompt)
}

// quietPrompt names only the pools that have fallen. Every step costs moves, so those wait until they run low.
func quietPrompt(before, now [2 * poolCount]int) text.Text {
	const lowMovesShare = 4
	var fallen []text.Text
	for pool, name := range [poolCount]string{HP: "hp", Mana: "mana", Moves: "moves"} {
		left, most := now[2*pool], now[2*pool+1]
		if left < before[2*pool] && (pool != int(Moves) || left*lowMovesShare <= most) {
			fallen = append(fallen, text.F("%d %s", left, name))
		}
	}
	return text.Join(fallen, ", ") + "> "
}
