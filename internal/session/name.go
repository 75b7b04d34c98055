package session

import "fivefold/internal/record"

// parseName returns a name as it is stored, or a refusal.
func parseName(typed string) (string, error) {
	name, err := record.ParseName(tidy(typed))
	if err != nil {
		return "", refusal(err.Error())
	}
	return name, nil
}
