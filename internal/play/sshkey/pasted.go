package sshkey

import (
	"strings"

	"fivefold/internal/world"
)

const (
	// A line of a key file is at least fullLine long, unless it is a header or the last of its block.
	fullLine = 60
	// maxPastedLines is more than the longest key file has.
	maxPastedLines = 300
)

// refuseKeyFile spots the start of a file that is no .pub line, and sees that the rest is not run as commands.
func refuseKeyFile(ch *world.Character, args string) error {
	var refusal world.Refusal
	switch {
	// The last is how the body of an OpenSSH private key starts.
	case strings.Contains(args, "PRIVATE KEY"), strings.Contains(args, "PuTTY-User-Key-File"), strings.Contains(args, "b3BlbnNzaC1rZXktdjE"):
		refusal = "That is a private key, which must stay with you. It was not saved or logged, but it has left your machine, " +
			"so make a new pair. Then add the one line from the file that ends in .pub."
	case strings.Contains(args, "PUBLIC KEY"):
		refusal = "That form of key cannot be read here. Add the one line that starts with its type: " +
			"PuTTYgen shows it at the top, and ssh-keygen -i converts to it."
	default:
		return nil
	}
	if !endsFile(args) {
		skipFile(ch, maxPastedLines, false)
	}
	return refusal
}

// skipFile drops the lines that look like more of the file. Any other is a command.
func skipFile(ch *world.Character, left int, mayBeShort bool) {
	ch.Player.Question = func(line string) bool {
		if endsFile(line) {
			return true
		}
		name, _, _ := strings.Cut(line, " ")
		header, oneWord := strings.HasSuffix(name, ":") && len(name) > 1, name == line
		full := oneWord && len(line) >= fullLine
		skipped := header || full || line == "" || oneWord && mayBeShort
		if skipped && left > 0 {
			skipFile(ch, left-1, full || strings.HasSuffix(name, "-Lines:"))
		}
		return skipped
	}
}

func endsFile(line string) bool {
	return strings.Contains(line, "---END ") || strings.Contains(line, "--- END ") || strings.Contains(line, "Private-MAC:")
}
