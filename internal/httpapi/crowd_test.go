package httpapi_test

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

var (
	crowdSeed  = flag.Uint64("crowd-seed", 1, "the seed of TestACrowdCallsAtRandom")
	crowdCalls = flag.Int("crowd-calls", 500, "how many calls it makes, at least")
)

// member is one of a crowd. An outsider has no token of the campaign's.
type member struct {
	*apitest.Client
	role       string
	characters []string
	outsider   bool
}

type operation struct {
	*openapi3.Operation
	id, method, pattern string
}

// call is one request, and what it got.
type call struct {
	operation
	by              member
	path, body, key string
	// game is the one in the path, as its game master saw it just before.
	game gjson.Result
	// ruleset is that game's, or the one to give a new game.
	ruleset ruleset.Name
	answer  *apitest.Answer
}

func (c *call) String() string {
	return fmt.Sprintf("%s %.200s %.600s, by %s %q", c.method, c.path, c.body, c.by.role, c.by.characters)
}

// crowd is everyone who can call a server, and what they have learnt of one campaign.
type crowd struct {
	*party
	generator
	members []member
	// ids are what a path's parameter can be, by the segment before it, oldest first.
	ids map[string][]string
	// file is the latest export.
	file     string
	openDice bool
	// keyed are the calls that succeeded with an idempotency key.
	keyed []*call
	// statuses counts each operation's answers, by the hundred.
	statuses map[string]*[6]int
	calls    int
	// playedUnder has the rulesets of the games in which a call has finished a round.
	playedUnder map[ruleset.Name]bool
	secrets     crowdSecrets

	// hook is a webhook that no call names, and so gets every event.
	hook, hookURL string
	mu            sync.Mutex
	posted        []string
}

func newCrowd(t *testing.T) *crowd {
	p := newParty(t, func(o *apitest.Options) { o.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
	c := &crowd{party: p, generator: generator{Rand: rand.New(rand.NewPCG(*crowdSeed, 21)), p: p}, statuses: map[string]*[6]int{}}
	c.playedUnder = map[ruleset.Name]bool{}
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.posted = append(c.posted, string(body))
		_, _ = fmt.Fprintf(w, `{"id": "%d"}`, len(c.posted))
	}))
	t.Cleanup(receiver.Close)
	t.Cleanup(p.Webhooks.Start())
	c.hookURL, c.secrets = receiver.URL+"/"+secretAddress, newCrowdSecrets(p)
	c.hook = p.gm.Create("/v1/webhooks", `{"url": %q}`, c.hookURL)
	c.ids = map[string][]string{"characters": {p.annID, p.bobID, c.secrets.npcID}}
	for _, id := range c.ids["characters"] {
		p.gm.Patch("/v1/characters/"+id, `{"skills": {"bonuses": {"gambling": 3, "insight": 1}}}`)
	}
	c.members = []member{
		{Client: p.gm, role: "gm"},
		{Client: p.spectator, role: "spectator"},
		{Client: p.ann, role: "player", characters: []string{p.annID}},
		{Client: p.bob, role: "player", characters: []string{p.bobID}},
		{Client: p.Admin, role: "admin"},
		{Client: p.As(""), role: "stranger", outsider: true},
		{Client: p.Campaign(), role: "gm", outsider: true},
	}
	return c
}

// operations lists the contract's, each as many times as makes games go deep before they end.
func operations() (all []operation) {
	weights := map[*regexp.Regexp]int{
		regexp.MustCompile(`^move`):         12,
		regexp.MustCompile(`^(play|betOn)`): 8,
		regexp.MustCompile(`^(create(Pot|Tournament|Preset)|join|undo|open.*Book|update.*Seat)`): 3,
	}
	paths := apitest.Contract().Paths.Map()
	for _, pattern := range slices.Sorted(maps.Keys(paths)) {
		methods := paths[pattern].Operations()
		for _, method := range slices.Sorted(maps.Keys(methods)) {
			op, weight := operation{methods[method], operationID(methods[method]), method, pattern}, 1
			for ids, times := range weights {
				if ids.MatchString(op.id) {
					weight = times
				}
			}
			if op.id == "downloadBackup" {
				continue // A test server makes none.
			}
			all = append(all, slices.Repeat([]operation{op}, weight)...)
		}
	}
	return all
}

