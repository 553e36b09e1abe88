package httpapi_test

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// A secret is found by its field, or by a number that nothing else in the test comes near.
var (
	moneySecrets = []string{"balance", "house_balance", "credit_limit", "ledger line", "7654", "8765"}
	diceSecrets  = []string{
		"skills", "modifiers", "skill", "chance", "roll", "dice", "faces", "roll_modifiers", "modifier",
		"bonus_dice", "dropped", "871", "863", "853", "857", "deception",
	}
	plotSecrets = []string{"gm_notes", "butler"}
	allSecrets  = slices.Concat(moneySecrets, diceSecrets, plotSecrets)

	// The first four digits of Bob's and the NPC's purses outlast any play.
	secretText = regexp.MustCompile(`\b(7654|8765)\d{3}\b|\b(871|863|853|857|deception|butler)\b`)
	// A page or a drawing is searched without its tags and styles, whose coordinates can be any number.
	markup = regexp.MustCompile(`(?s)<style.*?</style>|<[^>]*>`)
)

// secretGames has played every kind of game, and has left a round open in each that can have one.
type secretGames struct {
	*party
	npcID, annsSession string
	// ids are what {id} can be, by the collection before it.
	ids map[string][]string
	// told is all that Ann was answered when she acted.
	told []*apitest.Answer
}

