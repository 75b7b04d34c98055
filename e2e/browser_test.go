// The page is the same under the race detector, and chromedp takes minutes to build for it.
//go:build !race

package e2e

import (
	"context"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func desktop() chromedp.Action[chromedp.Void] { return chromedp.EmulateViewport(1280, 720) }
func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(360, 700, chromedp.EmulateMobile)
}

func serveKennels(t *testing.T, data string, flags ...string) *server {
	t.Helper()
	return serve(t, data, append([]string{"--web", "127.0.0.1:0", "--areas", fixture(t, "kennels.yaml"), "--start-room", "kennels:kennels"}, flags...)...)
}

// TestBrowser shares one Chromium, since it is slow to start.
func TestBrowser(t *testing.T) {
	t.Parallel()
	browser := startChromium(t)
	t.Run("on a desktop", func(t *testing.T) {
		s := serveKennels(t, t.TempDir(), "--speed", "3", "--level", fixture(t, "sturdy.level"))
		s.stdout.expect("http://" + s.Web + "/")
		p := visit(browser, t, s, desktop())
		passwordsAreHidden(p)
		historyRecallsCommands(p)
		linksAndTheMapLeadSomewhere(p)
		recruitsComeAndGo(p, s)
		wordsStayText(p, s)
		scrollbackKeepsItsPlace(p)
	})
	t.Run("on a phone", func(t *testing.T) { onAPhone(browser, t) })
	t.Run("reconnecting", func(t *testing.T) { reconnecting(browser, t) })
}

const (
	commandLine = `$("#command").value`
	inputType   = `$("#command").type`
	// allThatIsKept is the page and what it stores.
	allThatIsKept = `document.body.outerHTML + JSON.stringify([localStorage, sessionStorage, document.cookie, location.href])`
)

func passwordsAreHidden(p *tab) {
	p.write("create Alda")
	p.press(" co") // key by key, since the masking must leave the caret alone
	p.write(strings.TrimPrefix(password, "co"))
	p.want(inputType, "password")
	p.click("#reveal")
	p.want(inputType+` + ": " + `+commandLine, "text: create Alda "+password)
	p.do(" human warrior", "[Exits:")
	p.awaitText("#character-name", "Alda")
	p.press(kb.ArrowUp)
	p.want(commandLine+` + `+inputType, "text")

	p.enter("password")
	p.await(inputType + ` === "password"`)
	p.click(`#exits [value="n"]`) // it must not be sent as the password
	p.enter(password)
	p.awaitText("#log > :nth-last-child(1 of .echo)", "••••")
	p.want(`$("#log").textContent.match(/••••••••/g).length`, "2")
	p.press(kb.Enter)
	p.await(inputType + ` === "text"`)
	p.press(kb.ArrowUp + kb.ArrowUp)
	p.want(commandLine, "password")
	p.press(kb.ArrowDown)
	wantNoMatch(p.t, p.eval(allThatIsKept), password)
}

func historyRecallsCommands(p *tab) {
	p.do("gold", "You have")
	p.do("time", "It is")
	p.press(kb.ArrowUp)
	p.want(commandLine, "time")
	p.press(kb.ArrowDown + "g" + kb.ArrowUp)
	p.want(commandLine, "gold")
	p.press(kb.Enter)
	p.awaitAnswer("You have")
	p.paste("say " + strings.Repeat("long ", 20_000) + "\n")
	p.awaitAnswer("too long")
}

func linksAndTheMapLeadSomewhere(p *tab) {
	p.click(`#log [data-run="inventory"]`)
	p.awaitAnswer("You are carrying")
	p.click(`#log [data-draft="quit"]`)
	p.want(commandLine, "quit")
	p.press(strings.Repeat(kb.Backspace, len("quit")))

	p.want(`document.querySelectorAll("#map .room").length + " " + $("#exits .shut").ariaLabel`, "2 Open the door east")
	p.click(`#log [data-run="open east"]`)
	p.click(`#map [data-run="east"]`)
	p.awaitText("#room-name", "The Larder")
	p.click(`#exits [value="w"]`)
	p.awaitText("#room-name", "The Kennels")
	p.click(`#log [data-run="north"]`)
	p.awaitText("#room-name", "The Dog Run")
}

func recruitsComeAndGo(p *tab, s *server) {
	p.do(s.stdout.expect(`claim \S+`)[0], "admin")
	p.do("set Alda slave_master 100", "100")
	p.enter("kill hound")
	p.awaitText("#roster", "a hound")
	p.click(`#roster [aria-label="Add a hound to the party"]`)
	p.awaitText("#party-count", "1 of 3")
	p.awaitText("#roster", "In party")
	p.press(kb.Enter) // the button has kept the focus, and now removes
	p.awaitText("#party-count", "0 of 3")
	p.press("x") // a letter goes to the command line from anywhere
	p.want(commandLine, "x")
	p.press(kb.Backspace)

	p.await(`/^\d+ of 2000$/.test($("#dials .health").ariaValueText)`)
}

