package faults

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// keptHook names no host that there can be.
const keptHook = "https://wiki.invalid/hooks/croupier"

// extras is a second campaign, with one of each thing that an evening does without.
type extras struct {
	GM, Player, Waiting      string
	Ida, Otto                string
	Session, Pot, Tournament string
	// Cut is a game with the server's own seed, so its dice differ from one release's database to the next.
	Cut                                    string
	Preset, Code, Request, Webhook, Secret string
	// Page is the path of the campaign's page.
	Page string
	Seen seen
	// Den is nil in a release from before there were dens.
	Den *denExtras
}

// denExtras is a campaign with a den, the game master's notes and an archived game.
type denExtras struct{ GM, Player, Ida, Preset, Archived, Visit string }

func beginDen(admin *apitest.Client) *denExtras {
	gm := admin.NewCampaign(`{"name": "Die Lilie"}`)
	d := &denExtras{GM: gm.Token, Ida: gm.Character("Ida", 100)}
	ida := gm.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, d.Ida)
	gm.Patch("/v1/characters/"+d.Ida, `{"gm_notes": "Eine Spionin."}`)
	d.Player, d.Preset = ida.Token, gm.Create("/v1/presets",
		`{"name": "Die Lilie", "open_to_players": true, "visits": 2, "session": {"seat": {}, "gm_notes": "Gezinkt."}}`)
	d.Archived = ida.Create(d.Preset+"/start", "")
	ida.Post(d.Archived+"/close", "")
	gm.Patch(d.Archived, `{"archived": true}`)
	d.Visit = ida.Create(d.Preset+"/start", "")
	return d
}

func (d *denExtras) resume(server *apitest.Server) {
	gm, ida := server.As(d.GM), server.As(d.Player)
	gm.Get("/v1/characters/"+d.Ida).Want("gm_notes", `"Eine Spionin."`)
	gm.Get("/v1/sessions").Want("items.#.gm_notes", `["Gezinkt."]`)
	gm.Post(d.Archived+"/undo", "").Want("[status,archived]", `["finished"]`)
	ida.Do(http.MethodPost, d.Preset+"/start", "").Refused(409, "no_visits")
	ida.Do(http.MethodPost, d.Visit+"/rounds", `{"stake": 1, "luck": {"roll": 1}}`).Refused(403, "forbidden")
	gm.Post(d.Preset+"/open", "").Want("[visits,session.gm_notes]", `[2, "Gezinkt."]`)
	ida.Post(d.Preset+"/start", "").Want("gm_notes", "")
}

func beginExtras(admin *apitest.Client) *extras {
	gm := admin.NewCampaign(`{"name": "Salon Mitternacht", "locale": "de", "ruleset": "coc7", "currency": {"name": "Pence", "name_one": "Penny",
		"denominations": [{"format": "£{n}", "value": 240}, {"format": "{n}s", "value": 12}, {"format": "{n}d", "value": 1}]}}`)
	campaign := "/v1/campaigns/" + gm.CampaignID
	x := &extras{GM: gm.Token, Ida: gm.Character("Ida", 2400), Otto: gm.Character("Otto", 0)}
	gm.Patch("/v1/characters/"+x.Otto, `{"on_credit": true, "credit_limit": 500}`)
	gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 270, "reason": "Ein Darlehen"}`, x.Otto, x.Ida)

	// It wants an event that never comes, so no server has anything to send it.
	hook := gm.Post("/v1/webhooks", `{"url": %q, "types": ["tournament.unshared"]}`, keptHook)
	x.Webhook, x.Secret = hook.Text("id"), hook.Text("secret")

	x.Code = gm.Post(campaign+"/invitation", "").Text("code")
	ida, otto := gm.Post("/v1/invitations/"+x.Code+"/requests", `{"name": "Ida"}`), gm.Post("/v1/invitations/"+x.Code+"/requests", `{"name": "Otto"}`)
	gm.Post(campaign+"/invitation/requests/"+ida.Text("id")+"/approve", `{"character_ids": [%q]}`, x.Ida)
	x.Player, x.Waiting, x.Request = ida.Text("token"), otto.Text("token"), otto.Text("id")

	x.Session = gm.Create("/v1/sessions", `{"seed": "salon", "notes": "Nur bar.", "pay_table": {"success": {"success": "1/4"}},
		"seat": {"character_id": %q, "roll_modifiers": {"luck": {"modifier": -10, "bonus_dice": 1}}}}`, x.Ida)
	gm.Post(x.Session+"/rounds", `{"stake": 24, "hours": 2}`)

	// One bet is settled, and one is open.
	x.Pot = gm.Create("/v1/pots", `{"seed": "salon", "wager": 12, "symbol_values": {"advantage": 25}, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`, x.Ida)
	gm.Post(x.Pot+"/book", `{"margin": "10%%", "max_stake": 100}`)
	gm.Post(x.Pot+"/bets", `{"character_id": %q, "seat": 1, "stake": 20}`, x.Otto)
	gm.Post(x.Pot+"/rounds", "")
	gm.Post(x.Pot+"/bets", `{"character_id": %q, "seat": 1, "stake": 30}`, x.Otto)

	// Large enough for its round to be stored packed, and a move ends that round.
	x.Tournament = gm.Create("/v1/tournaments", `{"seed": "salon", "name": "Der Pokal", "buy_in": 12, "seats": [{"character_id": %q}], "npcs": {"count": 39},
		"prizes": {"amounts": [240, 120], "items": ["Ein Maultier"], "final_table": 12}}`, x.Ida)
	gm.Post(x.Tournament+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 1}}]}`).Want("rounds_played", "1")
	gm.Post(x.Tournament+"/share", "")
	x.Preset = gm.Create("/v1/presets", `{"name": "Jeden Freitag", "game_id": %q}`, gm.Get(x.Pot).Text("id"))

	x.Cut = gm.Create("/v1/sessions", `{"seat": {"name": "Ein Gast"}}`)
	gm.Post(x.Cut+"/cut", `{"words": "Zoë 41"}`)
	gm.Post(x.Cut+"/rounds", `{"stake": 1, "hours": 3}`)
	gm.Post(x.Cut+"/undo", "")
	gm.Post(x.Cut+"/rounds", `{"stake": 1, "hours": 3}`)

	x.Den = beginDen(admin)
	x.Page = strings.TrimPrefix(gm.Post(campaign+"/share", "").Text("url"), publicURL)
	x.Seen = look(gm,
		campaign, campaign+"/tokens", campaign+"/invitation", "/v1/characters", "/v1/characters/"+x.Otto+"/record", "/v1/ledger", "/v1/events",
		"/v1/webhooks", x.Preset, x.Page+"/campaign.json", x.Session, x.Session+"/rounds", x.Pot, x.Tournament, x.Tournament+"/rounds", x.Cut, x.Cut+"/rounds")
	return x
}