// playSecretGames adds shift to every secret number. A small one changes no result.
func playSecretGames(t *testing.T, shift int) *secretGames {
	p := newParty(t)
	const skills = `"skills": {"luck": %d, "gambling": %d, "deception": {"characteristic": 6, "ranks": 5}}`
	p.gm.Patch("/v1/characters/"+p.bobID, "{"+skills+"}", 871+shift, 863+shift)
	p.gm.Post("/v1/characters/"+p.bobID+"/adjustments", `{"balance": %d}`, 7654500+shift)
	p.gm.Patch("/v1/characters/"+p.bobID, `{"on_credit": true, "credit_limit": %d}`, 7654321+shift)
	p.gm.Character("Cy", 7654000+shift)
	s := &secretGames{party: p, annsSession: p.session("")}
	s.npcID = p.gm.Post("/v1/characters", `{"name": "Moriarty", "kind": "npc", "balance": %d, "external_id": "Actor.npc", `+skills+"}",
		8765500+shift, 853+shift, 857+shift).Text("id")
	p.gm.Post("/v1/characters/"+s.npcID+"/adjustments", `{"amount": %d}`, 1+shift)
	p.gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 1}`, s.npcID, p.bobID)
	notes := fmt.Sprintf(`"gm_notes": "The butler did it %d times."`, shift)
	for _, id := range []string{p.annID, p.bobID, s.npcID} {
		p.gm.Patch("/v1/characters/"+id, "{%s}", notes)
	}
	p.gm.Patch(s.annsSession, "{%s}", notes)
	s.ids = map[string][]string{"campaigns": {p.gm.CampaignID}, "characters": {p.annID, p.bobID, s.npcID}, "sessions": {idOf(s.annsSession)}}
	start := func(kind, fields string) string {
		game := p.create(kind, strings.ReplaceAll(fields, "$npc", s.npcID), `"seed": "secrets", `+notes)
		s.ids[kind] = append(s.ids[kind], idOf(game))
		return game
	}
	annTries := func(path, body string, status int) {
		// The second answer is the one kept for a retry.
		key := fmt.Sprint(len(s.told))
		for range 2 {
			answer := p.ann.Do(http.MethodPost, path, body, "Idempotency-Key", key)
			wantStatus(t, answer, status)
			s.told = append(s.told, answer)
		}
	}

	const modifiers = `"roll_modifiers": {"luck": {"modifier": -1, "bonus_dice": 1}}`
	for _, id := range []string{"$bob", "$npc"} {
		session := start("sessions", `"seat": {"character_id": "`+id+`", `+modifiers+`}`)
		p.gm.Post(session+"/rounds", `{"stake": 10, "hours": 2}`)
		p.gm.Post(session+"/rounds", `{"stake": 10, "luck": {"level": "fumble"}, "gambling": {"roll": %d}}`, 77+shift)
		p.gm.Post(session+"/undo", "")
		annTries(session+"/rounds", `{"stake": 1000000000}`, 403)
	}

	// A den's own seat may be an NPC's.
	den := p.gm.Create("/v1/presets", `{"name": "The Lily", "open_to_players": true,
		"session": {"seat": {"character_id": %q, "skills": {"luck": %d}, %s}, %s}}`, s.npcID, 853+shift, modifiers, notes)
	s.ids["presets"] = []string{idOf(den)}
	p.gm.Post(den+"/party", `{"character_ids": [%q, %q]}`, p.bobID, s.npcID)
	annTries(den+"/start", "", 201)

	const choice = `"skill": "deception", "modifiers": {"boost": 7}`
	for _, mode := range []string{`"mode": "competitive"`, `"mode": "simplified", "npc_count": 2`} {
		pot := start("pots", mode+`, "wager": 10, "seats": [{"character_id": "$ann"}, {"character_id": "$bob", `+choice+`}, {"character_id": "$npc", `+choice+`}]`)
		p.gm.Post(pot+"/rounds", "")
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {}, "spends": []}]}`)
		annTries(pot+"/moves", `{"seats": [{"seat": 1, "check": {}, "spends": []}]}`, 200)
		annTries(pot+"/moves", `{"seats": [{"seat": 2, "check": {"skill": "skulduggery"}}]}`, 403)
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 3}]}`)
		annTries(pot+"/moves", `{"seats": [{"seat": 1}]}`, 200)
	}

	const field = `"name": "The Cup", "buy_in": 10, "seats": [{"character_id": "$ann"}, {"character_id": "$bob"}, {"character_id": "$npc", ` + modifiers + `}],
		"npcs": {"count": 2, "skills": {"luck": 853}}`
	finished, cup := start("tournaments", field), start("tournaments", field)
	for _, game := range []string{finished, cup} {
		s.ids["brackets"] = append(s.ids["brackets"], idOf(p.gm.Post(game+"/share", "").Text("url")))
		for _, id := range []string{p.bobID, s.npcID} {
			p.gm.Post(withBook(p, game)+"/bets", `{"character_id": %q, "seat": 2, "stake": 1}`, id)
		}
	}
	p.gm.Post(finished+"/rounds", `{"until": "end"}`)
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"roll": 99}, "gambling": {"roll": 77}}, {"seat": 3, "luck": {"roll": 99}, "gambling": {"roll": 100}}]}`)
	annTries(cup+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 1}}]}`, 200)
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 4, "luck": {}, "gambling": {}}]}`)
	annTries(cup+"/moves", `{"seats": [{"seat": 1}]}`, 200)
	annTries(cup+"/seats/1/leave", "", 409)
	return s
}