// sequels are tried straight after an operation, since what allows them would seldom last until their turn.
var sequels = map[string]string{
	"createSession":    "cutSession",
	"createPot":        "cutPot joinPot openPotBook betOnPot betOnPot",
	"createTournament": "cutTournament joinTournament openTournamentBook betOnTournament betOnTournament",
	"createPreset":     "openPreset startPresetForParty",
	"invite":           "askToJoin approveJoinRequest askToJoin declineJoinRequest",
}

// The calls are seeded. Most dice are not, since a chosen seed has no proof, so a failure prints its call.
// The harness holds every answer to the contract, allows no 500, and ends with the audit.
func TestACrowdCallsAtRandom(t *testing.T) {
	t.Parallel()
	c, all := newCrowd(t), operations()
	writes := slices.DeleteFunc(slices.Clone(all), func(op operation) bool { return op.method == http.MethodGet })
	tryWithSequels := func(op operation) {
		c.try(op)
		for id := range strings.FieldsSeq(sequels[op.id]) {
			c.try(all[slices.IndexFunc(all, func(op operation) bool { return op.id == id })])
		}
	}
	for c.calls < *crowdCalls {
		tryWithSequels(oneOf(c.generator, all...))
	}
	// What needs many things to be so at once, such as a proof, may not have had its chance yet.
	for tries := 0; ; tries++ {
		left := slices.DeleteFunc(slices.Clone(all), func(op operation) bool { return c.statuses[op.id] != nil && c.statuses[op.id][2] > 0 })
		if len(left) == 0 {
			break
		} else if tries == 5000 {
			t.Fatalf("%s never succeeded: its answers, by the hundred, were %v", left[0].id, c.statuses[left[0].id])
		}
		c.try(oneOf(c.generator, left...))
		tryWithSequels(oneOf(c.generator, writes...))
	}
	t.Log(c.calls, "calls finished rounds under", slices.Sorted(maps.Keys(c.playedUnder)))
	for _, id := range slices.Sorted(maps.Keys(c.statuses)) {
		if testing.Verbose() {
			t.Logf("%-22s %4d accepted, %4d refused", id, c.statuses[id][2], c.statuses[id][4])
		}
	}
	c.wantRepeatsAnsweredAsAtFirst()
	c.wantNoSecretInAnyGame()
	c.wantNoSecretInWhatWasSent()
	c.wantACopy()
	c.endEveryGame()
	c.wantACopy()
}

// try makes one call of an operation, unless there is nothing yet for its path to name.
func (c *crowd) try(op operation) {
	made := c.invent(op)
	if made == nil {
		return
	}
	if c.send(made); c.statuses[op.id] == nil {
		c.statuses[op.id] = &[6]int{}
	}
	c.calls++
	c.statuses[op.id][made.answer.Status/100]++
	if c.wantNoSecret(made); c.t.Failed() {
		c.t.Fatalf("that was %v", made)
	}
	if made.answer.Status < http.StatusMultipleChoices && !made.by.outsider {
		c.learn(made)
	} else if made.answer.Status == http.StatusUnauthorized && made.by.Token != "" { // A revoked token is tried once.
		c.members = slices.DeleteFunc(c.members, func(m member) bool { return m.Client == made.by.Client })
	}
}

func (c *crowd) send(made *call) {
	switch {
	case strings.HasPrefix(made.id, "stream"): // A stream has no end to read to.
		request, _ := http.NewRequestWithContext(c.t.Context(), made.method, c.URL+made.path, nil)
		request.Header.Set("Authorization", "Bearer "+made.by.Token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			c.t.Fatal(err)
		}
		_ = response.Body.Close()
		made.answer = &apitest.Answer{Status: response.StatusCode}
	case made.key != "":
		made.answer = postWithKey(made.by.Client, made.key, made.path, made.body)
	default:
		made.answer = made.by.Do(made.method, made.path, made.body)
	}
}

