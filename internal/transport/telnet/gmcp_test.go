package telnet

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

var everyTopic = session.Frame{News: []link.News{
	link.CharName{}, link.CharVitals{}, link.RoomWrongDir("n"), link.ChannelText{}, link.Recruits{}, link.NearbyMap{},
}}

func TestNewsGoesToThoseWhoSupportIt(t *testing.T) {
	const set, add, remove = "Core.Supports.Set ", "Core.Supports.Add ", "Core.Supports.Remove "
	topic := regexp.MustCompile(`([A-Z][\w.]+) [{"]`)
	for _, tt := range []struct{ in, want string }{
		{"", ""},
		{talk() + dont + gmcp, ""},
		{talk(), "Char.Name Char.Vitals Room.WrongDir Comm.Channel.Text Fivefold.Recruits"},
		{talk(set + `[]`), ""},
		{talk(set + `["char 1", "Char.Skills 1", "Roo 1", "Comm 0"]`), "Char.Name Char.Vitals"},
		{talk(set+`["Room 1"]`, add+`["Comm.Channel 1"]`), "Room.WrongDir Comm.Channel.Text"},
		{talk(add + `["Fivefold 1"]`), "Fivefold.Recruits Fivefold.Map"},
		{talk(set+`["Room 1"]`, set+`["Char.Vitals 1"]`), "Char.Vitals"},
		{talk(remove + `["Char.Name", "Comm", "Fivefold"]`), "Char.Vitals Room.WrongDir"},
		{talk(set+`["Char.Name 1", "Room 1"]`, remove+`["Char"]`), "Room.WrongDir"},
		{talk(set+`["Char 1"]`, remove+`["Char.Name"]`, add+`["Char 1"]`), "Char.Name Char.Vitals"},
		{talk(set+`["Room 1"]`, set+`["Char 1"`), "Room.WrongDir"},
	} {
		p := opened()
		feed(p, tt.in)
		var got []string
		for _, match := range topic.FindAllSubmatch(p.Encode(nil, everyTopic), -1) {
			got = append(got, string(match[1]))
		}
		if strings.Join(got, " ") != tt.want {
			t.Errorf("after %q, sent %q, want %q", tt.in, got, tt.want)
		}
	}
}

func TestNewsOnTheWire(t *testing.T) {
	p := opened()
	feed(p, talk(`Core.Supports.Set ["Comm 1"]`))
	said := []link.News{link.ChannelText{Channel: "say", Talker: "Alda", Text: "<ÿ> \"\xff\xf0"}}
	saidOnWire := sub(gmcp, `Comm.Channel.Text {"channel":"say","talker":"Alda","text":"<ÿ> \"\ufffd\ufffd"}`)
	for _, step := range []struct {
		frame session.Frame
		want  string
	}{
		{session.Frame{Body: session.Body{"Hi\n"}, Prompt: "> ", News: said}, saidOnWire + "Hi\r\n> " + ga},
		{session.Frame{News: said}, saidOnWire},
		{session.Frame{News: []link.News{session.LoginResult{Success: true}}}, sub(gmcp, `Char.Login.Result {"success":true}`)},
		{session.Frame{Body: session.Body{text.Markup("One.\n<bad>Bye.</>\n")}}, "\r\nOne.\r\nBye.\r\n" + sub(gmcp, `Core.Goodbye "Bye."`)},
	} {
		if got := string(p.Encode(nil, step.frame)); got != step.want {
			t.Errorf("sent %q, want %q", got, step.want)
		}
	}
}

func TestAPlayerIsNotAskedToLogIn(t *testing.T) {
	p := opened()
	p.Encode(nil, session.Frame{Prompt: "> "})
	if sent := feed(p, talk(`Core.Supports.Set ["Char.Login 1"]`)).Sent; sent != "" {
		t.Errorf("sent %q", sent)
	}
}

func TestModulesAreBounded(t *testing.T) {
	p := opened()
	for i := range 10 * maxModules {
		feed(p, talk(fmt.Sprintf(`Core.Supports.Add ["M%d 1", "%0100d 1"]`, i, i)))
	}
	if len(p.modules) != maxModules || p.modules[maxModules-1].name != fmt.Sprint("M", maxModules-1) {
		t.Errorf("holding %v", p.modules)
	}
}

func FuzzGMCP(f *testing.F) {
	for _, topic := range []string{"Core.Hello", "Core.Supports.Set", "Core.Supports.Remove", "Core.Ping", "Char.Login.Credentials"} {
		f.Add(topic, `["Char.Login 1", "Room"]`)
		f.Add(topic, `{"client":"\u001b[2J","account":"a","password":"b"}`)
	}
	f.Fuzz(func(t *testing.T, topic, body string) {
		if len(topic)+len(body) >= MaxSubnegotiation {
			return
		}
		p := opened()
		got := feed(p, talk(strings.ReplaceAll(topic+" "+body, "\xff", "\xff\xff"))+"look\n")
		if len(got.Lines) != 1 || got.Lines[0] != "look" || len(p.modules) > maxModules || text.Clean(got.Terminal.Program) != got.Terminal.Program {
			t.Errorf("got %+v, with %d modules", got, len(p.modules))
		}
		sent := string(appendNews(nil, link.RoomWrongDir(body)))
		inner := strings.TrimSuffix(strings.TrimPrefix(sent, sb+gmcp+"Room.WrongDir "), se)
		if !json.Valid([]byte(inner)) || strings.IndexByte(inner, iac) >= 0 {
			t.Errorf("sent %q", sent)
		}
	})
}
