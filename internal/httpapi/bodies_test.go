package httpapi_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestBodiesAsPeopleSendThem(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, c := range []struct{ body, contentType string }{
		{`{"name": "Zoë", "balance": 10}`, ""},
		{`{"name": "Zoë", "balance": 10}`, "application/x-www-form-urlencoded"},
		{`{"name": "Zoë", "balance": 10}`, "text/plain;charset=UTF-8"},
		{"\uFEFF{\r\n\t\"name\": \"Zo\\u00eb\",\r\n\t\"balance\": 10.0\r\n}\r\n", "application/json"},
		{`{"balance": 1e1, "name": "Zoë"}`, "application/json"},
		{`{"balance": 100E-1, "name": "Zoë"}`, "application/json"},
	} {
		p.gm.Do(http.MethodPost, "/v1/characters", c.body, "Content-Type", c.contentType).OK().Want("name", `"Zoë"`).Want("balance", "10")
	}
}

func TestALoneSurrogateIsTaken(t *testing.T) {
	t.Parallel()
	apitest.Start(t).Campaign().Post("/v1/characters", `{"name": "Ann \ud83d"}`).Want("name", `"Ann \ufffd"`)
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	rounds := p.session("") + "/rounds"
	powerShell := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(`{"stake": 5}`)) {
		powerShell += string([]byte{byte(unit), 0})
	}
	const malformed, invalid = "malformed_request", "invalid_request"
	for _, c := range []struct{ body, code, says, pointer string }{
		{powerShell, malformed, "UTF-16", ""},
		{"{\"stake\": 5, \"x\": \"Zo\xeb\"}", malformed, "not UTF-8", ""},
		{`{“stake”: 5}`, malformed, `column 2: invalid character '“'`, ""},
		{`{'stake': 5}`, malformed, `column 2: invalid character '\''`, ""},
		{`{stake: 5}`, malformed, "column 2: invalid character 's'", ""},
		{"{\n  \"stake\": 5,\n}", malformed, "line 3, column 1: invalid character '}'", ""},
		{"{\"stake\":\u00a05}", malformed, `column 10: invalid character '\u00a0'`, ""},
		{`{"é": 1,000}`, malformed, "column 9", ""},
		{`{"stake": 5, "luck": {"roll": 00}}`, malformed, "column 32: invalid character '0'", ""},
		{`{"stake": 5} // five`, malformed, "after top-level value", ""},
		{`{"stake": 5}{"stake": 5}`, malformed, "after top-level value", ""},
		{`{"stake": 5`, malformed, "unexpected EOF", ""},
		{`{"stake": 5, "stake": 5`, malformed, "unexpected EOF", ""},
		{`{"stake": NaN}`, malformed, "column 11: invalid character 'N'", ""},
		{`stake=5`, malformed, "not JSON at line 1, column 1", ""},
		{`{"stake": 5.0000000000000000001}`, invalid, "not a whole number", "/stake"},
		{`{"luck": {"level": "\u0000"}}`, invalid, "NUL", "/luck/level"},
		{`{"luck": {"roll": 1, "roll": 2}}`, invalid, `"roll" is given twice`, "/luck/roll"},
		{strings.Repeat("[", 100_000), malformed, "not JSON", ""},
		{"[" + strings.Repeat("0,", 400_000) + "0]", invalid, "more values", "/49999"},
		{``, invalid, "stake is required", "/stake"},
		{`{"stake": "5"}`, invalid, "without quotes", "/stake"},
		{`{"stake": 12.5}`, invalid, "12.50 is 1250", "/stake"},
		{`{"stake": 1e999}`, invalid, "to 1,000,000,000", "/stake"},
		{`{"stake": null}`, invalid, "leave the field out", "/stake"},
		{`{"stake": 5, "stake": 50}`, invalid, "twice", "/stake"},
		{`{"stake": 5, "Stake": 50}`, invalid, `Did you mean "stake"`, "/Stake"},
		{`{"stake": 5, "expectedRound": 1}`, invalid, `Did you mean "expected_round"`, "/expectedRound"},
		{`{"stake": 5, "luck": 42}`, invalid, "fields are: bonus_dice, level, modifier, modifiers, result, roll, total", "/luck"},
		{`{"stake": 5, "luck": {"roll": 0}}`, invalid, `"00" is 100`, "/luck/roll"},
		{`{"stake": 5, "luck": {"level": "superb"}}`, invalid, `"critical", "special", "success", "failure", "fumble"`, "/luck/level"},
		{`{"stake": 5, "luck": {"roll": 1, "level": "fumble"}}`, invalid, "not both", "/luck"},
	} {
		answer := p.gm.Do(http.MethodPost, rounds, c.body).Refused(400, c.code)
		if !strings.Contains(answer.Text("detail"), c.says) || answer.JSON.Get("errors.0.pointer").Str != c.pointer {
			t.Errorf("%.60q got %s, want %q at %q", c.body, answer.Body, c.says, c.pointer)
		}
	}
	p.wantPurses(1000, 1000)
}

func TestForgedCursors(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	ofEvents := p.gm.Get("/v1/events?limit=1").Text("next_cursor")
	for _, cursor := range []string{ofEvents, "x", "Y2hhcmFjdGVyczotMQ", "Y2hhcmFjdGVyczo5OTk5OTk5OTk5OTk5OTk5OTk5OQ"} {
		p.gm.Do(http.MethodGet, "/v1/characters?cursor="+cursor, "").Refused(400, "invalid_request")
	}
	// The last position that there can be: "leaderboard:9223372036854775807".
	p.gm.Get("/v1/leaderboard?cursor=bGVhZGVyYm9hcmQ6OTIyMzM3MjAzNjg1NDc3NTgwNw").Want("items", "[]")
	p.gm.Get(p.session("")+"/rounds?after=9223372036854775807").Want("items", "[]")
}

// Only the headers are ever sent, so an answer shows that the body was not waited for.
func TestRefusalsComeBeforeTheBody(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for token, want := range map[string]int{p.gm.Token: 413, p.spectator.Token: 403, "wrong": 401} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(p.URL, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintf(conn, "POST /v1/characters HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n", token, 1<<20+1)
		status, err := bufio.NewReader(conn).ReadString('\n')
		if _ = conn.Close(); !strings.HasPrefix(status, fmt.Sprint("HTTP/1.1 ", want)) {
			t.Errorf("got %q, %v; want %d", status, err, want)
		}
	}
}

func TestABodyOfUnknownLengthIsBounded(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	padded := io.MultiReader(strings.NewReader(`{"name": "Zoë"}`), strings.NewReader(strings.Repeat(" ", 1<<20)))
	answer, err := p.gm.API.CreateCharacterWithBodyWithResponse(t.Context(), nil, "application/json", padded)
	if err != nil || answer.StatusCode() != http.StatusRequestEntityTooLarge {
		t.Errorf("got %v, %v", answer, err)
	}
}
