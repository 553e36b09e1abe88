package httpapi_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/ruleset"
)

func (c *crowd) oneIn(n int) bool { return c.IntN(n) == 0 }

// invent makes up a call. Most are what a table might send, some go to the schema's edges, and some break it.
func (c *crowd) invent(op operation) *call {
	made := &call{operation: op, by: c.someoneFor(op)}
	if !c.aim(made) {
		return nil
	}
	g := c.generator
	made.ruleset = cmp.Or(ruleset.Name(made.game.Get("ruleset").Str), oneOf(g, append(ruleset.Names(), ruleset.Genesys)...))
	g.adjust = smallField
	if !c.oneIn(8) {
		g.adjust = func(name string, s *openapi3.Schema, value any) any { return c.likely(made, name, s, value) }
	}
	query := url.Values{}
	for _, param := range op.Parameters {
		switch p := param.Value; {
		case p.In == openapi3.ParameterInQuery && (p.Required || c.oneIn(4)):
			query.Set(p.Name, fmt.Sprint(g.valid(p.Name, p.Schema.Value)))
		case p.Name == "Idempotency-Key" && c.oneIn(3):
			made.key = fmt.Sprint(c.Uint64())
		}
	}
	if len(query) > 0 {
		made.path += "?" + query.Encode()
	}
	switch {
	case op.RequestBody == nil:
	case op.id == "importCampaign":
		made.body = c.file[:oneOf(g, len(c.file), c.IntN(len(c.file)+1))]
	case c.oneIn(10):
		value, _ := g.spoilt("", op.RequestBody.Value.Content["application/json"].Schema.Value)
		made.body = encode(c.t, value)
	default:
		made.body = encode(c.t, g.valid("", op.RequestBody.Value.Content["application/json"].Schema.Value))
	}
	return made
}

// smallField keeps a tournament's NPCs few. With the race detector on, the odds of a thousand can outlast a request.
func smallField(name string, s *openapi3.Schema, value any) any {
	if name == "count" && s.Max != nil && *s.Max > 100 {
		return 7
	}
	return value
}

// someoneFor is most often someone who may make the call.
func (c *crowd) someoneFor(op operation) member {
	roles := op.Extensions["x-roles"].([]any)
	for !c.oneIn(20) {
		who := oneOf(c.generator, c.members[:oneOf(c.generator, 5, 5, len(c.members))]...)
		if slices.Contains(roles, any(who.role)) && !who.outsider || slices.Contains(roles, "anyone") {
			return who
		} else if roles[0] == "gm" && c.oneIn(2) {
			return c.members[0]
		}
	}
	return oneOf(c.generator, c.members...)
}

// aim fills in a call's path, and reports whether it could.
func (c *crowd) aim(made *call) bool {
	segments := strings.Split(made.pattern, "/")
	for i, segment := range segments {
		if !strings.HasPrefix(segment, "{") {
			continue
		}
		collection := segments[i-1]
		ids := c.ids[collection]
		switch {
		case collection == "seats":
			ids = []string{fmt.Sprint(c.seatFor(made))}
		case segment == "{slug}" && collection == "campaigns":
			ids = c.ids["pages"]
		case collection == "campaigns" && made.id != "deleteCampaign": // Only the others are deleted.
			ids = []string{c.gm.CampaignID}
		case collection == "characters" && made.method != http.MethodGet: // The NPC keeps the numbers that it is known by.
			ids = []string{oneOf(c.generator, slices.Delete(slices.Clone(ids), 2, 3)...)}
		case collection == "characters":
			ids = []string{oneOf(c.generator, ids...)}
		case strings.HasPrefix(made.id, "reveal") && c.oneIn(2):
			ids = c.ids["ended "+collection]
		case strings.HasSuffix(made.id, "Proof") && c.oneIn(2):
			ids = c.ids["revealed "+collection]
		}
		if len(ids) == 0 {
			return false
		}
		segments[i] = ids[len(ids)-1-c.IntN(min(len(ids), oneOf(c.generator, 1, 2, 2, 2, 3, len(ids))))]
		if c.oneIn(50) {
			segments[i] = oneOf(c.generator, c.annID, "0", "%00")
		} else if collection == "sessions" || collection == "pots" || collection == "tournaments" {
			made.game = c.gm.Get(strings.Join(segments[:i+1], "/")).JSON
		}
	}
	made.path = strings.Join(segments, "/")
	return !hopeless(made) || c.oneIn(6)
}

