//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// datesAreLocal is true once a page in English has dates, and each is the day that it was in the browser's time zone.
const datesAreLocal = `document.querySelector("time") !== null && [...document.querySelectorAll("time")].every(
	(time) => time.textContent === new Date(time.dateTime).toLocaleDateString("en", {dateStyle: "medium"}))`

func TestTheCampaignsPageIsSharedFromTheScreenAndFollowsPlay(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	harvey := gm.Character("Harvey Walters", 1000)
	session := gm.Create("/v1/sessions", `{"name": "Faro", "seed": "faro", "seat": {"character_id": %q}}`, harvey)
	gm.Post(session+"/rounds", `{"stake": 10, "hours": 3}`)
	cup := gm.Create("/v1/tournaments", `{"name": "The Open", "seed": "open", "buy_in": 50, "npcs": {"count": 4},
		"seats": [{"character_id": %q}, {"character_id": %q}]}`, harvey, gm.Character("Odile Marchand", 1000))
	gm.Post(cup+"/share", "")
	gm.Post(cup+"/rounds", `{"until": "end"}`)

	b := visit(t, server.URL, gm.Token, 360)
	b.open(server.URL + "/#/campaign")
	b.press("Share the page")
	b.sees("Stop sharing")
	b.sees("works only on this computer")
	link := gm.Get("/v1/me").Text("campaign.share.url")

	// Whatever the hour, one of these zones is on another day than UTC.
	for hour, zone := range []string{"Etc/GMT+12", "Pacific/Kiritimati"} {
		run(b, call(emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
		b.open(link)
		b.until(datesAreLocal)
		gm.Post(session+"/rounds", `{"stake": 10}`)
		b.sees(fmt.Sprint("Hour ", 4+hour))
		b.until(datesAreLocal)
	}
	b.sees("Odile Marchand")
	b.look("campaign-page")
	b.accessible("campaign-page")

	// As WordPress frames it.
	b.open(otherSite(t, fmt.Sprintf(`<script>addEventListener("message", ({data}) => window.told = data)</script>
		<iframe sandbox="allow-scripts" src="%s#?secret=abc" width=340 height=600></iframe>`, link)))
	b.until(`window.told?.secret === "abc" && told.message === "height" && told.value > 600`)
	gm.Post(session+"/rounds", `{"stake": 123, "luck": {"level": "fumble"}}`)
	b.framesSee(1, "Harvey Walters loses $123")
	gm.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID+"/share", "").OK()
	b.framesSee(1, "Nothing is shared at this link")
}