// learn notes what a call has made or removed.
func (c *crowd) learn(made *call) {
	got := made.answer.JSON
	add := func(collection, id string) {
		c.ids[collection] = append(slices.DeleteFunc(c.ids[collection], func(known string) bool { return known == id }), id)
	}
	if location := strings.Split(made.answer.Header.Get("Location"), "/"); len(location) > 2 {
		if collection := location[len(location)-2]; made.id != "createToken" || strings.Contains(made.path, c.gm.CampaignID) {
			add(collection, location[len(location)-1])
		}
	}
	if got.Get("finished_at").Exists() && got.Get("fairness.commitment").Exists() && made.game.Exists() {
		add("ended "+strings.Split(made.path, "/")[2], made.game.Get("id").Str)
	}
	if got.Get("new_rounds.0").Exists() {
		c.playedUnder[made.ruleset] = true
	}
	if made.key != "" {
		c.keyed = append(c.keyed, made)
	}
	switch made.id {
	case "createToken":
		holder := member{Client: c.As(got.Get("token").Str), role: got.Get("role").Str, outsider: !strings.Contains(made.path, c.gm.CampaignID)}
		holder.TokenID = got.Get("id").Str
		for _, id := range got.Get("character_ids").Array() {
			holder.characters = append(holder.characters, id.Str)
		}
		c.members = append(c.members, holder)
	case "updateToken":
		for i, m := range c.members {
			if m.TokenID == got.Get("id").Str {
				c.members[i].characters = nil
				for _, id := range got.Get("character_ids").Array() {
					c.members[i].characters = append(c.members[i].characters, id.Str)
				}
			}
		}
	case "startPresetForParty":
		for _, id := range got.Get("started.#.game_id").Array() {
			add("sessions", id.Str)
		}
	case "invite":
		c.ids["invitations"] = []string{got.Get("code").Str}
	case "endInvitation":
		c.ids["invitations"], c.ids["requests"] = nil, nil
	case "shareTournament":
		add("brackets", idOf(got.Get("url").Str))
	case "shareCampaign":
		add("pages", idOf(got.Get("url").Str))
	case "unshareCampaign":
		c.ids["pages"] = nil
	case "revealSession", "revealPot", "revealTournament":
		add("revealed "+strings.Split(made.path, "/")[2], made.game.Get("id").Str)
	case "exportCampaign":
		c.file = made.answer.Body
	case "updateCampaign":
		c.openDice = got.Get("open_dice").Bool()
	case "deleteCampaign", "revokeToken", "removeWebhook", "deletePreset":
		for collection, ids := range c.ids {
			c.ids[collection] = slices.DeleteFunc(ids, func(id string) bool { return id == idOf(made.path) })
		}
	}
}

func (c *crowd) wantRepeatsAnsweredAsAtFirst() {
	for _, first := range c.keyed {
		again := postWithKey(first.by.Client, first.key, first.path, first.body)
		if again.Status != http.StatusUnauthorized { // Its token has been revoked.
			wantEqual(c.t, fmt.Sprint("the repeat of ", first), []any{again.Body, replayed(again)}, []any{first.answer.Body, true})
		}
	}
}

func (c *crowd) games() (paths []string) {
	for _, kind := range gameKinds {
		for _, id := range c.ids[kind.name] {
			paths = append(paths, "/v1/"+kind.name+"/"+id)
		}
	}
	return paths
}

// wantACopy exports the campaign and imports it. Links are not exported, so it revokes them first.
func (c *crowd) wantACopy() {
	c.gm.Do(http.MethodDelete, c.campaign()+"/share", "").OK()
	for _, id := range c.ids["tournaments"] {
		c.gm.Do(http.MethodDelete, "/v1/tournaments/"+id+"/share", "").OK()
	}
	wantEqual(c.t, "the copy", readAll(c.Import(c.export()), c.games()), readAll(c.gm, c.games()))
}

func (c *crowd) endEveryGame() {
	// A copy in which a game is open keeps that game from being revealed.
	for _, id := range c.query("SELECT id FROM campaigns WHERE id <> '" + c.gm.CampaignID + "'") {
		c.Admin.Do(http.MethodDelete, "/v1/campaigns/"+id, "").OK()
	}
	for _, game := range c.games() {
		now, kind := c.gm.Get(game), strings.Split(game, "/")[2]
		if wantAWayOut(c.party, kind, game, now); now.Text("fairness.chosen_by") == "server" {
			verified(c.t, c.spectator.Get(revealed(c.party, game)+"/proof"))
		} else {
			ended(c.party, game)
		}
	}
	for _, kind := range gameKinds {
		c.gm.Get("/v1/"+kind.name+"?status=open").Want("items", "[]")
	}
	wantEqual(c.t, "the games that still hold money", c.query("SELECT id FROM games WHERE escrow <> 0 AND campaign_id = '"+c.gm.CampaignID+"'"), []string{})
}