// hopeless reports whether a call is on a game that has ended, has no book, or has no seat of the caller's.
func hopeless(made *call) bool {
	switch {
	case !made.game.Exists(), made.method == http.MethodGet, strings.HasPrefix(made.id, "reveal"), strings.HasPrefix(made.id, "undo"):
		return false
	case strings.HasPrefix(made.id, "betOn"):
		return !made.game.Get("book_open").Bool()
	}
	return made.game.Get("finished_at").Exists() || !slices.ContainsFunc(seatsOf(made.game), made.by.actsFor)
}

func (m member) actsFor(seat gjson.Result) bool {
	return m.role != "player" || slices.Contains(m.characters, seat.Get("character_id").Str)
}

func seatsOf(game gjson.Result) []gjson.Result { return game.Get("[seat,seats]|@flatten").Array() }

// seatFor is most often a seat that is playing, and the caller's to act for.
func (c *crowd) seatFor(made *call) int {
	seats := seatsOf(made.game)
	for _, i := range c.Perm(len(seats)) {
		if made.by.actsFor(seats[i]) && seats[i].Get("status").Str == "playing" && !c.oneIn(10) {
			return i + 1
		}
	}
	return 1 + c.IntN(len(seats)+1)
}

// likely puts what a table might send in place of a value from the edge of its schema, nearly always.
func (c *crowd) likely(made *call, name string, s *openapi3.Schema, value any) any {
	g := c.generator
	switch value := value.(type) {
	case map[string]any:
		return c.likelyObject(made, name, s, value)
	case []any:
		switch {
		case name == "denominations":
			return json.RawMessage(oneOf(g, sterling, "[]"))
		case name == "seats" && made.game.Exists():
			return value[:min(len(value), oneOf(g, 1, 1, 3))]
		case name == "seats":
			for _, id := range c.ids["characters"][c.IntN(2):3] {
				value = append(value, map[string]any{"character_id": id})
			}
		}
		return value
	}
	if name == "count" { // A field of 1,000 would take all the test's time.
		return oneOf(g, 1, 1, 2, 3, 7)
	} else if c.oneIn(40) {
		return value
	}
	switch name {
	case "character_id", "character_ids", "from":
		if len(made.by.characters) > 0 && !c.oneIn(5) {
			return oneOf(g, made.by.characters...)
		}
		fallthrough
	case "to":
		return oneOf(g, oneOf(g, c.ids["characters"], c.ids["characters"][:3])...)
	case "game_id":
		return idOf(oneOf(g, append(c.games(), "pot_none")...))
	case "seat", "target":
		return c.seatFor(made)
	case "skill", "allowed_skills":
		return oneOf(g, gt.Terms(made.ruleset).Plain().Approaches()...)
	case "stake", "wager", "buy_in", "amount", "amounts", "added", "max_stake", "credit_limit":
		return 1 + c.IntN(oneOf(g, 10, 100))
	case "balance":
		return c.IntN(3000)
	case "min_payout", "final_table", "table", "committed_rounds", "max_rounds", "hours":
		return 1 + c.IntN(3)
	case "roll", "luck", "gambling", "total":
		if made.ruleset.Takes("total") {
			return 2 + c.IntN(11)
		}
		return 1 + c.IntN(100)
	case "success", "failure", "advantage", "threat", "triumph", "despair":
		return c.IntN(3)
	case "shares", "house_cut", "margin":
		return oneOf(g, "1/3", "0", "12.5%")
	case "locale":
		return oneOf(g, "en", "de-CH", "fr", "es", "ja")
	case "type", "types":
		return oneOf(g, "pot", "tournament", "session.played", "character")
	case "external_id":
		return fmt.Sprint("Actor.", c.IntN(1000))
	case "notes":
		return secretNotes
	case "seed":
		return secretPhrase
	case "url":
		if made.id == "createWebhook" {
			return c.hookURL
		}
		return c.URL + oneOf(g, "/brackets/"+oneOf(g, append(c.ids["brackets"], "none")...), "/campaigns/"+oneOf(g, append(c.ids["pages"], "none")...))
	case "format":
		if made.id == "getOEmbed" {
			return "json"
		} else if len(s.Enum) == 0 {
			return oneOf(g, "{n} kr.", "")
		}
	}
	return value
}

