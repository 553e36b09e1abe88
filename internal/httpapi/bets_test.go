package httpapi_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// betting is a party with a third PC, Cy, who has $1,000 and no seat.
type betting struct {
	*party
	cy   *apitest.Client
	cyID string
}

func newBetting(t *testing.T, server *apitest.Server) betting {
	b := betting{party: partyOn(t, server)}
	b.cyID = b.gm.Character("Cy", 1000)
	b.cy = b.gm.Mint(`{"role": "player", "character_ids": [%q]}`, b.cyID)
	return b
}

func (b betting) slip(seat, stake int) string {
	return fmt.Sprintf(`{"character_id": %q, "seat": %d, "stake": %d}`, b.cyID, seat, stake)
}

func (b betting) bet(game string, seat, stake int) *apitest.Answer {
	b.t.Helper()
	return b.cy.Post(game+"/bets", "%s", b.slip(seat, stake))
}

func (b betting) wantCy(balance int) {
	b.t.Helper()
	wantEqual(b.t, "Cy's purse", b.gm.Balance(b.cyID), balance)
}

// duel is a tournament that Ann and Bob are as likely to win, with a book that keeps a tenth.
func (b betting) duel() string {
	cup := b.create("tournaments", `"name": "The Duel", "buy_in": 100, "seats": [{"character_id": "$ann"}, {"character_id": "$bob"}]`, "")
	b.gm.Post(cup+"/book", `{"margin": "10%%", "max_stake": 150}`)
	return cup
}

