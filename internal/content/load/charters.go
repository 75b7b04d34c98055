package load

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"fivefold/internal/content/area"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const (
	scenariosFolder = "scenarios" // within configs
	stockMap        = "hospice" + extYAML
)

// charterReader makes charters of scenario and campaign files.
type charterReader struct {
	*loader
	stack *level.Stack
	// areas are the game's. They are read only if a scenario needs them.
	areas func() *area.World
	maps  map[file]*def.Area
	all   []*def.Charter
	from  map[string]file // by id
}

// charters reads the game's own scenarios and campaigns, and then the operator's.
func (l *loader) charters(stack *level.Stack, w world) []*def.Charter {
	if at, named := stack.Origin("%MapFile"); named {
		l.problems.Warnf(at, "this scenario is laid over the whole game, and so over every charter; to offer it as one, name it with --scenario")
	}
	var files []file
	if dir := l.scenarios(l.root); dir != nil && l.isListed(dir) {
		files = dir.files(extLevel)
	}
	for _, osPath := range l.opts.Scenarios {
		switch f, dir, found := l.locate(osPath); {
		case !found:
		case dir != nil && len(dir.files(extLevel)) > 0:
			files = append(files, dir.files(extLevel)...)
		case dir != nil:
			l.problems.Errorf(dir.pos(), "there is nothing to load, as the folder has no %s file", extLevel)
		default:
			files = append(files, f)
		}
	}
	charters, layers := l.readCharters(files, stack, func() *area.World { return w.World })
	for _, f := range layers {
		l.problems.Warnf(f.pos(), "this file has no effect, as it names no %%MapFile and no campaign lists it")
	}
	return charters
}

// checkLevels reads level files as what each is: a campaign, a scenario or a layer.
func (l *loader) checkLevels(files []file, stack *level.Stack) {
	var rest []file
	for _, f := range files {
		if !isBesideArea(f) && strings.EqualFold(f.stem(), baseLevel) {
			l.base(f)
		} else {
			rest = append(rest, f)
		}
	}
	_, layers := l.readCharters(rest, stack, sync.OnceValue(func() *area.World { return l.gameWorld(stack, stack.Settings()).World }))
	for _, f := range layers {
		layered := stack.With(l.layer(f))
		if isBesideArea(f) {
			layered = stack.ForArea(l.areaLayer(f), &l.problems)
		}
		layered.CheckEmergencies(&layered.Settings().Scenario, &l.problems)
	}
}

func isBesideArea(f file) bool {
	return slices.ContainsFunc([]string{extYAML, extYML, extClassic}, func(ext string) bool {
		_, found := f.in.find(f.stem() + ext)
		return found
	})
}

func (l *loader) scenarios(game *folder) *folder {
	if configs := game.sub(configsFolder); configs != nil {
		return configs.sub(scenariosFolder)
	}
	return nil
}

// readCharters puts campaigns first, and returns too the files that are mere layers.
func (l *loader) readCharters(files []file, stack *level.Stack, areas func() *area.World) (charters []*def.Charter, layers []file) {
	r := &charterReader{loader: l, stack: stack, areas: areas, maps: map[file]*def.Area{}, from: map[string]file{}}
	var rest []file
	for _, f := range files {
		if peek(f).IsCampaign() {
			r.campaign(f)
		} else {
			rest = append(rest, f)
		}
	}
	for _, f := range rest {
		switch {
		case r.from[charterID(f)].name != "" && r.from[charterID(f)].shown() == f.shown():
		case l.layer(f).IsScenario():
			r.add(f, stack)
		default:
			layers = append(layers, f)
		}
	}
	return r.all, layers
}

func charterID(f file) string { return strings.ToLower(f.stem()) }

func (r *charterReader) campaign(f file) {
	shared := r.stack.ForArea(r.layer(f), &r.problems)
	sc := shared.Settings().Scenario
	at, _ := shared.Origin("%Scenarios")
	var previous *def.Charter
	for name := range strings.SplitSeq(sc.Scenarios, ",") {
		name = strings.TrimSuffix(strings.TrimSpace(name), extLevel) + extLevel
		member, found := f.in.find(name)
		switch {
		case !found:
			r.problems.Errorf(at, "the campaign lists %q, but there is no such file beside it%s", name, problem.Suggest(name, f.in.names))
		case peek(member).IsCampaign():
			r.problems.Errorf(at, "the campaign lists %q, which is a campaign itself", name)
		default:
			if c := r.add(member, shared); c != nil {
				c.Campaign, c.After, previous = nameOf(f, shared, &sc), previous, c
			}
		}
	}
}

