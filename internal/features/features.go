// Package features lists what the game is made of. Adding a feature is one line here.
package features

import (
	"fivefold/internal/engine"
	"fivefold/internal/play/advance"
	"fivefold/internal/play/bank"
	"fivefold/internal/play/body"
	"fivefold/internal/play/chart"
	"fivefold/internal/play/charter"
	"fivefold/internal/play/combat"
	"fivefold/internal/play/comfort"
	"fivefold/internal/play/death"
	"fivefold/internal/play/explore"
	"fivefold/internal/play/guide"
	"fivefold/internal/play/info"
	"fivefold/internal/play/items"
	"fivefold/internal/play/language"
	"fivefold/internal/play/magic"
	"fivefold/internal/play/npc"
	"fivefold/internal/play/party"
	"fivefold/internal/play/persona"
	"fivefold/internal/play/post"
	"fivefold/internal/play/quest"
	"fivefold/internal/play/recruit"
	"fivefold/internal/play/reset"
	"fivefold/internal/play/script"
	"fivefold/internal/play/shorthand"
	"fivefold/internal/play/sshkey"
	"fivefold/internal/play/status"
	"fivefold/internal/play/story"
	"fivefold/internal/play/talk"
	"fivefold/internal/play/tinker"
	"fivefold/internal/play/trade"
	"fivefold/internal/play/travel"
	"fivefold/internal/staff/admin"
	"fivefold/internal/staff/build"
	"fivefold/internal/staff/watch"
)

// All is every feature. Their order is the order in which they hear each event.
func All() []engine.Feature {
	return []engine.Feature{
		explore.Install,
		chart.Install,
		travel.Install,
		items.Install,
		body.Install,
		party.Install,
		combat.Install,
		death.Install,
		trade.Install,
		advance.Install,
		magic.Install,
		recruit.Install,
		tinker.Install,
		quest.Install,
		charter.Install,
		npc.Install,
		reset.Install,
		script.Install,
		story.Install,
		talk.Install,
		post.Install,
		persona.Install,
		bank.Install,
		info.Install,
		comfort.Install,
		shorthand.Install,
		status.Install,
		sshkey.Install,
		language.Install,
		guide.Install,
		admin.Install,
		build.Install,
		watch.Install,
	}
}
