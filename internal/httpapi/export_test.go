package httpapi_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// played is a campaign with some of everything in it.
type played struct {
	*party
	late  string
	games []string
}

func playAtRandom(t *testing.T, server *apitest.Server, r *rand.Rand, turns int) played {
	p := played{party: partyOn(t, server)}
	p.late = p.gm.Post("/v1/characters", `{"name": "Late", "kind": "npc", "on_credit": true, "credit_limit": 500, "external_id": "late"}`).Text("id")
	p.gm.Patch(p.campaign(), `{"locale": "de", "currency": {"denominations": [{"format": "£{n}", "value": 240}, {"format": "{n}d", "value": 1}]}}`)
	p.gm.Post("/v1/transfers", "%s", p.fill(`{"from": "$ann", "to": "$bob", "amount": 3}`))
	for kind, request := range everyOption {
		p.gm.Post("/v1/presets", `{"name": "Later", %q: %s}`, kind, p.fill(request))
	}
	p.games = []string{
		p.session(`"pay_table": {"fumble": {"critical": "1/2"}}`), p.pot(`"notes": "n", "wait_for_gm": true`), p.pot(`"seed": "s", "mode": "simplified", "npc_count": 2`),
		p.tournament(`"npcs": {"count": 4}, "table_size": 3, "ties": "all", "prizes": {"amounts": [400, 5], "items": ["Deed"], "final_table": 2}`),
		p.tournament(`"seed": "s", "external_id": "cup"`),
	}
	p.ann.Post(p.games[3]+"/cut", `{"words": "walrus"}`)
	for _, game := range p.games[1:] {
		p.gm.Post(withBook(p.party, game)+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.late)
	}
	accepted := 0
	for range turns {
		game := p.games[r.IntN(len(p.games))]
		method, path, body := randomAction(r, strings.Split(game, "/")[2], p.late)
		if answer := p.gm.Do(method, game+path, body); answer.Status < http.StatusMultipleChoices {
			accepted++
		}
	}
	if accepted < turns/3 {
		t.Fatalf("only %d of %d random moves were accepted", accepted, turns)
	}
	return p
}

func (p *party) export() string { return p.gm.Get(p.campaign() + "/export").Body }

// unlike matches what differs between a campaign and its copy as they play on.
var unlike = regexp.MustCompile(`"(at|finished_at)":"[^"]*"|cmp_\w+`)

// readAll returns all that a game master can read of a campaign's play.
func readAll(gm *apitest.Client, games []string) (all []string) {
	paths := []string{"/v1/campaigns/" + gm.CampaignID, "/v1/ledger.csv"}
	for _, list := range strings.Fields("characters events ledger leaderboard sessions pots tournaments") {
		all = append(all, fmt.Sprint(gm.List("/v1/"+list, 200)))
	}
	for _, id := range gm.Get("/v1/presets").JSON.Get("items.#.id").Array() {
		paths = append(paths, "/v1/presets/"+id.Str)
	}
	for _, id := range gm.Get("/v1/characters").JSON.Get("items.#.id").Array() {
		paths = append(paths, "/v1/characters/"+id.Str+"/record")
	}
	for _, game := range games {
		paths = append(paths, game, game+"/rounds?limit=200", game+"/book", game+"/proof")
	}
	for _, path := range paths {
		all = append(all, strings.ReplaceAll(gm.Do(http.MethodGet, path, "").Body, gm.CampaignID, ""))
	}
	return all
}

func TestAnImportedCampaignReadsPlaysAndUndoesTheSame(t *testing.T) {
	t.Parallel()
	home, abroad := apitest.Start(t), apitest.Start(t)
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 19))
			p := playAtRandom(t, home, r, 60)
			revealed(p.party, p.games[3*(seed%2)])
			file := p.export()
			copied := []*apitest.Server{home, abroad}[seed/2].Import(file).In(t)
			wantEqual(t, "the copy", readAll(copied, p.games), readAll(p.gm, p.games))
			wantEqual(t, "the copy's own export", copied.Get("/v1/campaigns/"+copied.CampaignID+"/export").Body == file, true)

			both := func(method, path, body string) int {
				original, again := p.gm.Do(method, path, body), copied.Do(method, path, body)
				wantEqual(t, method+" "+path+" "+body, unlike.ReplaceAllString(again.Body, ""), unlike.ReplaceAllString(original.Body, ""))
				return original.Status
			}
			for range 30 {
				game := p.games[r.IntN(len(p.games))]
				method, path, body := randomAction(r, strings.Split(game, "/")[2], p.late)
				both(method, game+path, body)
			}
			for _, id := range []string{p.annID, p.bobID, p.late} {
				both(http.MethodPost, "/v1/characters/"+id+"/adjustments", `{"amount": 100000}`)
			}
			for _, game := range p.games {
				for both(http.MethodPost, game+"/undo", "") == http.StatusOK {
					continue
				}
				copied.Get(game).Want("can_undo", "false")
			}
			both(http.MethodGet, "/v1/leaderboard", "")
		})
	}
}

