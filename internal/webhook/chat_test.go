package webhook_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// channel stands in for a Discord channel, and holds requests to Discord's rules.
type channel struct {
	*receiver
	hook string

	mu       sync.Mutex
	messages []string
}

func newChannel(t *testing.T, gm *apitest.Client) *channel {
	c := &channel{}
	c.receiver = listen(t, c.serve)
	c.hook = gm.Create("/v1/webhooks", `{"url": "%s?thread_id=7", "format": "discord"}`, c.URL)
	return c
}

var versionInPath = regexp.MustCompile(`^/api/v(\d+)/`)

// discordVersion returns the version of the API that Discord takes a request to be in, and its path without that.
func discordVersion(r received) (version int, path string) {
	named := versionInPath.FindStringSubmatch(r.URL.Path)
	if named == nil {
		return 6, r.URL.Path
	}
	version, _ = strconv.Atoi(named[1])
	return version, "/api/" + strings.TrimPrefix(r.URL.Path, named[0])
}

// rateLimit asks for a wait as Discord does: in milliseconds before version 8, and in seconds since.
func rateLimit(seconds float64) func(http.ResponseWriter, received) {
	return func(w http.ResponseWriter, r received) {
		wait := seconds
		if version, _ := discordVersion(r); version < 8 {
			wait *= 1000
		}
		body := fmt.Sprintf(`{"message": "You are being rate limited.", "retry_after": %g, "global": false}`, wait)
		reply(429, body, "Retry-After", fmt.Sprintf("%.0f", math.Ceil(wait)))(w, r)
	}
}

func (c *channel) serve(w http.ResponseWriter, r received) {
	payload, picture := gjson.ParseBytes(r.body), ""
	r.Body = io.NopCloser(bytes.NewReader(r.body))
	if file, header, err := r.FormFile("files[0]"); err == nil {
		payload, picture = gjson.Parse(r.FormValue("payload_json")), " +picture"
		if _, err := png.Decode(file); err != nil || payload.Get("attachments.0.filename").Str != header.Filename {
			c.t.Errorf("the picture is no PNG (%v), or is not listed in %s", err, payload)
		}
	}
	content := payload.Get("content").Str
	if length := utf8.RuneCountInString(content); length == 0 || length > 2000 || payload.Get("allowed_mentions").Raw != `{"parse":[]}` ||
		!payload.Get("attachments").IsArray() || r.URL.Query().Get("thread_id") != "7" || !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		c.t.Errorf("%s %s breaks a rule: %s", r.Method, r.URL, payload)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	var id int
	_, path := discordVersion(r)
	if _, err := fmt.Sscanf(r.Method+path, "PATCH"+secretPath+"/messages/%d", &id); err != nil {
		if r.Method+path+r.URL.Query().Get("wait") != "POST"+secretPath+"true" {
			c.t.Errorf("%s %s is neither a post nor an edit", r.Method, r.URL)
		}
		c.messages = append(c.messages, "")
		id = len(c.messages)
	}
	c.messages[id-1] = content + picture
	_, _ = fmt.Fprintf(w, `{"id": "%d"}`, id)
}