// nameOf is the %Name that a file gives itself, and never one from a layer beneath.
func nameOf(f file, stack *level.Stack, sc *def.Scenario) string {
	if at, _ := stack.Origin("%Name"); at.File == f.shown() {
		return cmp.Or(text.Clean(sc.Name), f.stem())
	}
	return text.Clean(f.stem())
}

func (r *charterReader) add(f file, beneath *level.Stack) *def.Charter {
	id := charterID(f)
	if other, taken := r.from[id]; taken {
		r.problems.Errorf(f.pos(), "the scenario %q is already loaded from %s; charters are saved by their file's name, so each may come only once", id, other.shown())
		return nil
	}
	stack := beneath.ForArea(r.layer(f), &r.problems)
	sc := &stack.Settings().Scenario
	at, _ := stack.Origin("%MapFile")
	whole := def.Pos{File: f.shown(), Line: 1}
	if at.File == whole.File {
		whole = at
	}
	stack.CheckPlayable(sc, whole, &r.problems)
	r.checkMonsters(stack, sc)
	c := &def.Charter{ID: id, Name: nameOf(f, stack, sc), Scenario: sc, Map: r.mapFor(f, sc.MapFile, at)}
	r.from[id], r.all = f, append(r.all, c)
	return c
}

func (r *charterReader) checkMonsters(stack *level.Stack, sc *def.Scenario) {
	for _, i := range slices.Sorted(maps.Keys(sc.Expertise)) {
		if ref := sc.Expertise[i].Mob; ref != "" && r.areas().Lacks("mob", ref) {
			at, _ := stack.Origin(string(text.F("expertise[%d].Mob", i)))
			r.problems.Errorf(at, "the game has no mob %q; write it as AREA:ID", ref)
		}
	}
}

// mapFor looks beside the scenario, then among the game's areas, and last takes the stock hospice.
func (r *charterReader) mapFor(scenario file, name string, at def.Pos) *def.Area {
	stem := strings.TrimSuffix(name, path.Ext(name))
	for _, ext := range [...]string{extYAML, extYML, extClassic} {
		if f, found := scenario.in.find(stem + ext); found && name != "" {
			return r.usable(r.readMap(f), at)
		}
	}
	if name != "" && !strings.EqualFold(stem+extYAML, stockMap) {
		for _, f := range r.areas().Files {
			base := path.Base(f.Area.Pos.File)
			if strings.EqualFold(f.Area.ID, stem) || strings.EqualFold(strings.TrimSuffix(base, path.Ext(base)), stem) {
				return r.usable(f.Area, at)
			}
		}
		r.problems.Warnf(at, "there is no area %q beside this file or in the game, so the stock hospice is used", name)
	}
	if dir := r.scenarios(r.root); dir != nil {
		if f, found := dir.find(stockMap); found {
			return r.usable(r.readMap(f), at)
		}
	}
	return r.readMap(file{r.scenarios(openFolder(Shipped(), ".", "", nil)), stockMap})
}

func (r *charterReader) usable(a *def.Area, at def.Pos) *def.Area {
	if a != nil && len(a.Rooms) < 2 {
		r.problems.Errorf(at, "the map %s needs at least two rooms: an entrance, and one to build a ward in", a.Pos.File)
	}
	return a
}

// readMap reads an area that is no part of the world. It is nil after an error.
func (r *charterReader) readMap(f file) *def.Area {
	if a, read := r.maps[f]; read {
		return a
	}
	alone := newLoader(r.opts)
	w := alone.world([]areaFile{{f, defaultSpace}}, nil, r.stack.Settings(), area.Options{Partial: true})
	r.problems, r.maps[f] = append(r.problems, alone.problems...), nil
	switch {
	case alone.problems.HasErrors():
	case len(w.Files) == 0:
		r.problems.Errorf(f.pos(), "this file holds no area, so it cannot be a scenario's map")
	default:
		r.maps[f] = w.Files[0].Area
	}
	return r.maps[f]
}
