package session

import "fmt"

// CheckCredentials says why nobody could log in to a record with this name and password hash.
func CheckCredentials(name, hash string) error {
	switch stored, err := parseName(name); {
	case err != nil:
		return fmt.Errorf("the name %q is not allowed: %w", name, err)
	case stored != name:
		return fmt.Errorf("the name %q must be written %q", name, stored)
	}
	if _, err := parseHash(hash); err != nil {
		return fmt.Errorf("password_hash: %w", err)
	}
	return nil
}