// likelyObject drops most of the fields that rule each other out, or that the caller may not give.
func (c *crowd) likelyObject(made *call, name string, s *openapi3.Schema, object map[string]any) any {
	if name == "pay_table" {
		return json.RawMessage(oneOf(c.generator, `{"success": {"success": "1/4"}}`, `{"fumble": {"critical": "1000"}, "failure": {"failure": "-1"}}`))
	}
	if name == "checks" && s.Properties["pays"] != nil {
		return json.RawMessage(`{"skills": ["insight", "gambling"], "target": "2d6+2", "pays": ["-2", "0", "3/2"]}`)
	} else if c.oneIn(20) {
		return object
	}
	drop := func(keys ...string) {
		for _, key := range keys {
			delete(object, key)
		}
	}
	for _, field := range strings.Fields("roll total result modifier bonus_dice modifiers difficulty checks spends symbol_values cheat_upgrades") {
		if !made.ruleset.Takes(field) {
			drop(field)
		}
	}
	if s.Properties["ruleset"] != nil && s.Properties["difficulty"] != nil {
		object["ruleset"] = made.ruleset
		if !made.ruleset.Takes("target") {
			drop("target")
		}
	}
	for _, rule := range [][]string{
		{"checks", "pay_table", "luck", "gambling", "hours"},
		{"result", "level"},
		{"character_id", "name", "kind", "external_id"},
		{"roll", "level"},
		{"amount", "balance"},
		{"amounts", "shares", "house_cut"},
		{"denominations", "decimals"},
		{"game_id", "session", "pot", "tournament"},
		{"tournament", "session", "pot"},
		{"pot", "session"},
	} {
		if object[rule[0]] != nil {
			drop(rule[1:]...)
		}
	}
	if made.by.role == "player" && made.id != "askToJoin" {
		drop("modifier", "bonus_dice", "modifiers", "roll_modifiers", "loses_draw", "force", "skills", "remove_skills", "refresh", "name")
	}
	if !c.oneIn(4) {
		drop("remove_skills", "deal", "spends", "table", "allowed_skills", "skill", "seed", "max_rounds")
	}
	if name == "session" || name == "pot" || name == "tournament" {
		drop("seed", "external_id")
	}
	if s.Properties["kind"] != nil && s.Properties["character_id"] != nil && object["character_id"] == nil {
		object["name"] = "Guest"
	}
	if (object["kind"] != "npc" && made.id == "createCharacter" && name == "") || object["kind"] == "pc" && made.id != "updateCharacter" {
		object["skills"] = json.RawMessage(`{"luck": 40, "gambling": 70, "cool": {"characteristic": 2, "ranks": 1}, "bonuses": {"gambling": 2}}`)
	}
	if s.Properties["buy_in"] != nil && object["seats"] == nil {
		object["seats"] = c.likely(made, "seats", nil, []any{})
	}
	if s.Properties["archived"] != nil {
		object["archived"] = c.oneIn(5)
	}
	if drop("npc_count"); object["mode"] == "simplified" {
		object["npc_count"] = 1 + c.IntN(3)
	}
	if s.Properties["expected_version"] != nil && c.oneIn(10) {
		object["expected_version"] = made.game.Get("version").Int() + int64(c.IntN(2))
	}
	return object
}