func TestSideBets(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	t.Run("a winning bet pays what was fixed, and undo takes that back", func(t *testing.T) {
		b := newBetting(t, server)
		cup := b.duel()
		b.bet(cup, 1, 100).Want("[number,payout,status,name,purses.0.balance]", `[1, 180, "open", "Cy", 900]`)
		b.bet(cup, 2, 11).Want("payout", "19")
		b.gm.Post(cup+"/book", `{"margin": "1/2"}`)
		b.gm.Post(cup+"/rounds", bobOut).Want("book_open", "false")
		b.wantCy(1069)
		b.spectator.Get(cup+"/book").Want("[status,seats]", `["closed", []]`).Want("bets.#.[status,paid]", `[["won", 180], ["lost", 0]]`)
		b.gm.Get(b.campaign()).Want("house_balance", "-69")
		b.gm.Get("/v1/leaderboard").Want("items.#.[name,net]", `[["Ann", 100], ["Cy", 69], ["Bob", -100]]`)
		if summary := b.gm.Get("/v1/events?order=newest").Text("items.0.summary"); !strings.HasSuffix(summary, "1 side bet wins. 1 side bet is lost.") {
			t.Errorf("the summary is %q", summary)
		}
		b.gm.Post(cup+"/undo", "")
		b.wantCy(889)
		b.spectator.Get(cup+"/book").Want("bets.#.status", `["open", "open"]`)
	})
	t.Run("a shared win pays a part", func(t *testing.T) {
		b := newBetting(t, server)
		cup := b.tournament("")
		b.gm.Post(cup+"/book", "")
		payout := b.bet(cup, 1, 100).Int("payout")
		b.gm.Post(cup+"/rounds", varganOut)
		b.gm.Patch(cup+"/seats/1", `{"skills": {"luck": 1}}`) // After a roll, the bet stands.
		b.gm.Post(cup+"/close", `{"settle": "split"}`)
		b.wantCy(900 + payout/2)
	})
	t.Run("a pot's bets are on one round, and lose if it is carried", func(t *testing.T) {
		b := newBetting(t, server)
		pot := b.pot("")
		price := b.gm.Post(pot+"/book", `{"margin": "0"}`).JSON.Get("seats.0.price").Float()
		wantEqual(t, "whether the price is the odds'", math.Abs(price*b.gm.Get(pot+"/odds").JSON.Get("seats.0.win").Float()-1) < 1e-12, true)
		b.bet(pot, 1, 100)
		b.gm.Post(pot+"/rounds", potCarried)
		b.bet(pot, 1, 100).Want("round", "2")
		b.gm.Post(pot+"/rounds", annWinsPot)
		b.wantCy(800 + int(100*price))
	})
	for name, change := range map[string]func(b betting, game string){
		"a change of skills": func(b betting, game string) {
			b.gm.Patch(game+"/seats/2", `{"skills": {"luck": 99, "cool": {"characteristic": 5, "ranks": 5}}}`)
		},
		"a new seat":     func(b betting, game string) { b.gm.Post(game+"/seats", `{"name": "Late"}`) },
		"a seat leaving": func(b betting, game string) { b.bob.Post(game+"/seats/2/leave", "") },
		"a forfeit":      func(b betting, game string) { b.gm.Post(game+"/close", `{"settle": "forfeit"}`) },
	} {
		t.Run(name+" gives the stakes back", func(t *testing.T) {
			b := newBetting(t, server)
			for _, game := range []string{b.pot(""), b.tournament("")} {
				b.gm.Post(game+"/book", "")
				b.bet(game, 1, 100)
				b.gm.Patch(game+"/seats/1", `{"name": "Annie"}`)
				b.wantCy(900)
				change(b, game)
				b.wantCy(1000)
				b.cy.Get(game+"/book").Want("bets.#.[status,paid]", `[["refunded", 100]]`)
			}
		})
	}
	t.Run("a seat that can no longer ante voids the prices", func(t *testing.T) {
		b := newBetting(t, server)
		pot := b.pot("")
		b.gm.Post(pot+"/book", "")
		b.bet(pot, 1, 100)
		b.bob.Do(http.MethodPost, pot+"/bets", b.fill(`{"character_id": "$bob", "seat": 2, "stake": 995}`)).Refused(409, "insufficient_funds")
		b.gm.Post("/v1/characters/"+b.bobID+"/adjustments", `{"balance": 0}`)
		b.gm.Do(http.MethodDelete, pot+"/book", "").OK()
		b.wantCy(1000)
		b.gm.Post(pot+"/undo", "")
		b.wantCy(900)
		b.gm.Post(pot+"/rounds", "")
		b.wantCy(1000)
	})
	t.Run("undo needs the winnings back", func(t *testing.T) {
		b := newBetting(t, server)
		cup := b.duel()
		b.bet(cup, 1, 100)
		b.gm.Post(cup+"/rounds", bobOut)
		b.cy.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 1000}`, b.cyID, b.bobID)
		b.gm.Do(http.MethodPost, cup+"/undo", "").Refused(409, "insufficient_funds")
	})
}

func TestNobodyBetsKnowingTheDice(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	for _, game := range []string{b.pot(""), b.tournament(`"npcs": {"count": 2}`)} {
		barred := func(status string) {
			t.Helper()
			b.cy.Get(game+"/book").Want("[status,seats]", `["`+status+`", []]`)
			b.refuses(b.cy, "POST "+game+"/bets", b.slip(1, 10), 409, "no_bets")
		}
		barred("closed")
		b.gm.Post(game+"/book", "")
		b.ann.Post(game+"/moves", `{"seats": [{"seat": 1}]}`)
		barred("round_open")
		b.gm.Post(game+"/undo", "")
		barred("dice_seen")
		b.gm.Post(game+"/rounds", "")
		b.gm.Post(game+"/rounds", "")
		for range 3 { // The last of these takes the book away, and a new one knows as much.
			b.gm.Post(game+"/undo", "")
		}
		b.gm.Post(game+"/book", "")
		b.gm.Post(game+"/rounds", "")
		barred("dice_seen")
		b.gm.Post(game+"/undo", `{"reroll": true}`)
		b.bet(game, 1, 10)
		b.gm.Do(http.MethodDelete, game+"/book", "").OK()
		barred("closed")
	}
}

func TestAPlayerCannotTurnABetTheirWay(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	t.Run("by leaving once the dice are known", func(t *testing.T) {
		b := newBetting(t, server)
		for _, game := range []string{b.pot(""), b.tournament("")} {
			b.gm.Post(game+"/book", "")
			b.bet(game, 1, 100)
			b.gm.Post(game+"/moves", `{"seats": [{"seat": 1}]}`)
			b.gm.Post(game+"/undo", "")
			b.refuses(b.bob, "POST "+game+"/seats/2/leave", "", 409, "dice_known")
			b.gm.Post(game+"/seats/2/leave", "")
			b.cy.Get(game+"/book").Want("bets.#.status", `["open"]`)
		}
	})
	t.Run("by backing a rival", func(t *testing.T) {
		b := newBetting(t, server)
		cup, onAnn := b.tournament(""), `{"character_id": "$bob", "seat": 1, "stake": 5}`
		b.gm.Post(cup+"/book", "")
		b.refuses(b.bob, "POST "+cup+"/bets", onAnn, 403, "forbidden").Want("errors.0.pointer", `"/seat"`)
		b.bob.Post(cup+"/seats/2/leave", "")
		b.bob.Post(cup+"/bets", "%s", b.fill(onAnn))
	})
	t.Run("by rolling a better skill", func(t *testing.T) {
		b := newBetting(t, server)
		pot, better := b.pot(""), `{"seats": [{"seat": 1, "check": {"skill": "deception"}}]}`
		b.gm.Patch(pot+"/seats/1", `{"skill": "cool", "skills": {"cool": {"characteristic": 1, "ranks": 0}, "deception": {"characteristic": 4, "ranks": 4}}}`)
		b.gm.Post(pot+"/book", "")
		b.bet(pot, 1, 100)
		b.refuses(b.ann, "POST "+pot+"/moves", better, 403, "forbidden").Want("errors.0.pointer", `"/seats/0/check/skill"`)
		b.bob.Post(pot+"/moves", `{"seats": [{"seat": 2}]}`)
		b.refuses(b.ann, "PATCH "+pot+"/seats/1", `{"skill": "deception"}`, 403, "forbidden")
		b.ann.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"skill": "cool"}}]}`)
		b.gm.Post(pot+"/rounds", "")
		b.ann.Post(pot+"/moves", "%s", better)
	})
	t.Run("by picking the longest of simulated prices", func(t *testing.T) {
		b := newBetting(t, server)
		cup := b.create("tournaments", `"name": "Equals", "buy_in": 0, "table_size": 4, "npcs": {"count": 16}`, "")
		for _, price := range b.gm.Post(cup+"/book", `{"margin": "0"}`).Want("seats.#", "16").JSON.Get("seats.#.price").Array() {
			if price.Float() > 16 || price.Float() < 14.5 {
				t.Errorf("one of 16 equals has the price %v", price)
			}
		}
	})
}

