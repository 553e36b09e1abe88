package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// movedTo returns the same table, playing on in an import of its campaign.
func (b betting) movedTo(server *apitest.Server) betting {
	gm := server.Import(b.export())
	player := func(id string) *apitest.Client { return gm.Mint(`{"role": "player", "character_ids": [%q]}`, id) }
	return betting{cy: player(b.cyID), cyID: b.cyID, party: &party{
		Server: server, t: b.t, gm: gm, annID: b.annID, bobID: b.bobID, ann: player(b.annID), bob: player(b.bobID), spectator: gm.Mint(`{"role": "spectator"}`),
	}}
}

const annOut = `{"seats": [{"seat": 1, "luck": {"level": "fumble"}}, {"seat": 2, "luck": {"level": "success"}}]}`

func TestABetIsUndoneExportedImportedAndRevealed(t *testing.T) {
	t.Parallel()
	home := newBetting(t, apitest.Start(t))
	cup := home.duel()
	commitment := home.bob.Post(cup+"/cut", `{"words": "walrus"}`).Text("commitment")
	home.bet(cup, 1, 100)
	home.bet(cup, 2, 50)
	home.gm.Post(cup+"/undo", "")
	home.gm.Post(cup+"/rounds", bobOut)
	home.wantCy(1080)
	home.gm.Post(cup+"/undo", "")

	b := home.movedTo(home.Server)
	b.wantCy(900)
	b.cy.Get(cup+"/book").Want("[status,margin,max_stake]", `["dice_seen", "1/10", 150]`).Want("bets.#.[number,seat,payout,status]", `[[1, 1, 180, "open"]]`)
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(2, 10), 409, "no_bets")
	b.refuses(b.ann, "POST "+cup+"/cut", `{"words": "late"}`, 409, "already_started")
	b.gm.Post(cup+"/rounds", annOut)
	b.gm.Post(cup+"/undo", `{"reroll": true}`)
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(1, 51), 422, "stake_over_limit")
	b.bet(cup, 2, 10).Want("[number,payout]", "[2, 18]")
	b.gm.Post(cup+"/rounds", annOut)

	t.Log("The original has stayed as it was, and can end the other way. Until it has, the seed stays secret.")
	b.refuses(b.gm, "POST "+cup+"/reveal", "", 409, "no_proof")
	home.gm.Post(cup+"/rounds", bobOut)
	home.wantCy(1080)
	tally := verified(t, b.cy.Get(revealed(b.party, cup)+"/proof").Want("commitment", `"`+commitment+`"`))
	wantEqual(t, "the table's rolls, cuts, undos and rerolls", []int{tally.TableRolls, tally.Cuts, tally.Undos, tally.Rerolls}, []int{6, 1, 3, 1})

	for _, b := range []betting{b, b.movedTo(home.Server)} {
		b.wantCy(908)
		b.wantPurses(900, 1100)
		b.gm.Get(b.campaign()).Want("house_balance", "92")
		b.cy.Get(cup+"/book").Want("bets.#.[status,paid]", `[["lost", 0], ["won", 18]]`)
		b.cy.Get("/v1/leaderboard").Want("items.#.[name,net]", `[["Bob", 100], ["Cy", -92], ["Ann", -100]]`)
		b.refuses(b.gm, "POST "+cup+"/undo", "", 409, "nothing_to_undo")
	}
	home.refuses(home.cy, "GET "+cup+"/proof", "", 409, "no_proof")
}

