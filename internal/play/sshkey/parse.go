package sshkey

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/big"
	"strings"

	"fivefold/internal/record"
	"fivefold/internal/world"
)

const (
	maxComment = 60 // letters
	minRSABits = 2048
)

// fieldsOf is how many fields each type of key has, after its name.
var fieldsOf = map[string]int{
	"ssh-ed25519": 1, "ssh-rsa": 2, "ecdsa-sha2-nistp256": 2, "ecdsa-sha2-nistp384": 2, "ecdsa-sha2-nistp521": 2,
	"sk-ssh-ed25519@openssh.com": 2, "sk-ecdsa-sha2-nistp256@openssh.com": 3,
}

// parse reads a line of a .pub file. No refusal repeats any of it, since it may be a secret.
func parse(line string) (record.SSHKey, error) {
	words := strings.Fields(line)
	if len(words) < 2 || fieldsOf[words[0]] == 0 {
		return record.SSHKey{}, world.Refusal("Give the whole line from your .pub file, which starts with its type, such as ssh-ed25519. " +
			"Ed25519, ECDSA and RSA keys work; certificates and options do not.")
	}
	kind := words[0]
	blob, err := base64.StdEncoding.DecodeString(words[1])
	fields := split(blob)
	if err != nil || len(fields) != 1+fieldsOf[kind] || string(fields[0]) != kind {
		return record.SSHKey{}, world.Refusal("That key is cut short or damaged. Paste it again, as one line.")
	}
	if kind == "ssh-rsa" && new(big.Int).SetBytes(fields[2]).BitLen() < minRSABits {
		return record.SSHKey{}, world.Refuse("An RSA key needs %d bits or more. Make a new key with: ssh-keygen -t ed25519", minRSABits)
	}
	sum := sha256.Sum256(blob)
	comment := []rune(strings.Join(words[2:], " "))
	return record.SSHKey{
		Type: kind, Fingerprint: "SHA256:" + base64.RawStdEncoding.EncodeToString(sum[:]),
		Comment: string(comment[:min(len(comment), maxComment)]),
	}, nil
}

// split cuts a key into its fields, each of which follows its length (RFC 4251). It gives none if they do not add up.
func split(blob []byte) (fields [][]byte) {
	const prefix = 4
	for len(blob) > 0 {
		if len(blob) < prefix || uint64(binary.BigEndian.Uint32(blob)) > uint64(len(blob)-prefix) {
			return nil
		}
		end := prefix + int(binary.BigEndian.Uint32(blob))
		fields, blob = append(fields, blob[prefix:end]), blob[end:]
	}
	return fields
}