func TestABadBetIsRefused(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup := b.duel()
	b.bet(cup, 1, 100)
	for _, c := range []struct {
		body          string
		status        int
		code, pointer string
	}{
		{b.slip(1, 51), 422, "stake_over_limit", "/stake"},
		{b.slip(3, 1), 422, "invalid_seat", "/seat"},
		{`{"character_id": "$ann", "seat": 1, "stake": 1}`, 403, "forbidden", "/character_id"},
		{strings.Replace(b.slip(2, 10), "}", `, "min_payout": 19}`, 1), 409, "stale", "/min_payout"},
	} {
		b.refuses(b.cy, "POST "+cup+"/bets", c.body, c.status, c.code).Want("errors.0.pointer", `"`+c.pointer+`"`)
	}
	for _, margin := range []string{"1", "100%", "0.05", "-5%", "5"} {
		b.refuses(b.gm, "POST "+cup+"/book", `{"margin": "`+margin+`"}`, 400, "invalid_request").Want("errors.0.pointer", `"/margin"`)
	}
	b.gm.Post("/v1/characters/"+b.cyID+"/adjustments", `{"balance": 5}`)
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(2, 6), 409, "insufficient_funds")
}

func TestAnNPCsBetNamesNobody(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup := b.duel()
	b.gm.Patch("/v1/characters/"+b.cyID, `{"kind": "npc"}`)
	b.bet(cup, 1, 77)
	b.ann.Get(cup+"/book").Want("bets.0.[character_id,name,seat]", "[1]")
	b.ann.Get("/v1/events?type=tournament.bet").Want("items.0.summary", `"Someone bets on Ann."`).Want("items.0.purses.0", "")
	b.gm.Get(cup+"/book").Want("bets.0.name", `"Cy"`)
}

