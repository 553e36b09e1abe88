package httpapi_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestCampaignSettings(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	plain := p.Admin.Post("/v1/campaigns", `{"name": "Plain"}`).
		Want("[ruleset,open_dice,currency.decimals,house_balance]", `["brp", false, 0, 0]`)
	wantEqual(t, "the campaign at its Location", fieldsOf(p.As(plain.Text("gm_token")).Get(plain.Header.Get("Location"))), fieldsOf(plain, "gm_token"))

	gm := p.Admin.NewCampaign(`{"name": "Arkham", "ruleset": "coc7", "open_dice": true, "currency": {"name": "dollars", "symbol": "$", "decimals": 2}}`)
	campaign := "/v1/campaigns/" + gm.CampaignID
	session := gm.Create("/v1/sessions", `{"seat": {"name": "Harvey"}}`)
	gm.Post(session+"/rounds", hourLost).Want("ruleset", `"coc7"`).
		Want("new_rounds.0.summary", `"Hour 1: Harvey stakes $1.00. Luck is fumbled: Harvey loses $1.00."`)

	gm.Patch(campaign, `{"name": "Innsmouth"}`).Want("[name,ruleset,open_dice,house_balance]", `["Innsmouth", "coc7", true, 100]`)
	gm.Patch(campaign, `{"ruleset": "coc6", "open_dice": false, "currency": {"name": "pounds", "symbol": "£"}}`)
	gm.Get(campaign).Want("[name,ruleset,open_dice,currency]", `["Innsmouth", "coc6", false, {"name": "pounds", "symbol": "£", "decimals": 2}]`)
	gm.Get(session).Want("ruleset", `"coc7"`)
	gm.Post("/v1/tournaments", `{"name": "Cup", "buy_in": 0, "npcs": {"count": 2}}`).Want("ruleset", `"coc6"`)
	p.refuses(gm, "PATCH "+campaign, `{"currency": {"decimals": 0}}`, 400, "invalid_request")

	wantEqual(t, "campaigns", pageThrough(t, p.Admin, "/v1/campaigns", 2, "name"), []string{"Innsmouth", "Plain", "Riverboat Nights"})
	p.Admin.Get("/v1/campaigns").Want("items.#.house_balance", `[]`)
}

func TestOpenSignupOpensOnlyCreation(t *testing.T) {
	t.Parallel()
	stranger := apitest.Start(t, func(o *apitest.Options) { o.OpenSignup = true }).As("")
	gm := stranger.NewCampaign(`{"name": "Walk-in"}`)
	gm.Get("/v1/me").Want("[role,campaign.name]", `["gm", "Walk-in"]`)
	stranger.Do(http.MethodGet, "/v1/campaigns", "").Refused(401, "unauthenticated")
	stranger.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID, "").Refused(401, "unauthenticated")
}