func TestAnExportHasNoWayIn(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament("")
	secrets := []string{p.gm.Token, p.ann.TokenID, idOf(p.page()), idOf(p.gm.Post(cup+"/share", "").Text("url")), idOf(p.invite()), "hooks.example"}
	p.gm.Post("/v1/webhooks", `{"url": "https://hooks.example/x"}`)
	text := strings.Join(linesOf(t, p.export()), "")
	for _, secret := range secrets {
		wantEqual(t, "whether the export has "+secret, strings.Contains(text, secret), false)
	}
	copied := p.Import(p.export())
	copied.Get(cup).Want("share", "")
	copied.Get("/v1/campaigns/"+copied.CampaignID+"/tokens").Want("items.#", "1")
}

func TestAnExportIsOfOneMomentWhilePlayGoesOn(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session, done := p.session(""), make(chan struct{})
	played, exported := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		defer close(played)
		for {
			answer, err := p.gm.Try(http.MethodPost, session+"/rounds", `{"stake": 1}`)
			if err != nil || answer.Status != http.StatusOK {
				t.Errorf("a move beside an export got %+v, %v", answer, err)
				return
			}
			select {
			case <-exported:
				return
			case played <- struct{}{}:
			default:
			}
		}
	}()
	var files []string
	for range 8 {
		<-played // So that each export begins just as a move does.
		files = append(files, p.export())
	}
	close(exported)
	<-done
	moments := map[int]bool{}
	for _, file := range files {
		moments[p.Import(file).Get(session).Int("rounds_played")] = true // Its books would not balance if it were of two moments.
	}
	if len(moments) < 2 {
		t.Errorf("no round was played while the exports were made: they all have %v", moments)
	}
}

func TestTheLedgerOpensInASpreadsheet(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm := server.Admin.NewCampaign(`{"name": "Cents", "currency": {"name": "dollars", "decimals": 2}}`)
	id := gm.Character("=1+1", 1250)
	gm.Character("Other", 1)
	gm.Post(gm.Create("/v1/sessions", `{"name": "Zoë's \"den\",\nupstairs", "seat": {"character_id": %q}}`, id)+"/rounds", `{"stake": 5, "luck": {"level": "fumble"}}`)
	gm.Post("/v1/characters/"+id+"/adjustments", `{"amount": 1, "reason": " @SUM(A1)"}`)
	read := func(c *apitest.Client, comma rune) (rows []string) {
		text, marked := strings.CutPrefix(c.Get("/v1/ledger.csv").Body, "\uFEFF")
		r := csv.NewReader(strings.NewReader(text))
		r.Comma = comma
		records, err := r.ReadAll()
		wantEqual(t, "the byte-order mark, and the error", []any{marked, err}, []any{true, nil})
		for _, record := range records[1:] {
			rows = append(rows, strings.Join(record[2:], "|"))
		}
		return rows
	}
	wantEqual(t, "a player's lines", read(gm.Mint(`{"role": "player", "character_ids": [%q]}`, id), ','), []string{
		"|'=1+1|12.50|12.50|outside|purse|12.50|opening balance|dollars",
		"Zoë's \"den\",\nupstairs|'=1+1|-0.05|12.45|purse|house|0.05|losses|dollars",
		"|'=1+1|0.01|12.46|outside|purse|0.01|' @SUM(A1)|dollars",
	})
	wantEqual(t, "a spectator's", len(read(gm.Mint(`{"role": "spectator"}`), ',')), 0)
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"locale": "de"}`)
	wantEqual(t, "in German", read(gm, ';')[1], "|Other|0,01|0,01|outside|purse|0,01|opening balance|dollars")
}
