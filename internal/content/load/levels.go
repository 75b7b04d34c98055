package load

import (
	"cmp"
	"math"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const (
	baseLevel         = "base"
	defaultDifficulty = "normal"
)

// levels lays the difficulty and the operator's files over the base.
func (l *loader) levels() *level.Stack {
	stack := l.gameLevels()
	for _, osPath := range l.opts.Levels {
		switch f, dir, found := l.locate(osPath); {
		case !found:
		case dir != nil:
			l.problems.Errorf(dir.pos(), "this is a folder; name a %s file", extLevel)
		default:
			stack = stack.With(l.layer(f))
		}
	}
	return stack
}

func (l *loader) gameLevels() *level.Stack {
	configs := l.root.sub(configsFolder)
	if !l.isListed(l.root) || configs != nil && !l.isListed(configs) {
		return emptyStack()
	}
	base, found := file{}, false
	if configs != nil {
		base, found = configs.find(baseLevel + extLevel)
	}
	if !found {
		l.problems.Errorf(file{l.root, configsFolder + "/" + baseLevel + extLevel}.pos(),
			"the game lacks this file, which gives every setting its default; `fivefold init DIR` writes a whole game to start from")
		return emptyStack()
	}
	stack := l.base(base)
	name := cmp.Or(l.opts.Difficulty, defaultDifficulty)
	if f, found := configs.find(name + extLevel); found && f != base {
		if layer := l.layer(f); !layer.IsScenario() {
			return stack.With(layer)
		}
	} else if l.opts.Difficulty == "" {
		return stack
	}
	l.problems.Errorf(configs.pos(), "there is no difficulty %q; %s", name, difficulties(configs))
	return stack
}

func (l *loader) base(f file) *level.Stack {
	text, err := f.read()
	if err != nil {
		l.problems.Errorf(f.pos(), "%v", err)
		return emptyStack()
	}
	return level.Base(level.Parse(text, &l.problems), &l.problems)
}

// emptyStack stands in for a base that is missing, so that the other files can still be checked.
func emptyStack() *level.Stack {
	var ignored problem.List
	return level.Base(level.Parse(source.File{}, &ignored), &ignored)
}

func difficulties(configs *folder) string {
	var names []string
	for _, f := range configs.files(extLevel) {
		if name := strings.ToLower(f.stem()); name != baseLevel && !peek(f).IsScenario() {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return "this game has none, so leave it out"
	}
	return "choose " + text.List(names, "or")
}

// peek reads a level file without reporting on it.
func peek(f file) *level.Layer { return parseOne(f, new(problem.List), level.Parse) }

// layer reads a level file that lies above the base.
func (l *loader) layer(f file) *level.Layer { return parseOne(f, &l.problems, level.Parse) }

// areaLayer reads the level file beside an area, where a scenario's tables are idle.
func (l *loader) areaLayer(f file) *level.Layer {
	layer := l.layer(f)
	for _, table := range layer.ScenarioTables() {
		l.idle.note("the scenario's "+table.Name, table.Pos)
	}
	return layer
}

// levelBeside finds the level file that tunes an area.
func levelBeside(f file) (file, bool) { return f.in.find(f.stem() + extLevel) }

// tune gives each area the game's own settings, unless a level file lies beside its file and there is a stack to lay it on.
func (l *loader) tune(areas []*area.File, files []areaFile, stack *level.Stack, game *def.Settings) {
	started := map[string][]*def.Area{} // by file name
	for _, f := range areas {
		f.Area.Settings = game
		started[f.Area.Pos.File] = append(started[f.Area.Pos.File], f.Area)
	}
	for _, f := range files {
		beside, found := levelBeside(f.file)
		if !found || stack == nil {
			continue
		}
		tuned := stack.ForArea(l.areaLayer(beside), &l.problems)
		settings := tuned.Settings()
		for _, a := range started[f.shown()] {
			a.Settings, l.tuned[a] = settings, tuned
		}
		l.checkTunedMobs(tuned, beside, started[f.shown()])
		if started[f.shown()] == nil {
			l.problems.Warnf(beside.pos(), "this file has no effect, as no area starts in %s", f.name)
		}
	}
}

// checkTunedMobs warns of a line in an area's level file that tunes a vnum which the area does not define.
func (l *loader) checkTunedMobs(tuned *level.Stack, beside file, areas []*def.Area) {
	defined := map[string]bool{}
	for _, a := range areas {
		for _, mob := range a.Mobs {
			_, id := mob.ID.Split()
			defined[id] = true
		}
	}
	for _, v := range tuned.Values() {
		row, isMob := strings.CutPrefix(v.Name, "mobs[")
		if vnum, _, _ := strings.Cut(row, "]"); isMob && v.From.File == beside.shown() && len(areas) > 0 && !defined[vnum] {
			l.problems.Warnf(v.From, "this has no effect, as the area defines no mob %s", vnum)
		}
	}
}

// warnOfStrayLevels catches a level file whose name is a slip for an area's.
func (l *loader) warnOfStrayLevels(dir *folder, areas []file) {
	used := map[file]bool{}
	var names []string
	for _, f := range areas {
		beside, _ := levelBeside(f)
		used[beside] = true
		names = append(names, f.stem()+extLevel)
	}
	for _, f := range dir.files(extLevel) {
		if !used[f] && !peek(f).IsScenario() {
			l.problems.Warnf(f.pos(), "this file has no effect, as no area of the same name is loaded%s", l.suggester.Suggest(f.name, names))
		}
	}
}

// maxECL is the limit on races, or none if the level files just read are at fault.
func (l *loader) maxECL(settings *def.Settings) int {
	if l.problems.HasErrors() {
		return math.MaxInt
	}
	return settings.XP.MaxECL
}
