package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// denTrial has players try everything at a den of two visits, while the game master undoes, archives and edits.
type denTrial struct {
	*party
	random  *rand.Rand
	path    string
	players []*apitest.Client
	twin    *apitest.Server
	games   []string
	// before has how many games each character had at the last opening.
	before   map[string]int
	outcomes map[string]int
}

func TestNoSequenceOfCallsGetsAPlayerPastADensLimits(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := newParty(t)
			d := &denTrial{
				party: p, random: rand.New(rand.NewPCG(seed, 35)), path: p.den(`"visits": 2`), twin: p.Twin(),
				before: map[string]int{}, outcomes: map[string]int{},
			}
			d.mintPlayers()
			for step := range 240 {
				d.step()
				if step%20 == 19 {
					d.check()
					d.upheaval(step / 20)
				}
			}
			d.check()
			for _, outcome := range []string{"no_visits", "stake_over_limit", "game_over", "forbidden"} {
				if d.outcomes[outcome] == 0 {
					t.Errorf("the sequence never met %s: %v", outcome, d.outcomes)
				}
			}
			wantEqual(t, "the audit", p.Audit(), nil)
		})
	}
}

func (d *denTrial) mintPlayers() {
	d.players = nil
	for _, ids := range []string{`"$ann"`, `"$ann"`, `"$bob"`, `"$ann", "$bob"`} {
		d.players = append(d.players, d.gm.Mint(`{"role": "player", "enters_rolls": true, "character_ids": [%s]}`, d.fill(ids)))
	}
}

func (d *denTrial) pick(from ...string) string { return d.fill(from[d.random.IntN(len(from))]) }

func (d *denTrial) step() {
	player := d.players[d.random.IntN(len(d.players))]
	if len(d.games) == 0 || d.random.IntN(6) == 0 {
		d.rush()
		return
	}
	game := d.games[d.random.IntN(min(4, len(d.games)))]
	stake := 1 + d.random.IntN(30)
	calls := []struct {
		by                 *apitest.Client
		method, path, body string
	}{
		{player, "POST", game + "/rounds", fmt.Sprintf(`{"stake": %d}`, stake)},
		{player, "POST", game + "/rounds", fmt.Sprintf(`{"stake": %d, "hours": 5}`, stake)},
		{player, "POST", game + "/rounds", `{"stake": 1, ` + d.pick(`"luck": {"roll": 1}`, `"gambling": {"level": "critical"}`,
			`"luck": {"modifier": 50}`, `"gambling": {"bonus_dice": 2}`) + `}`},
		{player, "POST", game + d.pick("/close", "/undo", "/reroll", "/reveal"), ""},
		{player, "POST", game + "/cut", `{"words": "walrus"}`},
		{player, "PATCH", game, d.pick(`{"max_stake": null}`, `{"archived": true}`)},
		{player, "PATCH", d.pick(game+"/seats/1", "/v1/characters/$ann", "/v1/characters/$bob"), `{"skills": {"luck": 99}}`},
		{player, "PATCH", d.path, d.pick(`{"visits": 100}`, `{"enters_rolls": true}`)},
		{player, "POST", d.path + d.pick("/open", "/party"), ""},
		{player, "POST", d.path + "/start", d.pick(`{"seed": "known"}`, `{"skills": {"luck": 99}}`, `{"character_ids": ["$ann", "$bob"]}`)},
		{player, "POST", "/v1/sessions", d.fill(`{"seat": {"character_id": "$ann"}}`)},
		{d.gm, "POST", game + d.pick("/undo", "/reroll", "/close"), ""},
		{d.gm, "PATCH", game, `{"archived": true}`},
		{d.gm, "PATCH", d.path, d.pick(`{"open_to_players": true}`, `{"name": "The Rose"}`)},
		{d.gm, "PATCH", d.pick("/v1/characters/$ann"), d.pick(`{"name": "Annie"}`, `{"kind": "npc"}`, `{"kind": "pc"}`)},
		{d.gm, "POST", d.path + "/party", ""},
	}
	call := calls[d.random.IntN(len(calls))]
	d.outcomes[call.by.Do(call.method, call.path, call.body).JSON.Get("code").Str]++
}

// rush has every token ask for a visit at once, on two servers, some with keys that they have used before.
func (d *denTrial) rush() {
	var all sync.WaitGroup
	answers := make([]*apitest.Answer, 2*len(d.players))
	for i := range answers {
		player := d.players[i/2]
		if i%2 == 1 {
			player = d.twin.As(player.Token)
		}
		body, key := d.pick(`{"character_ids": ["$ann"]}`, `{"character_ids": ["$bob"]}`), fmt.Sprint(d.random.IntN(40))
		all.Go(func() { answers[i], _ = player.Try(http.MethodPost, d.path+"/start", body, "Idempotency-Key", key) })
	}
	all.Wait()
	for _, answer := range answers {
		d.outcomes[answer.JSON.Get("code").Str]++
		if answer.Status == http.StatusCreated && !replayed(answer) {
			d.games = append([]string{answer.Header.Get("Location")}, d.games...)
		}
	}
}

// upheaval restores, moves or reopens the campaign. Only the last may give any visits.
func (d *denTrial) upheaval(number int) {
	switch number % 4 {
	case 0:
		afterRestore(d.party)
	case 2:
		d.gm = d.Import(d.export())
		d.mintPlayers()
	default:
		d.gm.Post(d.path+"/open", "")
		for _, id := range []string{d.annID, d.bobID} {
			d.before[id] = len(d.gamesOf(id))
		}
	}
}

func (d *denTrial) gamesOf(characterID string) []string {
	list := "/v1/sessions?character_id=" + characterID
	return append(pageThrough(d.t, d.gm, list, 200, "id"), pageThrough(d.t, d.gm, list+"&archived=true", 200, "id")...)
}

// check goes by the games and their rounds, and not by the den's own count.
func (d *denTrial) check() {
	for _, id := range []string{d.annID, d.bobID} {
		games := d.gamesOf(id)
		if visits := len(games) - d.before[id]; visits > 2 {
			d.t.Fatalf("a character has had %d visits in one opening", visits)
		}
		for _, game := range games {
			d.gm.Get("/v1/sessions/"+game).Want("[max_stake,max_rounds,fairness.chosen_by,seat.skills.luck,seat.roll_modifiers]",
				`[20, 2, "server", 65]`)
			d.gm.Get("/v1/sessions/"+game+"/rounds").Want(`[items.#(number>2)#,items.#(stake>20)#,items.#(luck.chance!=65)#,`+
				`items.#(luck.source!="server")#,items.#(gambling.source=="table")#,items.#(gambling.bonus_dice>0)#]`, "[[], [], [], [], [], []]")
		}
	}
}
