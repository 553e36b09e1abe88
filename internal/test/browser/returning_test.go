//go:build browser

package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAReturningPlayerIsApprovedAndThenChanged(t *testing.T) {
	server := apitest.Start(t)
	api := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	harvey := api.Character("Harvey", 731)
	api.Character("Mina", 492)
	campaign := "/v1/campaigns/" + api.CampaignID
	old := api.Mint(`{"role": "player", "label": "Mabel Lee", "character_ids": [%q], "enters_rolls": true}`, harvey)
	code := api.Post(campaign+"/invitation", "{}").Text("code")
	gm := visit(t, server.URL, api.Token, 360)
	gm.follow("/invite")
	phone := onHomeNetwork(t, server, "#join="+code, 360)
	phone.fill("Your name", "mabel  lee\r")
	gm.sees("A player of this name has joined before")
	gm.look("returning")
	gm.press("Approve")
	phone.sees("731")
	api.Get(campaign+"/tokens").Want("items.0.[character_ids,enters_rolls]", `[["`+harvey+`"], true]`)
	old.Do(http.MethodGet, "/v1/me", "").Refused(http.StatusUnauthorized, "unauthenticated")

	gm.follow("/campaign")
	tick := func(label string) { gm.must(gm.click(gm.aim(find(".change label", "", label)))) }
	gm.press("Change")
	tick("Harvey")
	tick("May type in real dice")
	gm.press("Save the change")
	gm.sees("Player · no character")
	phone.sees("You have no character")
	phone.until(`!document.body.textContent.includes("731")`)
	phone.look("no-character")
	api.Get(campaign+"/tokens").Want("items.0.[character_ids,enters_rolls]", `[[], false]`)
	gm.press("Change")
	tick("Mina")
	gm.look("change-player")
	gm.press("Save the change")
	phone.sees("492")
}

func TestARevokedPhoneIsToldWhyAndCanJoinAgain(t *testing.T) {
	server := apitest.Start(t)
	api := server.Admin.NewCampaign(`{"name": "Flussdampfer", "locale": "de"}`)
	campaign := "/v1/campaigns/" + api.CampaignID
	link := api.Post(campaign+"/invitation", "{}").Text("url")
	phone := newTab(t, 360, 800)
	join := func() {
		phone.open(link)
		phone.fill("Dein Name", "Mabel\r")
		phone.sees("muss dich noch zulassen")
		api.Post(campaign+"/invitation/requests/"+api.Get(campaign+"/invitation").Text("requests.0.id")+"/approve", "{}")
		phone.isAt("Flussdampfer", "Mabel")
	}
	revoke := func() {
		api.Do(http.MethodDelete, campaign+"/tokens/"+api.Get(campaign+"/tokens").Text("items.0.id"), "").OK()
	}
	join()
	revoke()
	phone.sees("gilt nicht mehr: Er wurde widerrufen")
	phone.look("revoked-phone")

	// The phone is away at the next two revocations, so its first news of each is a scan, or the screen's address.
	join()
	phone.open("about:blank")
	revoke()
	join()
	phone.open("about:blank")
	revoke()
	phone.open(server.URL)
	phone.sees("gilt nicht mehr: Er wurde widerrufen")

	api.Do(http.MethodDelete, campaign+"/invitation", "").OK()
	link = api.Post(campaign+"/invitation", "{}").Text("url")
	join()
}

func TestACopyIsToldApartFromItsOriginal(t *testing.T) {
	server := apitest.Start(t)
	original := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	export := original.Get("/v1/campaigns/" + original.CampaignID + "/export").Body
	file := filepath.Join(t.TempDir(), "riverboat.jsonl.gz")
	b := visit(t, server.URL, original.Token, 1200)
	b.must(os.WriteFile(file, []byte(export), 0o600))
	b.isAt("Riverboat", "Game master")
	for _, name := range []string{"Riverboat (copy 1)", "Riverboat (copy 2)"} {
		b.follow("/campaigns/new")
		b.press("Import a campaign")
		b.do(chromedp.SetUploadFiles("[type=file]", []string{file}))
		b.fillIn("Import a campaign", "Admin token", apitest.AdminToken+"\r")
		b.isAt(name, "Game master")
	}

	// A copy that a program has imported keeps its name.
	twin := server.Admin.Post("/v1/imports", "%s", export)
	id := twin.Text("id")
	b.follow("token=" + twin.Text("gm_token"))
	b.isAt("Riverboat", "Game master")
	b.press("Links & settings", "Delete the campaign")
	b.sees("Riverboat #" + id[len(id)-4:])
	b.press("Switch campaign")
	b.until(`new Set([...document.querySelectorAll(".identities bdi")].map(e => e.textContent)).size === 4`)
	b.look("copies")
}
