//go:build faults && soak && linux

package faults

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const adminToken = apitest.AdminToken

// operation is a kind of action.
type operation struct {
	// path has a verb for each parameter.
	method, path      string
	keyed, forPlayers bool

	byPlayers, byOthers, refused atomic.Int64
}

// writingOperations come from the contract, so that a new one fails the soak until it is played.
func writingOperations(t *testing.T) map[string]*operation {
	contract, err := openapi3.NewLoader().LoadFromFile("../../../openapi.yaml")
	must(t, err)
	parameter, operations := regexp.MustCompile(`{\w+}`), map[string]*operation{}
	for path, item := range contract.Paths.Map() {
		for method, op := range item.Operations() {
			if roles, _ := op.Extensions["x-roles"].([]any); method != http.MethodGet {
				operations[op.OperationID] = &operation{
					method: method, path: parameter.ReplaceAllString(path, "%v"), forPlayers: slices.Contains(roles, "player"),
					keyed: op.Parameters.GetByInAndName(openapi3.ParameterInHeader, "Idempotency-Key") != nil,
				}
			}
		}
	}
	return operations
}

// client sends one request at a time, in one campaign.
type client struct {
	*soak
	*campaign
	random *rand.Rand
	server int
}

// reply is the answer that settled a request.
type reply struct {
	gjson.Result
	status   int
	text     string
	replayed bool
	// doubts counts the attempts before it, each of which may have happened.
	doubts int
}

func (r reply) ok() bool   { return r.status < http.StatusMultipleChoices }
func (r reply) id() string { return r.Get("id").Str }

// settle sends a request to one server after another until it is accepted or refused.
func (c *client) settle(token, method, path, body string, headers ...string) (r reply) {
	headers, action := append(headers, "Accept-Encoding", "identity"), method != http.MethodGet
	if c.roams {
		c.server = c.random.IntN(len(c.fleet.servers))
	}
	for ; c.ctx.Err() == nil; c.server++ {
		var text []byte
		resp, err := c.fleet.send(c.ctx, c.server, token, method, path, body, headers...)
		if err == nil {
			text, err = io.ReadAll(resp.Body)
			_ = resp.Body.Close()
		}
		switch {
		case errors.Is(err, errDown) || errors.Is(err, syscall.ECONNREFUSED):
			// It reached no server.
		case err != nil:
			r.doubts++
			countIf(action, &c.cut)
		case resp.StatusCode == http.StatusServiceUnavailable:
			r.doubts++
			countIf(action, &c.unavailable)
			time.Sleep(2 * retryPause) // Postgres needs the processor to recover.
		default:
			r.status, r.text, r.replayed = resp.StatusCode, string(text), resp.Header.Get("Idempotent-Replayed") == "true"
			r.Result = gjson.Parse(r.text)
			return r
		}
		time.Sleep(retryPause)
	}
	c.failf("the soak has ended")
	return r
}

// mayBeRefused are the codes, beside those of a conflict, that come of acting at random and at once.
var mayBeRefused = []string{"invalid_seat", "invalid_spend", "limit_exceeded", "forbidden", "rate_limited"}

// try sends an action that the rules may refuse.
func (c *client) try(name, token, body string, parameters ...any) reply {
	op := c.operations[name]
	var headers []string
	if op.keyed {
		headers = []string{"Idempotency-Key", c.unique("key")}
	}
	path := fmt.Sprintf(op.path, parameters...)
	r := c.settle(token, op.method, path, body, headers...)
	switch {
	case r.ok():
		c.answered.Add(1)
		c.actions.Add(1)
		countIf(!countIf(strings.HasPrefix(token, "player_"), &op.byPlayers), &op.byOthers)
		countIf(!countIf(r.replayed, &c.replayed) && op.keyed && r.doubts > 0, &c.redone)
	case r.status == http.StatusConflict || slices.Contains(mayBeRefused, r.Get("code").Str),
		r.status == http.StatusNotFound && op.method == http.MethodDelete && r.doubts > 0:
		c.refused.Add(1)
		op.refused.Add(1)
	default:
		c.failf("%s %s %.300s: got %d %s", op.method, path, body, r.status, r.text)
	}
	return r
}

// do sends an action that must happen. Without a key, its retry may be refused because it has.
func (c *client) do(name, token, body string, parameters ...any) reply {
	r := c.try(name, token, body, parameters...)
	if !r.ok() && (r.doubts == 0 || c.operations[name].keyed) {
		c.failf("%s %v %.300s: got %d %s", name, parameters, body, r.status, r.text)
	}
	return r
}

// get reads what must have a status.
func (c *client) get(status int, token, path string) reply {
	r := c.settle(token, http.MethodGet, path, "")
	if r.status != status {
		c.failf("GET %s: got %d, but by the answers so far it should be %d: %.300s", path, r.status, status, r.text)
	}
	return r
}

func (c *client) list(token, path string) (items []gjson.Result) {
	query := "?limit=200"
	if path == "/v1/webhooks" || path == "/v1/presets" { // These come whole.
		query = ""
	}
	for cursor := ""; ; {
		page := c.get(http.StatusOK, token, path+query+cursor)
		items = append(items, page.Get("items").Array()...)
		next := page.Get("next_cursor")
		if !next.Exists() {
			return items
		}
		cursor = "&cursor=" + next.Str
	}
}

func (c *client) unique(noun string) string { return fmt.Sprintf("%s %x", noun, c.random.Uint64()) }

func (c *client) chance(percent int) bool { return c.random.IntN(100) < percent }