func TestBetsRacingARoundAreEachPaidOrRefused(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup, statuses := b.duel(), make(chan int)
	for i := range 12 {
		go func() {
			client, path, body := b.cy, cup+"/bets", b.slip(1, 10)
			if i == 6 {
				client, path, body = b.gm, cup+"/rounds", bobOut
			}
			answer, _ := client.Try(http.MethodPost, path, body)
			statuses <- answer.Status
		}()
	}
	taken := -1
	for range 12 {
		if <-statuses == http.StatusOK {
			taken++
		}
	}
	b.wantCy(1000 + 8*taken)
}

// Whatever the seats and options, the house keeps its margin and no more.
func TestBetsReturnWhatTheirPricesSay(t *testing.T) {
	t.Parallel()
	b, r := newBetting(t, apitest.Start(t)), rand.New(rand.NewPCG(18, 1))
	b.gm.Patch("/v1/characters/"+b.cyID, `{"on_credit": true}`)
	pot := b.create("pots", `"seed": "book", "wager": 1, "difficulty": 1, "seats": [{"name": "A"}, {"name": "B", "modifiers": {"boost": 2}}]`, "")
	b.gm.Post(pot+"/book", `{"margin": "20%%"}`)
	const rounds, stake = 300, 1000
	for range rounds {
		b.bet(pot, 1+r.IntN(2), stake)
		b.gm.Post(pot+"/rounds", "")
	}
	// One bet's return has a deviation of about 1, so this is three standard errors.
	if edge := float64(b.gm.Get(b.campaign()).Int("house_balance")) / rounds / stake; math.Abs(edge-0.2) > 0.17 {
		t.Errorf("the house kept %.3f of the stakes", edge)
	}
}

func TestAWinningBetReturnsAtLeastItsStake(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup := b.create("tournaments", `"name": "Mismatch", "buy_in": 1, "seats": [
		{"name": "Shark", "skills": {"luck": 90, "gambling": 90}}, {"name": "Minnow", "skills": {"luck": 20, "gambling": 10}}]`, "")
	b.gm.Post(cup+"/book", `{"margin": "10%%"}`).Want("seats.#.seat", "[2]")
	b.cy.Get(cup+"/book/quote?seat=1&stake=100").Want("payout", "0")
	b.refuses(b.cy, "POST "+cup+"/bets", b.slip(1, 100), 422, "invalid_seat")
	b.gm.Post(cup+"/book", `{"margin": "5%%"}`).Want("seats.#.seat", "[1, 2]")
	b.bet(cup, 1, 100).Want("payout", "102")
}

func TestAQuoteIsWhatTheBetPays(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup := b.create("tournaments", `"name": "Three", "buy_in": 1, "npcs": {"count": 3}`, "")
	quote := cup + "/book/quote?seat=1&stake=100"
	b.refuses(b.cy, "GET "+quote, "", 409, "no_bets")
	b.cy.Get(withBook(b.party, cup)+"/book/quote?seat=4&stake=100").Want("payout", "0")
	b.cy.Get(quote).Want("payout", "285")
	b.bet(cup, 1, 100).Want("payout", "285")
}

func TestOpeningABookCanBeRetried(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	for _, game := range []string{b.pot(""), b.tournament("")} {
		const open = `{"margin": "1/10", "expected_version": 1}`
		first := b.gm.Post(game+"/book", open)
		wantEqual(t, "the answer to a retry", b.gm.Post(game+"/book", open).Body, first.Body)
		b.gm.Get(game).Want("version", "2")
		b.refuses(b.gm, "POST "+game+"/book", `{"margin": "1/5", "expected_version": 1}`, 409, "stale")
		b.gm.Do(http.MethodDelete, game+"/book", "").OK()
		b.refuses(b.gm, "POST "+game+"/book", open, 409, "stale")
	}
}
