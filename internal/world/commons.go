package world

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivefold/internal/record"
)

// Commons is what belongs to no player, and outlasts a reboot.
type Commons struct {
	// Now is the wall clock, as the latest invitation to save gave it. It is for dating things.
	Now record.Moment

	shared  map[string]record.Section
	unsaved Set[string]
}

// Stock fills the commons from the disk.
func (c *Commons) Stock(stored []record.Shared) {
	for _, s := range stored {
		c.put(s.Key, s.Section)
	}
}

func (c *Commons) put(key string, section record.Section) {
	if c.shared == nil {
		c.shared = map[string]record.Section{}
	}
	c.shared[key] = section
}

// Keys lists, in order, the keys that start with a prefix. Some may hold what cannot be read.
func (c *Commons) Keys(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.shared)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// Forget deletes a key with the next commit.
func (c *Commons) Forget(key string) {
	delete(c.shared, key)
	c.unsaved.Add(key)
}

// TakeChanged lists, once, what needs saving.
func (c *Commons) TakeChanged() (changed []record.Shared) {
	for _, key := range c.unsaved.Drain() {
		changed = append(changed, record.Shared{Key: key, Section: c.shared[key]})
	}
	return changed
}

// NotSaved takes back what a failed commit held.
func (c *Commons) NotSaved(changed []record.Shared) {
	for _, s := range changed {
		c.unsaved.Add(s.Key)
	}
}

// Share keeps a value under a key, and saves it with the next commit.
func Share[T any](c *Commons, key string, version int, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("%s is not plain data: %v", key, err))
	}
	c.put(key, record.Section{Version: version, Data: data})
	c.unsaved.Add(key)
}

// Shared is the value under a key, if there is one of this version.
func Shared[T any](c *Commons, key string, version int) (value T, found bool) {
	section := c.shared[key]
	found = section.Version == version && json.Unmarshal(section.Data, &value) == nil
	return value, found
}