func wordsStayText(p *tab, s *server) {
	const words = `<img src=x onerror=alert(1)> <command>quit</> &amp;`
	bram := s.create("Bram")
	bram.do("tell Alda "+words, "You tell")
	p.awaitText("#log", words)
	p.awaitText("#chat-log", words)
	p.want(`document.querySelectorAll("#log img, #chat-log img, #log .as-tell[role]").length`, "0")

	p.eval(`$("#chat-channel").value = "tell"`)
	p.click("#chat-words")
	p.enter("Bram <b>hello</b>")
	p.press(kb.Escape)
	bram.hear("Alda tells you.*<b>hello</b>")

	p.do("look", "[Exits:")
	p.press(kb.PageUp)
	p.await(`$("#log").scrollHeight - $("#log").scrollTop > 1.2 * $("#log").clientHeight`)
	top := p.eval(`$("#log").scrollTop`)
	bram.do("tell Alda are you reading", "You tell")
	p.awaitText("#log", "are you reading")
	p.want(`$("#log").scrollTop`, top)
	p.click("#latest")
	p.await(`$("#latest").hidden && $("#log").scrollHeight - $("#log").scrollTop < $("#log").clientHeight + 2`)
}

// scrollbackKeepsItsPlace tries the page's own module with a small limit, which spares the game 10,000 lines.
func scrollbackKeepsItsPlace(p *tab) {
	p.eval(`import("./script/scrollback.js").then(({ Scrollback }) => {
		const view = document.body.appendChild(document.createElement("div"));
		view.style.cssText = "position: fixed; height: 100px; overflow: auto; overflow-anchor: none; line-height: 20px";
		const lines = new Scrollback(view, 50);
		let count = 0;
		const add = (n) => lines.append(Array.from({ length: n }, () => Object.assign(document.createElement("div"), { textContent: ++count })));
		const state = () => view.childElementCount + " from " + view.children[view.scrollTop / 20].textContent;
		add(80);
		const following = state();
		view.scrollTop -= 100;
		add(60);
		const reading = state();
		lines.toEnd();
		add(1);
		window.outcome = [following, reading, state()].join(", ");
	})`)
	p.await(`"outcome" in window`)
	p.want("outcome", "50 from 76, 100 from 71, 50 from 137")
}

func onAPhone(browser context.Context, t *testing.T) {
	s := serveKennels(t, t.TempDir())
	p := visit(browser, t, s, phone())
	p.click("#reader")
	p.press(kb.Escape)
	p.want(`$("#reader").ariaChecked + localStorage.getItem("fivefold.reader")`, "truetrue")
	p.do(createLine("Alda"), "Exits")
	p.do("gold", "You have")
	wantNoMatch(t, p.eval(`$("#prompt").textContent`), prompt) // a listener's prompt is quiet
	p.click("#reader")
	p.press(kb.Escape)
	p.enter("gold")
	p.awaitText("#prompt", "mv>")

	s.create("Bram").do("say hello", "You say")
	p.awaitText("#unread", "1")
	for _, panel := range []string{"chart", "recruits", "chat"} {
		p.click(`#drawers [aria-controls="` + panel + `"]`)
		p.want(`[...document.querySelectorAll(".drawer")].filter((panel) => panel.checkVisibility()).map((panel) => panel.id)`, panel)
		p.want(`[document.documentElement.scrollWidth, document.documentElement.scrollHeight, $("#log").clientHeight > 100]`, "360,700,true")
	}
	p.await(`$("#unread").hidden`)
}

func reconnecting(browser context.Context, t *testing.T) {
	data := t.TempDir()
	s := serveKennels(t, data)
	p := visit(browser, t, s, desktop())
	p.do(createLine("Alda"), "[Exits:")

	s.stop(syscall.SIGTERM)
	p.awaitText("#link-state", "Reconnecting")
	s = serveKennels(t, data, "--web", s.Web)
	p.awaitText("#prompt", "Password")
	p.do(password, "[Exits:")

	s.connect("Alda")
	p.awaitText("#log", "taken over")
	p.awaitText("#link-state", "Disconnected")
	p.press(kb.Enter)
	p.awaitText("#prompt", "Name: ")
	p.do(connectLine("Alda"), "[Exits:")
	p.do("quit", "is saved")
	p.awaitText("#link-state", "Disconnected")
}