// read waits for the webhook to catch up, and returns the channel's messages.
func (c *channel) read(gm *apitest.Client) []string {
	c.t.Helper()
	caughtUp(c.t, gm, c.hook)
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

func lastSummary(gm *apitest.Client) string {
	return gm.Get("/v1/events?order=newest&limit=1").Text("items.0.summary")
}

func TestDiscordPostsRoundsAndStrikesThemOut(t *testing.T) {
	_, gm := start(t)
	session := newSession(gm, "Harvey")
	gm.Post(session+"/rounds", hourWon)
	c := newChannel(t, gm)
	gm.Post(session+"/undo", "") // The channel never heard of that round.
	var want []string
	for _, body := range []string{hourWon, `{"stake": 2, "hours": 5}`} {
		gm.Post(session+"/rounds", "%s", body)
		want = append(want, lastSummary(gm))
	}
	gm.Post(session+"/undo", "")
	want[1] = "~~" + want[1] + "~~"
	gm.Post(session+"/close", "")
	want = append(want, lastSummary(gm))
	if got := strings.Join(c.read(gm), "\n"); got != "**Faro** · "+strings.Join(want, "\n**Faro** · ") {
		t.Errorf("the channel has\n%s\nwant\n%s", got, strings.Join(want, "\n"))
	}

	t.Log("A post that someone has deleted is passed over, but a deleted webhook is given up.")
	c.answerWith(reply(404, `{"code": 10008}`))
	gm.Post(session+"/undo", "")
	c.read(gm)
	c.answerWith(reply(404, `{"code": 10015}`))
	gm.Post(session+"/rounds", hourWon)
	apitest.Eventually(t, "it is disabled", func() bool { return gm.Get(c.hook).Text("status") == "disabled" })
}

func TestDiscordGetsASharedBracketAfterEachStage(t *testing.T) {
	_, gm := start(t)
	c := newChannel(t, gm)
	cup := func() string {
		return gm.Create("/v1/tournaments", `{"name": "Cup", "seed": "cup", "buy_in": 1, "npcs": {"count": 12}}`)
	}
	shared := cup()
	gm.Post(shared+"/share", "")
	for i, step := range []struct {
		game, body string
		picture    bool
	}{{shared, "", false}, {shared, `{"until": "stage"}`, true}, {shared, `{"until": "end"}`, true}, {cup(), `{"until": "end"}`, false}} {
		gm.Post(step.game+"/rounds", "%s", step.body)
		if got := c.read(gm); len(got) != i+1 || strings.HasSuffix(got[i], "+picture") != step.picture {
			t.Fatalf("after step %d, want one more post, with a picture: %v. The channel has %q", i, step.picture, got)
		}
	}
	gm.Post(shared+"/undo", "")
	if got := c.read(gm); len(got) != 4 || !strings.Contains(got[2], "~~") || strings.Contains(got[2], "+picture") {
		t.Errorf("the ending is not struck out, or keeps its picture: %q", got)
	}
}

func TestNamesStayTextInDiscord(t *testing.T) {
	_, gm := start(t)
	c := newChannel(t, gm)
	names := []string{"@everyone", "<@&1> <#2> <t:3>", "**a** _b_ ~~c~~ ||d|| `e`", `[x](https://x.example) \`, "# big", strings.Repeat("*", 200)}
	for _, name := range names {
		session := gm.Create("/v1/sessions", `{"name": %q, "seat": {"character_id": %q}}`, name, gm.Character(name, 100))
		gm.Post(session+"/rounds", hourWon)
		gm.Post(session+"/undo", "")
	}
	escaped, struck := regexp.MustCompile(`\\(.)`), regexp.MustCompile(`^\*\*[^*]*\*\* · ~~[^~]*~~$`)
	for i, message := range c.read(gm) {
		bare := escaped.ReplaceAllString(message, "")
		if !struck.MatchString(bare) || strings.Count(bare, "*") != 4 || strings.ContainsAny(bare, "_|`[<\\\n") || strings.Contains(bare, "@everyone") || strings.Contains(bare, "://") {
			t.Errorf("there is markup in %s", message)
		}
		if read := strings.ReplaceAll(escaped.ReplaceAllString(message, "$1"), "\u2060", ""); !strings.Contains(read, names[i]) {
			t.Errorf("%s does not read as %s", message, names[i])
		}
	}
}

func TestDiscordsWaitsAreKept(t *testing.T) {
	server, gm := start(t)
	c := newChannel(t, gm)
	session := newSession(gm, "Harvey")
	wantWait := func(want float64, next func(http.ResponseWriter, received)) {
		c.answerWith(next)
		if wait := skipWait(t, server); wait > want || wait < want-20 {
			t.Errorf("it waits %.1f s, want %.1f", wait, want)
		}
	}
	c.answerWith(rateLimit(600.5))
	gm.Post(session+"/rounds", hourWon)
	gm.Post(session+"/rounds", hourWon)
	c.await(1)
	wantWait(601, reply(200, `{"id": "9"}`, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "90"))
	c.await(2)
	awaitStatus(t, gm, c.hook, "active")
	wantWait(90, c.serve)
	if got := c.read(gm); len(got) != 1 || !strings.Contains(got[0], "Hour 2") || len(c.all()) != 3 {
		t.Errorf("after %d requests, the channel has %q", len(c.all()), got)
	}
}

func TestSlackGetsPlainText(t *testing.T) {
	_, gm := start(t)
	to := listen(t, nil)
	hook := gm.Create("/v1/webhooks", `{"url": %q, "format": "slack"}`, to.URL)
	session := newSession(gm, "<!channel> & @all")
	gm.Post(session+"/rounds", hourWon)
	gm.Post(session+"/undo", "")
	caughtUp(t, gm, hook)
	got := to.all()
	if len(got) != 2 || !strings.HasPrefix(gjson.GetBytes(got[0].body, "text").Str, "Faro · Hour 1: &lt;!channel&gt; &amp; @\u2060all stakes") ||
		gjson.GetBytes(got[0].body, "mrkdwn").Raw != "false" || bytes.Equal(got[0].body, got[1].body) {
		t.Errorf("got %d posts, the first being %s", len(got), got[0].body)
	}
}

func TestAddingAChatAgainDoesNotDoubleItsPosts(t *testing.T) {
	_, gm := start(t)
	chat := newChannel(t, gm)
	const again = `{"url": " %s?thread_id=7", "format": "discord"%s}`
	if hook := gm.Create("/v1/webhooks", again, chat.URL, ""); hook != chat.hook {
		t.Fatalf("the same chat got the webhook %s beside %s", hook, chat.hook)
	}
	// These are other posts, or the same ones under another secret.
	gm.Post("/v1/webhooks", again, chat.URL, `, "types": ["tournament"]`)
	program := listen(t, nil)
	gm.Post("/v1/webhooks", `{"url": %q}`, program.URL)
	gm.Post("/v1/webhooks", `{"url": %q}`, program.URL)
	gm.Get("/v1/webhooks").Want("items.#", "4")
}
