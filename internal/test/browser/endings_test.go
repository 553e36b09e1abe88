//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestEarlyEndingsAreToldTruly(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	screen := visit(t, server.URL, gm.Token, 1200)
	for settle, c := range map[string]struct{ says, never string }{
		"split":   {`prize pool\s+\$990\s+to the house\s+\$110`, "advance|through|go on"},
		"refund":  {`returned\s+\$1,100`, "advance|through|go on|prize pool|to the house"},
		"forfeit": {`to the house\s+\$1,100`, "advance|through|go on|prize pool"},
	} {
		t.Run(settle, func(t *testing.T) {
			gm, b := gm.In(t), screen.in(t)
			path := gm.Create("/v1/tournaments", `{"name": "The Raided Open", "seed": "raid", "buy_in": 100, "npcs": {"count": 10},
				"prizes": {"shares": ["50%%", "30%%", "20%%"], "house_cut": "10%%"},
				"seats": [{"name": "Harvey Walters", "kind": "pc", "skills": {"luck": 85, "gambling": 70}}]}`)
			share := gm.Post(path+"/share", "")
			gm.Post(path+"/rounds", "")
			gm.Post(path+"/rounds", "")
			gm.Post(path+"/close", `{"settle": %q}`, settle)

			for _, view := range [][2]string{{"screen", server.URL + "/#" + strings.TrimPrefix(path, "/v1")}, {"page", share.Text("url")}} {
				b.open("about:blank")
				b.open(view[1])
				b.until(`/table 2/i.test(document.body.innerText)`)
				b.until(`new RegExp(%q, "i").test(document.querySelector(".facts").innerText)`, c.says)
				b.until(`[...document.querySelectorAll(".facts, .table")].every(e => !new RegExp(%q, "i").test(e.innerText))`, c.never+"|still in")
				b.until(`document.querySelectorAll(".table .won").length === %d`, map[string]int{"split": 7}[settle])
				b.look(view[0] + "-" + settle)
			}
			b.open(otherSite(t, fmt.Sprintf(`<img src=%q><img src=%q>`, share.Text("svg_url"), share.Text("png_url"))))
			b.until("[...document.images].every(image => image.naturalWidth >= 720)")
			b.screenshot("pictures-" + settle)
		})
	}
}

func TestABadLinkIsExplained(t *testing.T) {
	_, share := sharedTournament(apitest.Start(t).Campaign(), 6)
	link := share.Text("url") + "."
	b := newTab(t, 800, 400)
	b.open(otherSite(t, fmt.Sprintf(`<iframe src=%q width=720 height=200></iframe><img src="%[1]s/bracket.svg"><img src="%[1]s/bracket.png?theme=dark" width=720>`, link)))
	b.framesSee(1, "Nothing is shared at this link")
	b.until("[...document.images].every(image => image.naturalWidth >= 720)")
	b.screenshot("missing")
	b.do(chromedp.Navigate(link + "?theme=dark"))
	b.until("getComputedStyle(document.body).backgroundColor === 'rgb(19, 25, 23)'")
}
