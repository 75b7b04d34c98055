package world

import (
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// outbox gathers what one step of the game says.
type outbox struct {
	output     []link.Output
	logs       []link.Log
	owedPrompt []*Character
	tap        func(link.Output)
}

// Emit queues an output as it is.
func (o *outbox) Emit(output link.Output) {
	o.output = append(o.output, output)
	if o.tap != nil {
		o.tap(output)
	}
}

// Log queues a line for the operator. The fields are keys and values in turn.
func (o *outbox) Log(severity link.Severity, message string, fields ...string) {
	entry := link.Log{Severity: severity, Message: message}
	for i := 1; i < len(fields); i += 2 {
		entry.Fields = append(entry.Fields, link.Field{Key: fields[i-1], Value: fields[i]})
	}
	o.logs = append(o.logs, entry)
}

// Flush ends a step: it prompts whoever was spoken to, and hands over the
// output and logs, which are valid until more is queued.
func (o *outbox) Flush() ([]link.Output, []link.Log) {
	for _, ch := range o.owedPrompt {
		ch.Player.owedPrompt = false
		if ch.Linked() && !ch.removed {
			if ch.TakesNews() {
				ch.world.Events.Prompting.emitGuarded(&ch.world.clock, ch)
			}
			o.Emit(ch.nextPrompt())
		}
	}
	clear(o.owedPrompt)
	output, logs := o.output, o.logs
	o.output, o.logs, o.owedPrompt = output[:0], logs[:0], o.owedPrompt[:0]
	return output, logs
}

// Linked reports whether a connection is there to be spoken to.
func (ch *Character) Linked() bool { return ch.Player != nil && ch.Player.Conn != 0 }

func (ch *Character) emit(kind link.Kind, t text.Text) {
	if ch.Linked() {
		if ch.ScreenReader() {
			t = t.Spoken()
		}
		ch.world.Emit(link.Output{Kind: kind, To: ch.Player.Conn, Text: t})
		ch.Prompt()
	}
}

// Send shows the character one or more lines.
func (ch *Character) Send(t text.Text) { ch.emit(link.Print, t) }

// Sendf is Send with formatting as by [text.F], and a capital first letter.
func (ch *Character) Sendf(format string, args ...any) {
	if ch.Linked() {
		ch.Send(text.F(format, args...).Capital())
	}
}

// Page shows the character a text that may be longer than the screen.
func (ch *Character) Page(t text.Text) { ch.emit(link.Page, t) }

// Broadcast shows one line to those of an audience who hear it, as one message.
func (w *World) Broadcast(audience []*Character, line text.Text, hears func(*Character) bool) {
	var listeners Audience
	for _, ch := range audience {
		if ch.Linked() && hears(ch) {
			listeners.Add(ch)
		}
	}
	w.show(listeners, line)
}

// SendPlayers shows a line to every player who hears it.
func (w *World) SendPlayers(line text.Text, hears func(*Character) bool) {
	w.Broadcast(w.players.list, line, hears)
}

// SendOutdoors shows a line to every player who is awake under the sky.
func (w *World) SendOutdoors(line text.Text) {
	w.SendPlayers(line, func(ch *Character) bool { return ch.Awake() && ch.Room.Outdoors() })
}