func TestTokens(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	tokens := p.campaign() + "/tokens"
	const me = "[role,character_ids,enters_rolls,campaign.name,campaign.house_balance]"
	p.Admin.Get("/v1/me").Want(me, `["admin", [], false]`)
	p.gm.Get("/v1/me").Want(me, `["gm", [], true, "Riverboat Nights", 0]`)
	p.ann.Get("/v1/me").Want(me, p.fill(`["player", ["$ann"], true, "Riverboat Nights"]`))
	p.bob.Get("/v1/me").Want(me, p.fill(`["player", ["$bob"], false, "Riverboat Nights"]`))
	p.spectator.Get("/v1/me").Want(me, `["spectator", [], false, "Riverboat Nights"]`)

	minted := p.gm.Post(tokens, "%s", p.fill(`{"role": "player", "label": "Both", "character_ids": ["$ann", "$bob", "$ann"]}`)).
		Want("[label,character_ids]", p.fill(`["Both", ["$ann", "$bob"]]`))
	location, secret := minted.Header.Get("Location"), minted.Text("token")
	wantEqual(t, "the token at its Location", fieldsOf(p.gm.Get(location)), fieldsOf(minted, "token"))
	wantEqual(t, "roles", pageThrough(t, p.gm, tokens, 2, "role"), []string{"player", "spectator", "player", "player", "gm"})
	kept := strings.Join(p.dump(), "\n") + p.gm.Get(tokens).Body + p.Log()
	for _, secret := range []string{secret, p.gm.Token, apitest.AdminToken} {
		if strings.Contains(kept, secret) || strings.Contains(kept, hex.EncodeToString([]byte(secret))) {
			t.Errorf("the secret %s is stored, listed or logged", secret)
		}
	}

	other := partyOn(t, p.Server)
	p.refuses(p.gm, "POST "+tokens, other.fill(`{"role": "player", "character_ids": ["$ann"]}`), 404, "not_found").Want("errors.0.pointer", `"/character_ids/0"`)
	p.refuses(p.gm, "POST "+tokens, `{"role": "spectator", "character_ids": ["$ann"]}`, 400, "invalid_request")
	p.refuses(p.gm, "POST "+tokens, `{"role": "spectator", "enters_rolls": true}`, 400, "invalid_request")
	p.refuses(p.gm, "POST "+tokens, `{"role": "admin"}`, 400, "invalid_request")
	p.refuses(p.gm, "DELETE "+tokens+"/"+other.ann.TokenID, "", 404, "not_found")
	p.refuses(p.Admin, "POST /v1/campaigns/cmp_none/tokens", `{"role": "gm"}`, 404, "not_found")

	p.As(secret).Get("/v1/me")
	p.gm.Do(http.MethodDelete, location, "").OK()
	p.refuses(p.As(secret), "GET /v1/me", "", 401, "unauthenticated")
	p.refuses(p.gm, "DELETE "+location, "", 404, "not_found")

	rescued := p.As(p.Admin.Post(tokens, `{"role": "gm"}`).Text("token"))
	wantEqual(t, "the purse that a new game master sees", rescued.Balance(p.annID), 1000)
}

func TestDeletingACampaignLeavesNothingOfIt(t *testing.T) {
	t.Parallel()
	play := func(p *party) {
		p.gm.Do(http.MethodPost, p.session("")+"/rounds", hourWon, "Idempotency-Key", "kept").OK()
		p.gm.Post(p.pot("")+"/rounds", potCarried)
		cup := p.tournament("")
		p.gm.Post(cup+"/rounds", varganOut)
		p.gm.Post(cup+"/share", "")
		p.ask("Mabel")
		p.page()
		roleTargets["$preset"](p)
		roleTargets["$webhook"](p)
		p.gm.Character("Posted", 0)
		if leases, err := p.Store.LeaseWebhooks(t.Context(), 1, time.Hour); len(leases) != 1 || leases[0].Advance(t.Context(), leases[0].LastEvent, "1") != nil {
			t.Fatal("no post was kept", err)
		}
		postWithKey(p.gm, "changes nothing", "/v1/characters/"+p.annID+"/adjustments", `{"amount": 0}`).OK()
	}
	stays := newParty(t)
	play(stays)
	before := stays.dump()
	for _, table := range stays.tables() {
		if !slices.ContainsFunc(before, func(row string) bool { return strings.HasPrefix(row, table+" ") }) {
			t.Errorf("this test puts nothing in the table %s", table)
		}
	}

	goes := partyOn(t, stays.Server)
	play(goes)
	goes.gm.Do(http.MethodDelete, goes.campaign(), "").OK()
	wantEqual(t, "the database", stays.dump(), before)
	stays.refuses(goes.gm, "GET /v1/me", "", 401, "unauthenticated")
	stays.refuses(stays.Admin, "DELETE "+goes.campaign(), "", 404, "not_found")

	stays.Admin.Do(http.MethodDelete, stays.campaign(), "").OK()
	wantEqual(t, "rows left", len(stays.dump()), 0)
}

// Postgres ends a transaction that holds the lock for ten idle seconds, so a large campaign could never be deleted.
func TestACampaignIsNotLockedWhileItsLastExportIsMade(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	var file bytes.Buffer
	db := p.DB()
	p.Service.BeforeDelete = func(_ string, export func(io.Writer) error) error {
		_, err := db.Exec(t.Context(), "SELECT FROM campaigns WHERE id = $1 FOR UPDATE NOWAIT", p.gm.CampaignID)
		return errors.Join(err, export(&file))
	}
	p.gm.Do(http.MethodDelete, p.campaign(), "").OK()
	p.Import(file.String()).Get("/v1/characters").Want("items.#.name", `["Bob", "Ann"]`)
}
