package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"testing"

	"github.com/coder/websocket"
)

// webPlayer is a program on the page's socket, behind a proxy. Its output is the JSON as it comes.
type webPlayer struct {
	*output
	socket *websocket.Conn
}

func (s *server) dialWeb(from string) *webPlayer {
	s.t.Helper()
	//nolint:bodyclose // the library does
	socket, _, err := websocket.Dial(s.t.Context(), "ws://"+s.Web+"/socket", &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {from}}})
	check(s.t, err)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	p := &webPlayer{newOutput(s.t, "the WebSocket"), socket}
	go func() {
		defer close(p.end)
		_, _ = io.Copy(p.output, websocket.NetConn(s.t.Context(), socket, websocket.MessageText))
	}()
	p.write(`{"screen":{"width":80,"height":5}}`)
	return p
}

func (p *webPlayer) write(message string) {
	p.t.Helper()
	check(p.t, p.socket.Write(p.t.Context(), websocket.MessageText, []byte(message)))
}

func (p *webPlayer) do(line, pattern string) {
	p.t.Helper()
	quoted, err := json.Marshal(line)
	check(p.t, err)
	p.write(`{"line":` + string(quoted) + `}`)
	p.expect(pattern)
}

func TestAWebSocketSharesTheLimitsBansAndPager(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), "--web", "127.0.0.1:0", "--web-proxy", "127.0.0.1", "--max-per-address", "1")
	admin := s.create("Alda")
	admin.do(s.stdout.expect(`claim \S+`)[0], "admin")
	s.dialWeb("127.0.0.1").expect("Too many connections")

	bram := s.dialWeb("198.51.100.7")
	bram.do(createLine("Bram"), `"Char.Vitals"`)
	bram.do("help recruits", `Page 1 of`)
	admin.do("users", `198\.51\.100\.7`)

	cass := s.dialWeb("203.0.113.5")
	cass.do(createLine("Cass"), `"Char.Vitals"`)
	cass.write(`{"line":`)
	cass.expectEnd()
	bram.do("gold", "You have")

	admin.send("ban 198.51.100.7 spam")
	bram.expect("banned")
	bram.expectEnd()
	s.dialWeb("198.51.100.7").expect("banned")
}