func TestARetiredCharacter(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	retire := func(b betting, id string, retired bool) {
		b.gm.Patch("/v1/characters/"+id, `{"archived": %t}`, retired)
	}

	t.Run("holds up its presets, also in a copy, until it is back or replaced", func(t *testing.T) {
		home, presets := newBetting(t, server), map[string]string{}
		for kind, request := range everyOption {
			presets[kind] = home.gm.Create("/v1/presets", `{"name": "Later", %q: %s}`, kind, home.fill(request))
		}
		retire(home, home.annID, true)
		b := home.movedTo(server)
		for kind, preset := range presets {
			b.gm.Patch(preset, `{"name": "Much later"}`).Want(kind, b.fill(everyOption[kind]))
			detail := b.refuses(b.gm, "POST "+preset+"/start", "", 422, "invalid_seat").Text("detail")
			wantEqual(t, "whether it says who", strings.HasPrefix(detail, "Ann is archived."), true)
		}
		b.gm.Get(b.gm.Create(presets["session"]+"/start", `{"character_ids": [%q]}`, b.bobID)).Want("[seat.name,max_stake]", `["Bob", 9]`)
		retire(b, b.annID, false)
		b.gm.Post(presets["tournament"]+"/start", "").Want("purses.#.balance", "[900]")
	})
	t.Run("is left out of a preset that is made from its game", func(t *testing.T) {
		b := newBetting(t, server)
		games := []string{b.session(""), b.pot(""), b.tournament("")}
		retire(b, b.annID, true)
		for i, want := range []string{`["Cy"]`, `["Bob", "Vargan", "Cy"]`, `["Bob", "Vargan", "Cy"]`} {
			preset := b.gm.Create("/v1/presets", `{"name": "Again", "game_id": %q}`, idOf(games[i]))
			b.gm.Get(b.gm.Create(preset+"/start", `{"character_ids": [%q]}`, b.cyID)).Want("[seat,seats]|@flatten|#.name", want)
		}
	})
	t.Run("plays its game out and is paid its bet, but places no more", func(t *testing.T) {
		b := newBetting(t, server)
		cup := b.duel()
		b.bet(cup, 1, 100)
		retire(b, b.cyID, true)
		retire(b, b.annID, true)
		b.refuses(b.cy, "POST "+cup+"/bets", b.slip(1, 10), 422, "invalid_seat")
		b.gm.Post(cup+"/rounds", bobOut)
		b.wantCy(1080)
		b.wantPurses(1100, 900)
		b = b.movedTo(server)
		b.gm.Post(cup+"/undo", "")
		b.gm.Post(cup+"/close", `{"settle": "refund"}`)
		b.wantCy(1000)
		b.wantPurses(1000, 1000)
	})
}

