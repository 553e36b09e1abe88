package httpapi_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// The words that a crowd puts in a webhook's address, a game's notes and a chosen seed.
const secretAddress, secretNotes, secretPhrase = "SECRETADDRESS", "SECRETNOTES", "SECRETPHRASE"

var (
	// The first digits of the NPC's purse outlast small stakes, in any language, and in pence or in pounds.
	npcsPurse = regexp.MustCompile(`(^|[^\d.])(987\D?65\d\D?\d{3}|£4\D?115\D?2\d\d)(\D|$)`)
	// A token, a webhook's secret or address, or a seed's phrase.
	credential = regexp.MustCompile(`\b(gm|player|spectator)_[A-Z2-7]{26}|whsec_[\w+/=]+|` + apitest.AdminToken + `|` + secretAddress + `|` + secretPhrase)
	seedLike   = regexp.MustCompile(`[0-9a-f]{64}`)
)

type crowdSecrets struct {
	npcID string
	// harmless are the texts that look like a seed, and are known to be none that is secret.
	harmless map[string]bool
}

func newCrowdSecrets(p *party) crowdSecrets {
	return crowdSecrets{harmless: map[string]bool{}, npcID: p.gm.Post("/v1/characters", `{"name": "Moriarty", "kind": "npc", "balance": 987655000,
		"skills": {"luck": 80, "gambling": 90, "cool": {"characteristic": 4, "ranks": 3}}}`).Text("id")}
}

// shownOnce has the field in which an operation shows the secret that it has made.
var shownOnce = map[string]string{"createCampaign": "gm_token", "importCampaign": "gm_token", "createToken": "token", "askToJoin": "token", "createWebhook": "secret"}

// wantNoSecret holds an answer to the table of secrets in docs/api.md.
func (c *crowd) wantNoSecret(made *call) {
	answer, viewer := made.answer, made.by
	if made.id == "exportCampaign" && answer.Status == http.StatusOK || strings.HasSuffix(made.pattern, ".png") {
		return
	}
	shown := func(what string) { c.t.Fatalf("%v shows %s: %.3000s", made, what, answer.Body) }
	for _, secret := range credential.FindAllString(answer.Body, -1) {
		if secret != answer.JSON.Get(shownOnce[made.id]).Str {
			shown(secret)
		}
	}
	for _, text := range seedLike.FindAllString(answer.Body, -1) {
		if !c.secrets.harmless[text] && c.isSecretSeed(text) {
			shown("a seed")
		}
		c.secrets.harmless[text] = true
	}
	if public := !strings.HasPrefix(made.path, "/v1/") || strings.HasPrefix(made.path, "/v1/invitations/"); public {
		viewer = member{role: "spectator"}
		if !strings.Contains(made.pattern, "bracket") && strings.Contains(answer.Body, secretNotes) {
			shown("a game's notes")
		}
	}
	switch {
	case viewer.outsider:
		if answer.Status < http.StatusMultipleChoices && slices.ContainsFunc(c.ids["characters"], func(id string) bool { return strings.Contains(answer.Body, id) }) {
			shown("another campaign's character")
		}
		return
	case viewer.role == "gm", strings.HasPrefix(made.path, "/v1/odds/"), made.id == "createCampaign", made.id == "importCampaign", made.id == "createToken":
		return
	case slices.Contains(viewer.characters, c.secrets.npcID):
	case npcsPurse.MatchString(markup.ReplaceAllString(answer.Body, " ")):
		shown("the NPC's purse")
	case strings.Contains(answer.Body, c.secrets.npcID) && !strings.HasSuffix(made.id, "Events"):
		shown("the NPC's id")
	}
	diceOpen := c.openDice && (!strings.HasPrefix(made.path, "/campaigns/") || made.id == "getNewestBracket") || strings.HasSuffix(made.id, "Proof")
	owner := made.game.Get("seat.character_id").Str
	if strings.HasSuffix(made.id, "Odds") && answer.Status == http.StatusOK && !diceOpen && !slices.Contains(viewer.characters, owner) {
		shown("the odds")
	}
	eachField(answer.JSON, owner, seatsOf(made.game), func(key, owner string) {
		if key == "gm_notes" {
			shown("the game master's notes")
		}
		ofDice := slices.Contains(diceSecrets, key) || key == "bonus" || key == "counted"
		secret := slices.Contains(moneySecrets, key) || key == "event_seq" || ofDice && !diceOpen
		if secret && !slices.Contains(viewer.characters, owner) {
			shown(fmt.Sprintf("the field %s of %q", key, owner))
		}
	})
}