// resume finds each thing as it was left, and uses it.
func (x *extras) resume(t *testing.T, server *apitest.Server) {
	t.Helper()
	gm, ida, stranger := server.As(x.GM), server.As(x.Player), server.As("")
	x.Seen.wantAgain(t, gm)
	if x.Den != nil {
		x.Den.resume(server)
	}
	for _, path := range []string{"", "/feed.atom", "/leaderboard.svg", "/bracket"} {
		stranger.Get(x.Page + path)
	}
	gm.CampaignID = gm.Get("/v1/me").Text("campaign.id")

	// The API shows neither again.
	hooks, err := server.Store.Webhooks(t.Context(), gm.CampaignID)
	must(t, err)
	wantEqual(t, "the webhook", []string{hooks[0].ID, hooks[0].URL, hooks[0].Secret}, []string{x.Webhook, keptHook, x.Secret})

	stranger.Get("/v1/invitations/"+x.Code+"/requests/"+x.Request).Want("status", `"pending"`)
	gm.Post("/v1/campaigns/"+gm.CampaignID+"/invitation/requests/"+x.Request+"/approve", `{"character_ids": [%q]}`, x.Otto)
	server.As(x.Waiting).Get("/v1/characters/"+x.Otto).Want("credit_limit", "500")
	gm.Do(http.MethodPost, "/v1/characters/"+x.Otto+"/adjustments", `{"amount": -300}`).Refused(409, "insufficient_funds")

	ida.Post(x.Session+"/rounds", `{"stake": 24, "hours": 4}`).
		Want("new_rounds.#.[luck.chance,luck.roll,luck.dropped,net]", `[[55, 6, [46], 12], [55, 71, [91], -24], [55, 39, [69], 0], [55, 57, [87], -12]]`)
	if summary := gm.Post(x.Session+"/rounds", `{"stake": 270}`).Text("new_rounds.0.summary"); !strings.Contains(summary, "£1 2s 6d") {
		t.Errorf("the summary is %q", summary)
	}

	const bets = "bets.#.[stake,payout,status,paid]"
	gm.Get(x.Pot+"/book").Want("[status,margin,max_stake]", `["open", "1/10", 100]`).Want(bets, `[[20, 30, "won", 30], [30, 45, "open", 0]]`)
	gm.Post(x.Pot+"/rounds", "").Want("new_rounds.0.seats.#.net", `[21, -21]`)
	gm.Get(x.Pot+"/book").Want(bets, `[[20, 30, "won", 30], [30, 45, "won", 45]]`)
	for range 3 { // That round, the second bet and the first round.
		gm.Post(x.Pot+"/undo", "")
	}
	gm.Get(x.Pot+"/book").Want("status", `"dice_seen"`).Want(bets, `[[20, 30, "open", 0]]`)
	gm.Get(gm.Create(x.Preset+"/start", "")).Want("[wager,symbol_values.advantage,seats.#.name]", `[12, 25, ["Ida", "Vargan"]]`)

	first := gm.Get(x.Tournament + "/rounds").JSON.Get("items.0.tables").Raw
	gm.Post(x.Tournament+"/undo", "").Want("rounds_played", "0")
	gm.Post(x.Tournament+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 1}}], "until": "end"}`).Want("new_rounds.0.tables", first).
		Want("seats.#(place==1).[seat,prize,items]", `[40, 252, ["Ein Maultier"]]`)
	wantEqual(t, "the purses", []int{gm.Balance(x.Ida), gm.Balance(x.Otto)}, []int{2775, -290})

	// Rolls from before and after the upgrade follow from the seed that was committed to.
	gm.Post(x.Cut+"/rounds", `{"stake": 1, "hours": 3}`)
	commitment := gm.Post(x.Cut+"/close", "").Text("fairness.commitment")
	gm.Post(x.Cut+"/reveal", "")
	var p proof.Proof
	must(t, json.Unmarshal([]byte(ida.Get(x.Cut+"/proof").Want("commitment", `"`+commitment+`"`).Body), &p))
	tally, err := p.Verify()
	must(t, err)
	wantEqual(t, "the cuts and rerolls", []int{tally.Cuts, tally.Rerolls}, []int{1, 1})
}