func TestLanguageAndMoneyChangeInMidRound(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup, page, visitor := b.duel(), b.page(), b.As("")
	bracket := "/brackets/" + idOf(b.gm.Post(cup+"/share", "").Text("url"))
	const annRolls = `{"seats": [{"seat": 1, "luck": {"level": "success"}}]}`
	keyed := func() []string {
		return []string{postWithKey(b.cy, "bet", cup+"/bets", b.slip(1, 150)).OK().Body, postWithKey(b.ann, "move", cup+"/moves", annRolls).OK().Body}
	}
	first, tags := keyed(), map[string]string{}
	wantRedrawn := func(change string) {
		t.Helper()
		for _, path := range []string{
			bracket, bracket + "/bracket.svg", bracket + "/bracket.png", bracket + "/bracket.json", page, page + "/bracket", page + "/campaign.json", page + "/leaderboard.svg", page + "/leaderboard.png",
		} {
			answer := visitor.Do(http.MethodGet, path, "", "If-None-Match", tags[path])
			wantEqual(t, path+" after "+change, answer.Status, http.StatusOK)
			tags[path] = answer.Header.Get("ETag")
		}
	}
	b.gm.Post(b.session(`"name": "Faro"`)+"/rounds", hourWon)
	wantRedrawn("nothing")
	for _, change := range []string{`{"locale": "de"}`, `{"currency": {"denominations": ` + sterling + `}}`} {
		b.gm.Patch(b.campaign(), "%s", change)
		wantRedrawn(change)
	}
	wantEqual(t, "the repeats", keyed(), first)
	b.cy.Get(cup+"/book").Want("bets.#.[stake,payout,status]", `[[150, 270, "open"]]`)

	b.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"level": "fumble"}}]}`)
	b.wantCy(1120)
	b.spectator.Get("/v1/events?type=tournament.bet,tournament.played").Want("items.#.summary", `["Cy bets $150 on Ann, for a payout of $270.",
		"Runde 1: Bob scheidet auf dem 2. Platz aus, mit dem schlechtesten Glückswurf. Ann gewinnt das Turnier und 16s 8d! 1 Nebenwette gewinnt."]`)
	var lines []string
	for line := range strings.Lines(b.cy.Get("/v1/ledger.csv").Body) {
		lines = append(lines, strings.TrimSpace(strings.SplitN(line, ";", 3)[2]))
	}
	wantEqual(t, "Cy's spreadsheet", lines[2:], []string{"The Duel;Cy;-150;850;purse;game;150;side bet;d", "The Duel;Cy;270;1120;house;purse;270;Nebenwette gewonnen;d"})
	for path, texts := range map[string][]string{
		bracket + "/bracket.svg": {"16s 8d"}, page + "/leaderboard.svg": {"Rangliste", "£2 1s 8d"}, page + "/feed.atom": {"Ann wins $400", "gewinnt das Turnier"},
	} {
		for _, text := range texts {
			wantEqual(t, fmt.Sprintf("whether %s has %q", path, text), strings.Contains(visitor.Get(path).Body, text), true)
		}
	}

	t.Log("An undo speaks today's language, and quotes what it takes back as that was written.")
	b.gm.Patch(b.campaign(), `{"locale": "fr"}`)
	b = b.movedTo(b.Server)
	for range 3 {
		b.gm.Post(cup+"/undo", "")
	}
	lastEvent(b.gm).Want("items.0.summary", `"Annulé\u00a0: Cy bets $150 on Ann, for a payout of $270."`)
	b.cy.Get("/v1/ledger?order=newest&limit=2").Want("items.#.[reason,balance]", `[["annulation\u00a0: side bet", 1000], ["annulation\u00a0: Nebenwette gewonnen", 850]]`)
}

func TestAFullCampaignGivesItsStakesBack(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t, func(o *apitest.Options) { o.CampaignQuota = 1 << 20 }))
	cup := b.duel()
	b.bet(cup, 1, 100)
	b.exec("UPDATE campaigns SET stored_bytes = 1 << 20")
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(1, 10), 422, "quota_exceeded")
	b.gm.Post(cup+"/close", `{"settle": "refund"}`)
	b.wantCy(1000)
	verified(t, b.cy.Get(revealed(b.party, cup)+"/proof"))
}

func TestABettorOnCreditIsHeldToItThroughUndo(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup, cy := b.duel(), "/v1/characters/"+b.cyID
	b.gm.Post(cy+"/adjustments", `{"balance": 0}`)
	b.gm.Patch(cy, `{"on_credit": true, "credit_limit": 100}`)
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(1, 101), 409, "insufficient_funds")
	b.bet(cup, 1, 100)
	b.gm.Post(cup+"/rounds", bobOut)
	b.gm.Patch(cy, `{"credit_limit": 99}`)
	b.refuses(b.gm, "POST "+cup+"/undo", "", 409, "insufficient_funds").
		Want("detail", `"Cy is $1 short, because of a credit limit of $99. This would take back money that has been spent. Undo that spending, or add money or credit first."`)
	b.gm.Patch(cy, `{"credit_limit": 100}`)
	b.gm.Post(cup+"/undo", "")
	b.wantCy(-100)
}

func TestDeletingACampaignLeavesItsCopyWhole(t *testing.T) {
	t.Parallel()
	home := newBetting(t, apitest.Start(t))
	cup := home.duel()
	home.bet(cup, 1, 100)
	b := home.movedTo(home.Server)
	link := func(b betting) string {
		return "/brackets/" + idOf(b.gm.Post(cup+"/share", "").Text("url")) + "/bracket.json"
	}
	links, code, visitor := []string{link(home), link(b)}, home.invite(), b.As("")

	t.Log("The two have the same ids and versions, and nothing that is remembered of one is shown for the other.")
	for i, b := range []betting{home, b} {
		b.gm.Patch(cup+"/seats/1", `{"name": "Ann %d", "skills": {"luck": %d}}`, i, 20+60*i)
		b.spectator.Get(cup).Want("seats.0.name", fmt.Sprintf(`"Ann %d"`, i))
		visitor.Get(links[i]).Want("seats.0.name", fmt.Sprintf(`"Ann %d"`, i))
		wantEqual(t, "whether Ann is the favourite", b.gm.Get(cup+"/odds").JSON.Get("seats.0.win").Float() > 0.5, i == 1)
	}
	before := readAll(b.gm, []string{cup})
	home.gm.Do(http.MethodDelete, home.campaign(), "").OK()
	wantEqual(t, "the copy", readAll(b.gm, []string{cup}), before)
	visitor.Get(links[1])
	for _, gone := range []string{links[0], code} {
		wantStatus(t, visitor.Do(http.MethodGet, gone, ""), http.StatusNotFound)
	}
}