func (c *crowd) isSecretSeed(text string) bool {
	return len(c.query(fmt.Sprintf(`SELECT id FROM games WHERE campaign_id = '%s' AND fairness->>'revealed' IS DISTINCT FROM 'true' AND '\x%s' IN (seed, first_seed)`, c.gm.CampaignID, text))) > 0
}

// eachField visits every field in a value, with the id of the character that it is about, if any.
func eachField(value gjson.Result, owner string, seats []gjson.Result, visit func(key, owner string)) {
	if len(seats) == 0 && value.Get("rounds_played").Exists() { // A game that came with an event.
		owner, seats = value.Get("seat.character_id").Str, seatsOf(value)
	}
	if seat := value.Get("seat"); seat.Type == gjson.Number {
		owner = value.Get("character_id").Str // In a list of games, only this says whose seat is awaited.
		if seat.Int() > 0 && int(seat.Int()) <= len(seats) {
			owner = seats[seat.Int()-1].Get("character_id").Str
		}
	} else if id := value.Get(`[character_id,from.id,to.id,id].#(%"chr_*")`).Str; id != "" {
		owner = id
	}
	value.ForEach(func(key, field gjson.Result) bool {
		if key.Str == "checks" && field.IsObject() {
			return true // A session's rules, whose skills are only names.
		}
		if visit(key.Str, owner); field.Type == gjson.JSON {
			eachField(field, owner, seats, visit)
		}
		return true
	})
}

// wantNoSecretInAnyGame has a player read all of every game, since few reads come at random between two changes.
func (c *crowd) wantNoSecretInAnyGame() {
	c.openDice = c.gm.Patch(c.campaign(), `{"open_dice": false}`).JSON.Get("open_dice").Bool()
	for _, game := range c.games() {
		state := c.gm.Get(game).JSON
		for _, path := range []string{game, game + "/rounds?limit=200", game + "/book"} {
			c.wantNoSecret(&call{by: c.members[2], path: path, game: state, answer: c.ann.Do(http.MethodGet, path, "")})
		}
	}
}

// wantNoSecretInWhatWasSent searches a player's stream, the webhooks' posts and the log.
func (c *crowd) wantNoSecretInWhatWasSent() {
	events := operation{id: "streamEvents"}
	stream := c.ann.Stream("/v1/events/stream?after=0")
	last := lastEvent(c.gm).Int("items.0.seq")
	for range last {
		c.wantNoSecret(&call{operation: events, by: c.members[2], path: "/v1/events/stream", answer: stream.Next()})
	}
	stream.Close()
	apitest.Eventually(c.t, "the webhook has caught up", func() bool { return c.gm.Get(c.hook).Int("delivered_seq") == last })
	c.mu.Lock()
	posted := slices.Clone(c.posted)
	c.mu.Unlock()
	for _, body := range posted {
		if !strings.Contains(body, "\x89PNG") {
			c.wantNoSecret(&call{operation: events, answer: &apitest.Answer{Body: body, JSON: gjson.Parse(body)}})
		}
	}
	wantEqual(c.t, "the secrets in the log", credential.FindAllString(c.Log(), -1), nil)
	wantEqual(c.t, "the errors in the log", regexp.MustCompile(`.*level=ERROR.*`).FindAllString(c.Log(), -1), nil)
}