// readings returns every GET of the contract, for everything that its path can name.
func (s *secretGames) readings() []string {
	paths := []string{"/v1/ledger?character_id=" + s.bobID, "/v1/ledger?game_id=" + s.ids["pots"][0], "/v1/characters?external_id=Actor.npc"}
	request, page := s.ask("Mabel").Header.Get("Location"), s.page()
	s.ids["invitations"] = []string{idOf(s.invite())}
	s.ids["presets"] = append(s.ids["presets"][:1], idOf(roleTargets["$preset"](s.party)))
	s.ids["webhooks"] = []string{idOf(roleTargets["$webhook"](s.party))}
	contract := apitest.Contract().Paths.Map()
	for _, pattern := range slices.Sorted(maps.Keys(contract)) {
		item := contract[pattern]
		// Streams are read apart, /v1/odds answers from its query alone, and a PNG has no text to search.
		if item.Get == nil || strings.HasPrefix(strings.ToLower(item.Get.OperationID), "stream") ||
			strings.HasPrefix(pattern, "/v1/odds/") || strings.HasSuffix(pattern, ".png") {
			continue
		}
		path := strings.NewReplacer("{token_id}", s.bob.TokenID, "{request_id}", idOf(request)).Replace(pattern)
		if item.Get.Parameters.GetByInAndName("query", "limit") != nil {
			path += "?limit=200"
		}
		if pattern == "/v1/events" {
			for _, id := range slices.Concat(s.ids["sessions"], s.ids["pots"], s.ids["tournaments"]) {
				paths = append(paths, "/v1/events?limit=200&include=game&game_id="+id)
			}
		}
		if strings.HasSuffix(path, "/quote") {
			path += "?seat=2&stake=100"
		}
		if strings.HasPrefix(path, "/campaigns/") || path == "/oembed" {
			path = strings.NewReplacer("/campaigns/{slug}", page, "/oembed", "/oembed?url="+page).Replace(path)
		}
		before, rest, named := strings.Cut(path, "/{")
		if !named {
			paths = append(paths, path)
			continue
		}
		ids := s.ids[idOf(before)]
		if _, after, _ := strings.Cut(rest, "}"); len(ids) == 0 || strings.Contains(after, "{") {
			s.t.Errorf("this test cannot yet read %s", pattern)
		} else {
			for _, id := range ids {
				paths = append(paths, before+"/"+id+after)
			}
		}
	}
	return paths
}

// found says where each secret was first seen.
type found map[string]string

// search notes the secrets in a value. What is Ann's is no secret from her, so
// it follows whose seat or character each part is about.
func (s *secretGames) search(f found, where string, value gjson.Result, viewer *apitest.Client, anns bool) {
	if !value.IsObject() && !value.IsArray() {
		for _, match := range secretText.FindAllStringSubmatch(strings.ReplaceAll(value.String(), ",", ""), -1) {
			f[match[1]+match[2]] = where
		}
		return
	}
	if id := value.Get("[character_id,id].0").Str; strings.HasPrefix(id, "chr_") {
		anns = id == s.annID
	} else if seat := value.Get("seat"); seat.Type == gjson.Number {
		anns = seat.Int() == 1 && !strings.Contains(where, "/sessions/") && !strings.Contains(where, " session ")
	}
	if value.Get("event_seq").Exists() {
		if anns = strings.Contains(value.Raw, s.annID); viewer != s.ann || !anns {
			f["ledger line"] = where
		}
	}
	value.ForEach(func(key, field gjson.Result) bool {
		if slices.Contains(allSecrets, key.Str) && (!anns || viewer != s.ann || key.Str == "gm_notes") {
			f[key.Str] = where + " " + key.Str
		}
		// The skills that a pot allows are public, and a time's fraction is any digits.
		if key.Str != "allowed_skills" && key.Str != "at" && !strings.HasSuffix(key.Str, "_at") {
			s.search(f, where+" "+key.String(), field, viewer, anns)
		}
		return true
	})
}

