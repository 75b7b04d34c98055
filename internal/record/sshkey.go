package record

// SSHKey is a public key that logs a player in. Its fingerprint is enough to know it by.
type SSHKey struct {
	Type        string `json:"type"`
	Fingerprint string `json:"fingerprint"` // as OpenSSH shows it
	Comment     string `json:"comment,omitempty"`
}

// Fingerprints lists those of the keys.
func Fingerprints(keys []SSHKey) (fingerprints []string) {
	for _, key := range keys {
		fingerprints = append(fingerprints, key.Fingerprint)
	}
	return fingerprints
}
