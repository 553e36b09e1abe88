package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

const sterling = `[{"format": "£{n}", "value": 240}, {"format": "{n}s", "value": 12}, {"format": "{n}d", "value": 1}]`

func TestLanguageAndMoney(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }

	run("a change holds from then on", func(p *party) {
		session := p.session(`"ruleset": "coc7"`)
		first := postWithKey(p.gm, "first", session+"/rounds", hourLost).OK()
		p.gm.Patch(p.campaign(), `{"locale": "de_at", "currency": {"denominations": %s}}`, sterling).
			Want("locale", `"de-AT"`).Want("currency.denominations", sterling)
		p.gm.Post(session+"/rounds", `{"stake": 270, "luck": {"level": "special"}, "gambling": {"level": "success"}}`)
		p.gm.Post(session+"/undo", `{"reroll": false}`)
		p.gm.Get("/v1/events?after=3").Want("items.#.summary", `["Hour 1: Ann stakes $100. Luck is fumbled: Ann loses $100.",
			"Die Kampagne wird jetzt auf Deutsch erzählt. Das Geld der Kampagne wird jetzt so geschrieben: £5 4s 2d.",
			"Stunde 2: Ann setzt £1 2s 6d. Glück gelingt extrem, Glücksspiel gelingt: Ann gewinnt 11s 3d.",
			"Zurückgenommen: Stunde 2: Ann setzt £1 2s 6d. Glück gelingt extrem, Glücksspiel gelingt: Ann gewinnt 11s 3d."]`)
		p.gm.Get("/v1/ledger?after=2").Want("items.#.reason", `["losses", "Gewinn", "rückgängig: Gewinn"]`)
		wantEqual(p.t, "a repeat", postWithKey(p.gm, "first", session+"/rounds", hourLost).Body, first.Body)
		p.gm.Do("POST", session+"/rounds", `{"stake": 2400}`).
			Want("detail", `"Ann is £6 5s short. The stake is £10. The game master can add money or give more credit."`)
	})
	run("a shared bracket follows the settings", func(p *party) {
		bracket := strings.TrimPrefix(p.gm.Post(p.tournament("")+"/share", "").Text("json_url"), p.URL)
		p.As("").Get(bracket).Want("[locale,currency.format]", `["en"]`)
		p.gm.Patch(p.campaign(), `{"locale": "ja", "currency": {"format": "{n}両"}}`)
		p.As("").Get(bracket).Want("[locale,currency.format]", `["ja", "{n}両"]`)
	})
	run("denominations are put in order, and empty values remove", func(p *party) {
		gm := p.Admin.NewCampaign(`{"name": "Keep", "locale": "fr", "currency": {"name": "cuivres", "name_one": "cuivre", "format": "{n} pc",
			"denominations": [{"format": "{n}pc", "value": 1}, {"format": "{n}po", "value": 100}]}}`)
		campaign := "/v1/campaigns/" + gm.CampaignID
		gm.Get(campaign).Want("[locale,currency.name_one,currency.denominations.#.value]", `["fr", "cuivre", [100, 1]]`)
		for range 2 {
			gm.Patch(campaign, `{"currency": {"name_one": "", "format": "", "denominations": []}}`).Want("currency", `{"name": "cuivres", "decimals": 0}`)
		}
		gm.Get("/v1/events").Want("items.#", "1")
	})
	run("a bad setting is refused with its field", func(p *party) {
		coins := func(list string) string { return `"currency": {"name": "x", "denominations": [` + list + `]}` }
		for fields, pointer := range map[string]string{
			`"locale": "it"`: "/locale",
			`"currency": {"name": "x", "format": "kr."}`:                               "/currency/format",
			`"currency": {"name": "x", "format": "{n} {n}"}`:                           "/currency/format",
			coins(`{"format": "{n}s", "value": 12}`):                                   "/currency/denominations",
			coins(`{"format": "{n}", "value": 1}`):                                     "/currency/denominations/0/format",
			coins(`{"format": "{n}s", "value": 1}, {"format": "{n}d", "value": 1}`):    "/currency/denominations/1/value",
			coins(`{"format": "{n}gp", "value": 1}, {"format": "GP {n}", "value": 9}`): "/currency/denominations/1/format",
		} {
			p.refuses(p.gm, "PATCH "+p.campaign(), "{"+fields+"}", 400, "invalid_request").Want("errors.0.pointer", fmt.Sprintf("%q", pointer))
			p.refuses(p.Admin, "POST /v1/campaigns", `{"name": "New", `+fields+"}", 400, "invalid_request").Want("errors.0.pointer", fmt.Sprintf("%q", pointer))
		}
		p.refuses(p.Admin, "POST /v1/campaigns", `{"name": "New", "currency": {"name": "x", "decimals": 2, "denominations": `+sterling+"}}", 400, "invalid_request")
	})
	run("a right-to-left name is set apart", func(p *party) {
		p.gm.Character("ليلى", 0)
		lastEvent(p.gm).Want("items.0.summary", `"\u2068ليلى\u2069 joins the campaign."`)
	})
	run("the pages get the same catalogues", func(p *party) {
		p.As("").Get("/locales.json").Want("0", `{"tag": "de", "name": "Deutsch"}`).Want("#", fmt.Sprint(len(locale.Languages)))
		wantEqual(p.t, "the catalogue", p.As("").Get("/locales/ja.json").Body, string(locale.Catalogues["ja"]))
	})
	english := regexp.MustCompile(`\{|\b(the|and|with|Round|Hour|wins|coins?|undo)\b`)
	for _, tag := range []string{"de", "fr", "es", "ja"} {
		run("random play is told in "+tag, func(p *party) {
			p.gm.Patch(p.campaign(), `{"locale": %q, "currency": {"name": "coins", "symbol": ""}}`, tag)
			late, r := p.gm.Character("Late", 1000), rand.New(rand.NewPCG(14, uint64(tag[0])))
			for _, game := range []string{p.session(`"seed": "a"`), p.pot(`"seed": "a"`), p.tournament(`"seed": "a", "npcs": {"count": 6}`)} {
				for range 20 {
					method, path, body := randomAction(r, strings.Split(game, "/")[2], late)
					p.gm.Do(method, game+path, body)
				}
			}
			for _, text := range append(pageThrough(p.t, p.gm, "/v1/events?after=2", 200, "summary"), pageThrough(p.t, p.gm, "/v1/ledger?after=2", 200, "reason")...) {
				if english.MatchString(text) {
					p.t.Errorf("this is not all in %s: %s", tag, text)
				}
			}
		})
	}
}