// seenBy reads all that a token can, and returns the secrets in it.
func (s *secretGames) seenBy(viewer *apitest.Client) found {
	f := found{}
	for _, path := range s.readings() {
		answer := viewer.Do(http.MethodGet, path, "")
		adminOnly := path == "/v1/campaigns?limit=200" || strings.HasPrefix(path, "/v1/backups")
		if strings.HasSuffix(path, "/proof") {
			answer.Refused(409, "no_proof")
		} else if viewer == s.gm && !adminOnly && answer.JSON.Get("code").Str != "no_bets" && !strings.HasSuffix(path, "/rounds/undone") {
			answer.OK()
		}
		if viewer != s.gm && !strings.Contains(path, s.npcID) && strings.Contains(answer.Body, `"character_id":"`+s.npcID) && !strings.HasPrefix(path, "/v1/events") {
			f["the NPC's id"] = path
		}
		if strings.Contains(answer.Header.Get("Content-Type"), "json") {
			s.search(f, path, answer.JSON, viewer, strings.HasPrefix(path, s.annsSession))
		} else {
			s.search(f, path, gjson.Result{Type: gjson.String, Str: markup.ReplaceAllString(answer.Body, " ")}, viewer, false)
		}
	}
	stream := viewer.Stream("/v1/events/stream?after=0&include=game")
	for range s.gm.Get("/v1/events?limit=200").Int("items.#") {
		event := stream.Next().JSON
		s.search(f, "the stream", event, viewer, false)
		if viewer != s.gm && strings.Contains(event.Get("[session,pot,tournament]").Raw, s.npcID) {
			f["the NPC's id"] = "the stream"
		}
	}
	stream = viewer.Stream("/brackets/"+s.ids["brackets"][1]+"/events", "Last-Event-ID", "0")
	for range s.gm.Get("/v1/events?game_id=" + s.ids["tournaments"][1]).Int("items.#") {
		s.search(f, "a bracket's stream", stream.Next().JSON, viewer, false)
	}
	return f
}

func TestSecrets(t *testing.T) {
	t.Parallel()
	s := playSecretGames(t, 0)
	wantFound := func(what string, f found, want ...string) {
		t.Helper()
		if !slices.Equal(slices.Sorted(maps.Keys(f)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: found %q, want %q", what, f, want)
		}
	}
	wantFound("the game master", s.seenBy(s.gm), allSecrets...)
	wantFound("a spectator", s.seenBy(s.spectator))
	wantFound("a player", s.seenBy(s.ann))
	told := found{}
	for i, answer := range s.told {
		s.search(told, fmt.Sprint("answer ", i), answer.JSON, s.ann, false)
		if strings.Contains(answer.Body, s.npcID) {
			t.Errorf("a player is told the NPC's id: %s", answer.Body)
		}
	}
	wantFound("the answers to a player", told)
	s.gm.Get("/brackets/"+s.ids["brackets"][1]+"/bracket.json").Want("seats.#.skills", "[]")
	s.bob.Get("/v1/characters/"+s.bobID).Want("skills.luck", "871").Text("balance")
	s.bob.Get("/v1/pots/"+s.ids["pots"][0]+"/rounds").Want("items.0.seats.#.skill", `["deception"]`)

	s.gm.Patch(s.campaign(), `{"open_dice": true}`)
	wantFound("a spectator of open dice", s.seenBy(s.spectator), diceSecrets...)
	wantFound("a player with open dice", s.seenBy(s.ann), diceSecrets...)

	// Open dice or not, an NPC is only a seat.
	for _, viewer := range []*apitest.Client{s.ann, s.spectator} {
		viewer.Do(http.MethodGet, "/v1/characters/"+s.npcID, "").Refused(404, "not_found")
		viewer.Do(http.MethodGet, "/v1/characters/"+s.npcID+"/record", "").Refused(404, "not_found")
		viewer.Get("/v1/characters").Want("items.#.name", `["Cy", "Bob", "Ann"]`)
		viewer.Get("/v1/characters?external_id=Actor.npc").Want("items", "[]")
		viewer.Get("/v1/pots?character_id="+s.npcID).Want("items", "[]")
		viewer.Get("/v1/leaderboard").Want("items.#", "2")
		viewer.Get("/v1/pots/"+s.ids["pots"][0]).Want("seats.2.[name,character_id,external_id]", `["Moriarty"]`)
		viewer.Get("/v1/events").Want(`items.#(type%"character.*")#|#(summary%"*Moriarty*")#`, "[]")
	}
	s.gm.Get("/v1/leaderboard").Want("items.#", "3")
	s.gm.Get("/v1/pots?character_id="+s.npcID).Want("items.#", "2")
}
