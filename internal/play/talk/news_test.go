package talk_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

func hall(t testing.TB) *gametest.Game {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": "name: Testing\nstart: hall\nrooms:\n  - {id: hall, name: Hall}\n"})
	return gametest.New(t, gametest.Load(t, load.Options{Game: files}))
}

// published is the news of one kind that a step sends to a player.
func published[T link.News](g *gametest.Game, to *world.Character, message link.Message) (news []T) {
	for _, output := range g.Engine.Step(message).Output {
		if item, is := output.News.(T); is && (output.To == to.Player.Conn || slices.Contains(output.Many, to.Player.Conn)) {
			news = append(news, item)
		}
	}
	return news
}

func TestTalkIsPublished(t *testing.T) {
	g := hall(t)
	alda, bram := g.Create("Alda", "human", "warrior"), g.Create("Bram", "human", "warrior")
	g.Do("Bram", "follow Alda")
	g.Do("Alda", "group Bram")
	alda.Player.Client.News, bram.Player.Client.News = true, true
	check := func(line string, to *world.Character, want ...string) {
		t.Helper()
		var got []string
		for _, news := range published[link.ChannelText](g, to, link.Line{Conn: alda.Player.Conn, Text: line}) {
			got = append(got, news.Channel, news.Talker, news.Text)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q, to %s (-want +got):\n%s", line, to.Name, diff)
		}
	}
	check("say <red>hi", bram, "say", "Alda", "Alda says '<red>hi'")
	check("say hi", alda, "say", "Alda", "You say 'hi'")
	check("tell Bram hi", bram, "tell", "Alda", "Alda tells you 'hi'")
	check("tell Bram hi", alda, "tell", "Alda", "You tell Bram 'hi'")
	check("gtell hi", bram, "group", "Alda", "[group] Alda: hi")
	for _, channel := range []string{"chat", "question", "auction", "shout"} {
		check(channel+" hi", bram, channel, "Alda", "["+channel+"] Alda: hi")
	}

	bram.Player.Ignored = []string{"Alda"}
	for _, line := range []string{"say hi", "tell Bram hi", "gtell hi", "chat hi"} {
		check(line, bram)
	}

	alda.Player.Rank, alda.Player.Unseen = def.Admin, true
	check("staff hi", bram)
	check("say hi", bram, "say", "Someone", "Someone says 'hi'")
	check("tell Bram hi", bram, "tell", "Someone", "Someone tells you 'hi'")
	check("chat hi", bram, "chat", "Someone", "[chat] Someone: hi")
	check("gtell hi", bram, "group", "Someone", "[group] Someone: hi")
}

func TestChannelsAreListedByRank(t *testing.T) {
	g := hall(t)
	alda := g.Create("Alda", "human", "warrior")
	want := []string{"say", "tell", "group", "chat", "question", "auction", "shout", "events"}
	for _, message := range []link.Message{
		link.Described{Conn: alda.Player.Conn, Client: link.Client{News: true}},
		link.Enter{Conn: 99, Name: "Alda", Client: link.Client{News: true}},
	} {
		var got []string
		for _, list := range published[link.ChannelList](g, alda, message) {
			for _, channel := range list {
				got = append(got, channel.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %T the channels are %v, want %v", message, got, want)
		}
		alda.Player.Rank, want = def.Builder, append(want, "staff")
	}
}

// BenchmarkChannel is one line to 10,000 listeners, who all take news too.
func BenchmarkChannel(b *testing.B) {
	g := hall(b)
	speaker := g.Create("Alda", "human", "warrior")
	for i := range 10_000 {
		ch := g.Create(fmt.Sprint("Listener", i), "human", "warrior")
		ch.Player.Client.News = true
		if i%10 == 0 {
			ch.Player.Ignored = []string{"Bram", "Cleo", "Dirk"}
			g.Type(string(ch.Name), "auction")
		}
		g.Drain()
	}
	b.ReportAllocs()
	for b.Loop() {
		g.Engine.Step(link.Line{Conn: speaker.Player.Conn, Text: "chat hello, everyone"})
	}
}
