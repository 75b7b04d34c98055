package status_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// client is a player whose news is watched.
type client struct {
	*gametest.Game
	t  *testing.T
	ch *world.Character
}

func newClient(t *testing.T) *client {
	files := gametest.Files(t, map[string]string{
		"areas/x.yaml": `name: Testing
start: hall
rooms:
  - {id: hall, name: Hall, exits: {north: yard}}
  - {id: yard, name: Yard, mobs: [wolf, bear]}
mobs:
  - {id: wolf, name: a grey wolf, level: 1, hp: 1, gold: 0, recruit_chance: 100}
  - {id: bear, name: a bear, level: 1, hp: 100000, gold: 0}
`,
		"configs/normal.level": "#combat.MinChance 100\n#combat.MaxChance 100\n",
	})
	g := gametest.New(t, gametest.Load(t, load.Options{Game: files}))
	ch := g.Create("Alda", "human", "warrior")
	ch.MoveTo(g.World().Room("x:yard"))
	return &client{g, t, ch}
}

// news is what the messages publish under topics that start with prefix.
func (c *client) news(prefix string, messages ...link.Message) (lines []string) {
	for _, message := range messages {
		for _, output := range c.Engine.Step(message).Output {
			if output.Kind == link.Publish && strings.HasPrefix(output.News.Topic()+" ", prefix) {
				body, err := json.Marshal(output.News)
				if err != nil {
					c.t.Fatal(err)
				}
				lines = append(lines, output.News.Topic()+" "+string(body))
			}
		}
	}
	return lines
}

func (c *client) line(text string) link.Message { return link.Line{Conn: c.ch.Player.Conn, Text: text} }

func (c *client) askForNews() link.Message {
	return link.Described{Conn: c.ch.Player.Conn, Client: link.Client{News: true}}
}

func (c *client) want(got []string, want ...string) {
	c.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		c.t.Error(diff)
	}
}

func TestOnlyAClientThatAsksIsToldAndOnlyOfChanges(t *testing.T) {
	c := newClient(t)
	c.want(c.news("", c.line("drop 1 gold")))
	var topics []string
	for _, line := range c.news("Char.", c.askForNews()) {
		topics = append(topics, strings.Fields(line)[0])
	}
	c.want(topics, "Char.StatusVars", "Char.Name", "Char.Vitals", "Char.Status")
	c.want(c.news("Char.", c.line("score")))
	c.ch.AddGold(7 - c.ch.Gold())
	c.want(c.news("Char.", c.line("drop 2 gold")),
		`Char.Status {"level":1,"class":"Warrior","race":"Human","gold":5,"position":"standing"}`)
}

func TestGaugesMoveWithoutAPrompt(t *testing.T) {
	c := newClient(t)
	c.news("", c.askForNews())
	c.ch.Set(world.Moves, 3)
	var got []string
	for range c.World().Rounds(1) {
		got = append(got, c.news("Char.Vitals", link.Pulse{})...)
	}
	if len(got) != 1 || !strings.Contains(got[0], `"mv":3,`) {
		t.Errorf("a round published %q, want the moves that are left", got)
	}
}

func TestTheEnemyIsShownOnlyDuringAFight(t *testing.T) {
	c := newClient(t)
	c.news("", c.askForNews())
	if got := c.news("Char.Status ", c.line("kill bear")); len(got) != 1 || !strings.HasSuffix(got[0], `"enemy":"a bear","enemypct":99}`) {
		t.Errorf("a fight published %q", got)
	}
	c.ch.LeaveFight()
	c.Await("Alda")
	if got := c.news("Char.Status ", c.askForNews()); len(got) != 1 || strings.Contains(got[0], "enemy") {
		t.Errorf("peace published %q", got)
	}
}

func TestThePanelFollowsTheRoster(t *testing.T) {
	c := newClient(t)
	c.AsStaff("Alda", "set Alda slave_master 1")
	c.want(c.news("Fivefold.Recruits", c.askForNews()), `Fivefold.Recruits {"partylimit":3,"recruits":[]}`)
	c.Do("Alda", "kill wolf")
	for _, step := range [][2]string{{"field 1", "party"}, {"bench 1", "bench"}} {
		c.Await("Alda")
		got := c.news("Fivefold.Recruits", c.line(step[0]))
		if len(got) != 1 || !strings.Contains(got[0], `"ref":"1","name":"a grey wolf"`) || !strings.Contains(got[0], `"place":"`+step[1]+`","hunger":"fed"`) {
			t.Errorf("%s published %q", step[0], got)
		}
	}
}
