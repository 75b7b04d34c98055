// The page is the same under the race detector, and chromedp takes minutes to build for it.
//go:build !race

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fivefold/internal/testenv"
)

// startChromium starts a browser that lasts as long as the test. As root, chromedp turns its sandbox off.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Program(t, "chromium")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true), // animation is costly without a GPU
		chromedp.WSURLReadTimeout(patience), chromedp.StartTimeout(patience))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	check(t, chromedp.Do(browser))
	return browser
}

// tab is the browser client, driven by real keys and clicks.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// visit opens the page at the login, and fails the test on any exception or breach of the page's policy.
func visit(browser context.Context, t *testing.T, s *server, screen chromedp.Action[chromedp.Void]) *tab {
	t.Helper()
	ctx, leave := chromedp.NewContext(browser)
	p := &tab{t, ctx}
	check(t, chromedp.Do(ctx))
	console, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range console {
			// A socket that cannot connect is logged too, and some tests mean that.
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page's console: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		leave()
		<-watched
	})
	p.act(screen, chromedp.Navigate("http://"+s.Web))
	p.awaitText("#prompt", "Name: ")
	return p
}

func (p *tab) act(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check(p.t, chromedp.Do(ctx, steps...))
}

// eval is an expression's value as a string. In it, $(selector) is an element.
func (p *tab) eval(expression string) string {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(($) => String("+expression+"))((s) => document.querySelector(s))"))
	check(p.t, err)
	return value
}

func (p *tab) want(expression, want string) {
	p.t.Helper()
	wantEqual(p.t, expression, p.eval(expression), want)
}

func (p *tab) await(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); p.eval(condition) != "true"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never %s, with the page at:\n%s", condition, p.eval(fmt.Sprintf(`$("main").innerText.slice(-%d)`, shownOnFailure)))
		}
	}
}

func (p *tab) awaitText(selector, text string) {
	p.t.Helper()
	p.await(fmt.Sprintf("$(%q)?.textContent.includes(%q)", selector, text))
}

// press types wherever the focus is.
func (p *tab) press(keys string) {
	p.t.Helper()
	p.act(chromedp.KeyEvent(keys))
}

// write types a whole text at once, which costs far less than its keys.
func (p *tab) write(text string) {
	p.t.Helper()
	p.eval(fmt.Sprintf(`document.execCommand("insertText", false, %q)`, text))
}

func (p *tab) enter(line string) {
	p.t.Helper()
	p.write(line)
	p.press(kb.Enter)
}

// do types a line, and waits for its answer to follow it in the log.
func (p *tab) do(line, answer string) {
	p.t.Helper()
	p.enter(line)
	p.awaitAnswer(answer)
}

func (p *tab) awaitAnswer(answer string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`[...document.querySelectorAll("#log > :nth-last-child(1 of .echo) ~ *")].some((line) => line.textContent.includes(%q))`, answer))
}

// click clicks the middle of the last match with the mouse, so it fails on what is hidden or covered.
func (p *tab) click(selector string) {
	p.t.Helper()
	element := fmt.Sprintf("[...document.querySelectorAll(%q)].at(-1)", selector)
	p.await(element + "?.getClientRects().length > 0")
	var x, y float64
	_, err := fmt.Sscan(p.eval(`((element) => {
		element.scrollIntoView({block: "nearest"});
		const box = element.getClientRects()[0];
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
	})(`+element+`)`), &x, &y)
	check(p.t, err)
	p.act(chromedp.MouseClickXY(x, y))
}

// paste puts text in the command line as the clipboard would.
func (p *tab) paste(text string) {
	p.t.Helper()
	p.eval(fmt.Sprintf(`((data) => (data.setData("text/plain", %q),
		$("#command").dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, cancelable: true}))))(new DataTransfer())`, text))
}
