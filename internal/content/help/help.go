// Package help reads help pages and socials.
package help

import (
	"strings"
	"unicode"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// File is what one help file defines.
type File struct {
	Helps   []*def.Help   `yaml:"helps"`
	Socials []*def.Social `yaml:"socials"`
}

// Parse reads one help file. One that cannot be read defines nothing.
func Parse(file source.File, problems *problem.List) *File {
	f := &File{}
	places, ok := yamlfile.Decode(file, f, problems)
	if !ok {
		return &File{}
	}
	Tidy(f.Helps)
	for _, social := range f.Socials {
		social.Name = strings.ToLower(social.Name)
		if strings.ContainsFunc(social.Name, unicode.IsSpace) {
			problems.Errorf(places.Of(&social.Name, social.Pos), "a social is typed as a command, so %q must be one word", social.Name)
		}
	}
	return f
}

// Tidy puts the pages' keywords in lower case.
func Tidy(pages []*def.Help) {
	for _, page := range pages {
		for i, keyword := range page.Keywords {
			page.Keywords[i] = strings.ToLower(keyword)
		}
	}
}

// CheckPages reports two pages with one topic, and warns of a keyword that
// names another page as well. Imported pages are exempt: classic worlds repeat
// the game's topics and their own.
func CheckPages(pages []*def.Help, problems *problem.List) {
	named := map[string]*def.Help{}
	for _, page := range pages {
		topic := strings.ToLower(page.Topic)
		switch first := named[topic]; {
		case page.Imported || topic == "":
		case first != nil:
			problems.Errorf(page.Pos, "the help topic %q is already defined at %s", page.Topic, first.Pos)
		default:
			named[topic] = page
		}
	}
	for _, page := range pages {
		for _, keyword := range page.Keywords {
			switch first := named[keyword]; {
			case page.Imported || first == page:
			case first != nil:
				problems.Warnf(page.Pos, "the keyword %q already names the page %q at %s", keyword, first.Topic, first.Pos)
			default:
				named[keyword] = page
			}
		}
	}
}

// CheckSocials reports two socials with one name.
func CheckSocials(socials []*def.Social, problems *problem.List) {
	named := map[string]*def.Social{}
	for _, social := range socials {
		if first := named[social.Name]; first != nil {
			problems.Errorf(social.Pos, "the social %q is already defined at %s", social.Name, first.Pos)
		} else if social.Name != "" {
			named[social.Name] = social
		}
	}
}
