//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestSavedPagesOpenWithTheServerStopped(t *testing.T) {
	const name = `<img src=x onerror="document.title='run'">Eddie`
	folder := t.TempDir()
	// The server stops when this subtest ends.
	t.Run("save them", func(t *testing.T) {
		server := apitest.Start(t)
		gm := server.Campaign()
		cup := gm.Create("/v1/tournaments", `{"name": "The Open", "seed": "open", "buy_in": 50, "npcs": {"count": 10},
			"seats": [{"character_id": %q}, {"character_id": %q}]}`, gm.Character(name, 1000), gm.Character("Odile Marchand", 1000))
		gm.Post(cup+"/rounds", `{"until": "end"}`)
		for file, share := range map[string]string{"bracket": cup + "/share", "campaign": "/v1/campaigns/" + gm.CampaignID + "/share"} {
			gm.Post(cup+"/share", "")
			page := server.As("").Get(strings.TrimPrefix(gm.Post(share, "").Text("html_url"), server.URL))
			if err := os.WriteFile(filepath.Join(folder, file+".html"), []byte(page.Body), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	})
	b := newTab(t, 1100, 800)
	for _, file := range []string{"bracket", "campaign"} {
		b.open("file://" + filepath.Join(folder, file+".html"))
		b.sees("The Open")
		b.until(`document.body.textContent.includes(%q)`, name)
		b.until(`document.styleSheets.length === 1 && !document.querySelector("img, a:not([href^='#'])")`)
		b.screenshot("saved-" + file)
	}
	b.until(datesAreLocal)
}

func TestTheNewestBracketsPageWaitsForATournament(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	link := gm.Post("/v1/campaigns/"+gm.CampaignID+"/share", "").Text("bracket_url")
	b := newTab(t, 360, 640)
	b.open(link + "/")
	b.sees("No tournament just now")
	b.screenshot("bracket-waiting")
	for _, name := range []string{"The Open", "The Rematch"} {
		cup := gm.Create("/v1/tournaments", `{"name": %q, "buy_in": 0, "npcs": {"count": 3}}`, name)
		gm.Post(cup+"/share", "")
		b.sees(name)
		gm.Do(http.MethodDelete, cup+"/share", "").OK()
		b.sees("No tournament just now")
	}
}

func TestAPhoneJumpsToTheStageBeingPlayed(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	cup := gm.Create("/v1/tournaments", `{"name": "The Open", "seed": "open", "buy_in": 0, "table_size": 4, "npcs": {"count": 40}}`)
	gm.Post(cup+"/rounds", `{"until": "stage"}`)
	b := newTab(t, 360, 640)
	b.open(gm.Post(cup+"/share", "").Text("url"))
	const inView = `(({top, bottom}) => top > -1 && bottom < innerHeight)(document.getElementById("stage-title-2").getBoundingClientRect())`
	b.until(`!` + inView + ` && document.getElementById("jump").textContent.includes("Stage 2")`)
	b.screenshot("bracket-jump")
	b.must(b.click(b.aim(`document.getElementById("jump")`)))
	b.until(inView)
}

func TestTheCampaignsLinksDoNotReplaceItsFrame(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	gm.Post(gm.Create("/v1/tournaments", `{"name": "The Open", "buy_in": 0, "npcs": {"count": 3}}`)+"/share", "")
	b := newTab(t, 800, 640)
	b.open(gm.Post(fmt.Sprintf("/v1/campaigns/%s/share", gm.CampaignID), "").Text("url"))
	b.until(`document.links.length === 5 && [...document.links].every((link) => link.target === "_blank")`)
}
