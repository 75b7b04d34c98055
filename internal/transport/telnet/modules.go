package telnet

import (
	"slices"
	"strings"
)

// A client's GMCP modules beyond these limits are ignored.
const maxModules, maxModuleName = 64, 48

// module is a client's word on a GMCP topic and all below it.
type module struct {
	name string
	on   bool
}

// modules is what a client supports. It is nil until the client says.
type modules []module

// defaultModules leaves out only the map, which is large and comes at every step.
var defaultModules = modules{{"Char", true}, {"Room", true}, {"Comm", true}, {"Fivefold", true}, {"Fivefold.Map", false}}

func (m modules) orDefault() modules {
	if m == nil {
		return defaultModules
	}
	return m
}

// with is a copy, never nil, with entries such as "Char 1" turned on or off. Version 0 is off.
func (m modules) with(entries []string, on bool) modules {
	next := append(modules{}, m...)
	for _, entry := range entries {
		name, version, _ := strings.Cut(strings.TrimSpace(entry), " ")
		wanted := on && version != "0"
		next = slices.DeleteFunc(next, func(old module) bool {
			return strings.EqualFold(old.name, name) || old.on != wanted && within(old.name, name)
		})
		if len(next) < maxModules && len(name) <= maxModuleName {
			next = append(next, module{strings.Clone(name), wanted})
		}
	}
	return next
}

// cover goes by the module that is nearest to the topic.
func (m modules) cover(topic string) bool {
	var nearest module
	for _, candidate := range m {
		if len(candidate.name) > len(nearest.name) && within(topic, candidate.name) {
			nearest = candidate
		}
	}
	return nearest.on
}

// names reports whether the client asked for this very module.
func (m modules) names(name string) bool {
	return slices.ContainsFunc(m, func(one module) bool { return one.on && strings.EqualFold(one.name, name) })
}

// within reports whether topic is name, or lies below it.
func within(topic, name string) bool {
	return len(topic) >= len(name) && strings.EqualFold(topic[:len(name)], name) && (len(topic) == len(name) || topic[len(name)] == '.')
}
