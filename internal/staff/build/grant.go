package build

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxGrants bounds the areas of one builder, whether made or granted.
const maxGrants = 16

// grants are the areas that a builder may change.
type grants struct {
	Areas []string `json:"areas"`
}

func granted(ch *world.Character) []string {
	if g := world.Peek[grants](ch); g != nil {
		return g.Areas
	}
	return nil
}

func mayChange(ch *world.Character, area string) error {
	if ch.Rank() >= def.Admin || slices.Contains(granted(ch), area) {
		return nil
	}
	return world.Refuse("That would change the area %s, which is not granted to you. Ask an admin, or begin your own with 'area new'.", area)
}

func roomForGrant(ch *world.Character) error {
	if ch.Rank() < def.Admin && len(granted(ch)) >= maxGrants {
		return world.Refuse("A builder may have at most %d areas. An admin can revoke one.", maxGrants)
	}
	return nil
}

func bestow(ch *world.Character, area string) {
	if g := world.Part[grants](ch); len(g.Areas) < maxGrants && !slices.Contains(g.Areas, area) {
		g.Areas = append(g.Areas, area)
		ch.Changed()
	}
}

func withdraw(ch *world.Character, area string) {
	if i := slices.Index(granted(ch), area); i >= 0 {
		world.Part[grants](ch).Areas = slices.Delete(granted(ch), i, i+1)
		ch.Changed()
	}
}

func grant(c *command.Call) error {
	ch, err := c.OnlinePlayer(c.Next())
	area := strings.ToLower(c.Args)
	switch {
	case err != nil:
		return err
	case ch.Rank() >= def.Admin:
		return world.Refuse("%s is an admin, and may change every area.", ch.Name)
	case ch.Rank() < def.Builder:
		return world.Refuse("%s is not a builder. With the server stopped: fivefold player rank %s builder", ch.Name, ch.Name)
	case area == "":
		tellGrants(c.Actor, ch)
		return nil
	case findArea(c.World().Defs, area) == nil:
		return world.Refuse("There is no area with that id.%s", command.Suggestion(area, areaIDs(c.World().Defs)))
	case slices.Contains(granted(ch), area):
		return world.Refuse("%s has that area already.", ch.Name)
	}
	if err := roomForGrant(ch); err != nil {
		return err
	}
	bestow(ch, area)
	tellGrants(c.Actor, ch)
	ch.Sendf("%s lets you change the area %s.", c.Actor.Name, area)
	return nil
}

func revoke(c *command.Call) error {
	ch, err := c.OnlinePlayer(c.Next())
	area := strings.ToLower(c.Args)
	switch {
	case err != nil:
		return err
	case area == "":
		return command.ErrUsage
	case !slices.Contains(granted(ch), area):
		return world.Refuse("%s has not been granted that area.%s", ch.Name, command.Suggestion(area, granted(ch)))
	}
	withdraw(ch, area)
	tellGrants(c.Actor, ch)
	ch.Sendf("%s takes the area %s from you.", c.Actor.Name, area)
	return nil
}

func tellGrants(admin, builder *world.Character) {
	if areas := granted(builder); len(areas) > 0 {
		admin.Sendf("%s may change %s.", builder.Name, text.List(areas, "and"))
	} else {
		admin.Sendf("%s may change no area.", builder.Name)
	}
}
