package faults

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const (
	// publicURL keeps a test server's port out of share links.
	publicURL = "https://croupier.example"

	keptKey  = "the-third-hour"
	keptBody = `{"stake": 30}`
)

// evening is what a group still holds after breaking off in the middle of all
// three games. The dice are seeded, so every evening goes the same way.
type evening struct {
	GM, Player, Spectator, Revoked string
	Ann, Bob                       string
	Session, Pot, Tournament       string
	// Bracket is the path of the share link's JSON, and Picture of its SVG.
	Bracket, Picture string
	// Kept is the answer to the request with keptKey.
	Kept any
	Seen seen
}

func beginEvening(admin *apitest.Client) evening {
	gm := admin.NewCampaign(`{"name": "Riverboat Nights", "currency": {"name": "dollars", "symbol": "$"}}`)
	e := evening{GM: gm.Token, Ann: gm.Character("Ann", 1000), Bob: gm.Character("Bob O'Döul", 1000)}
	ann, revoked := gm.Mint(`{"role": "player", "character_ids": [%q]}`, e.Ann), gm.Mint(`{"role": "gm"}`)
	e.Player, e.Revoked, e.Spectator = ann.Token, revoked.Token, gm.Mint(`{"role": "spectator"}`).Token
	campaign := "/v1/campaigns/" + gm.CampaignID
	gm.Do(http.MethodDelete, campaign+"/tokens/"+revoked.TokenID, "").OK()

	e.Session = gm.Create("/v1/sessions", `{"seed": "session", "seat": {"character_id": %q}}`, e.Ann)
	ann.Post(e.Session+"/rounds", `{"stake": 10, "hours": 2}`)
	e.Kept = ann.Do(http.MethodPost, e.Session+"/rounds", keptBody, "Idempotency-Key", keptKey).OK().JSON.Value()

	e.Pot = gm.Create("/v1/pots", `{"seed": "pot", "wager": 20, "seats": [{"character_id": %q}, {"character_id": %q}, {"name": "Vargan"}]}`, e.Ann, e.Bob)
	gm.Post(e.Pot+"/rounds", `{}`)
	ann.Post(e.Pot+"/moves", `{"seats": [{"seat": 1}]}`).Want("open_round.number", "2")

	e.Tournament = gm.Create("/v1/tournaments", `{"seed": "cup", "name": "The Cup", "buy_in": 50, "table_size": 4,
		"seats": [{"character_id": %q}, {"character_id": %q}], "npcs": {"count": 5}, "prizes": {"shares": ["2/3", "25%%"]}}`, e.Ann, e.Bob)
	gm.Post(e.Tournament+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 1}, "gambling": {"roll": 1}}, {"seat": 2, "luck": {"roll": 1}, "gambling": {"roll": 1}}]}`)
	ann.Post(e.Tournament+"/moves", `{"seats": [{"seat": 1}]}`).Want("open_round.number", "2")
	share := gm.Post(e.Tournament+"/share", "")
	e.Bracket, e.Picture = strings.TrimPrefix(share.Text("json_url"), publicURL), strings.TrimPrefix(share.Text("svg_url"), publicURL)

	e.Seen = look(gm,
		campaign, campaign+"/tokens", "/v1/characters", "/v1/ledger", "/v1/events", "/v1/leaderboard", e.Bracket,
		e.Session, e.Session+"/rounds", e.Pot, e.Pot+"/rounds", e.Tournament, e.Tournament+"/rounds")
	return e
}

// resume finds the evening on a server, as it was left, and plays it to its end.
func (e evening) resume(t *testing.T, url string) {
	t.Helper()
	as := func(token string) *apitest.Client { return apitest.NewClient(t, url, token) }
	gm, ann := as(e.GM), as(e.Player)

	// First, so that what follows also shows that the repeat changed nothing.
	repeat := ann.Do(http.MethodPost, e.Session+"/rounds", keptBody, "Idempotency-Key", keptKey).OK()
	wantEqual(t, "Idempotent-Replayed", repeat.Header.Get("Idempotent-Replayed"), "true")
	wantEqual(t, "the repeated answer", knownFields(repeat.JSON, e.Kept), e.Kept)
	e.Seen.wantAgain(t, gm)
	as("").Get(e.Bracket)
	as("").Get(e.Picture)
	as(e.Revoked).Do(http.MethodGet, "/v1/me", "").Refused(401, "unauthenticated")
	ann.Do(http.MethodPost, e.Pot+"/undo", "").Refused(403, "forbidden")
	stream := as(e.Spectator).Stream("/v1/events/stream")
	defer stream.Close()

	gm.Post(e.Session+"/undo", "").Want("[rounds_played,seat.net]", `[2, 5]`)
	stream.Next().Want("[seq,type]", `[13, "session.undone"]`)
	ann.Post(e.Session+"/rounds", `{"stake": 10, "hours": 5}`).Want("new_rounds.#.net", `[-10, 5, 5, -10, 5]`)

	// Each open round is finished, taken back with the stored move, and played again.
	for _, game := range []struct{ path, field, want string }{
		{e.Pot, "new_rounds.0.[number,outcome,seats.#.net]", `[2, "won", [-20, -10, 30]]`},
		{e.Tournament, "new_rounds.0.[number,tables.#.eliminated,tables.0.rolls.#.luck.roll]", `[2, [[7]], [18, 36, 75]]`},
	} {
		gm.Post(game.path+"/rounds", "").Want(game.field, game.want)
		gm.Post(game.path+"/undo", "").Want("open_round.number", "2")
		gm.Post(game.path+"/undo", "").Want("open_round", "")
		gm.Post(game.path+"/rounds", "").Want(game.field, game.want)
	}
	gm.Post(e.Pot+"/close", "").Want("seats.#.net", `[14, -24, 10]`)
	gm.Post(e.Tournament+"/rounds", `{"until": "end"}`).
		Want("[status,seats.#.place,seats.#.net]", `["finished", [1, 2, 3, 6, 6, 4, 5], [183, 37, -50, -50, -50, -50, -50]]`)
	wantEqual(t, "the purses", []int{gm.Balance(e.Ann), gm.Balance(e.Bob)}, []int{1197, 1013})

	// These take numbers from sequences, which a restore must have set too.
	gm.CampaignID = gm.Get("/v1/me").Text("campaign.id")
	gm.Get("/v1/campaigns/"+gm.CampaignID+"/tokens").Want("items.0.role", `"spectator"`)
	newest := gm.Mint(`{"role": "gm"}`)
	wantEqual(t, "the newest token", gm.Get("/v1/campaigns/"+gm.CampaignID+"/tokens").Text("items.0.id"), newest.TokenID)
}

// seen is what the game master read last, by path.
type seen map[string]any

func look(gm *apitest.Client, paths ...string) seen {
	s := seen{}
	for _, path := range paths {
		s[path] = gm.Get(path).JSON.Value()
	}
	return s
}

func (s seen) lookAgain(gm *apitest.Client) seen { return look(gm, slices.Collect(maps.Keys(s))...) }

func (s seen) wantAgain(t *testing.T, gm *apitest.Client) {
	t.Helper()
	for path, was := range s {
		wantEqual(t, path, knownFields(gm.Get(path).JSON, was), was)
	}
}

// knownFields is a value without the fields that an earlier one lacks, since a later release may add some.
func knownFields(value gjson.Result, earlier any) any {
	switch earlier := earlier.(type) {
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value.Map() {
			if was, known := earlier[name]; known {
				fields[name] = knownFields(field, was)
			}
		}
		return fields
	case []any:
		if items := value.Array(); value.IsArray() && len(items) == len(earlier) {
			known := make([]any, len(items))
			for i, item := range items {
				known[i] = knownFields(item, earlier[i])
			}
			return known
		}
	}
	return value.Value()
}
