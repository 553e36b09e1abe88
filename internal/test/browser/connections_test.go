//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// beside opens a page in the same browser, and so with the same six connections:
// in a window of its own, or in a tab that hides the one before it.
func (b *tab) beside(url string, window bool) *tab {
	b.t.Helper()
	params := target.CreateTargetParams{URL: "about:blank", NewWindow: new(window), BrowserContextID: b.browserContext()}
	made := callBrowser(b, target.CreateTarget, params)
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithTargetID(made.TargetID))
	b.t.Cleanup(closeTab)
	other := attach(ctx, b.t, 1200, 800)
	other.open(url)
	return other
}

func TestTenEmbedsFollowPlayBesideTheScreen(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	path, share := sharedTournament(gm, 6)
	link := strings.Replace(share.Text("url"), server.URL, network.URL, 1)
	screen := visit(t, network.URL, gm.Token, 1200)
	screen.press("The Delta Queen Open")

	site := screen.beside(otherSite(t, strings.Repeat(fmt.Sprintf(`<iframe src=%q></iframe><iframe sandbox="allow-scripts" src=%[1]q></iframe>`, link), 5)), true)
	site.framesSee(10, "play is about to begin")
	screen.until("!document.hidden")
	screen.press("Play round")
	screen.sees("5 of 6")
	site.framesSee(10, "after 1 round")

	t.Run("an unchanged page is not sent again", func(t *testing.T) {
		before := network.unchangedBrackets.Load()
		site.in(t).eventually(func() bool { return network.unchangedBrackets.Load() >= before+10 }, func() string { return "the frames get no 304s" })
	})
	t.Run("a proxy's own error pages are passed over", func(t *testing.T) {
		for _, status := range []int32{http.StatusBadGateway, http.StatusNotFound} {
			network.refused.Store(0)
			network.refuseWith.Store(status)
			site.in(t).eventually(func() bool { return network.refused.Load() >= 10 }, func() string { return "the frames stopped asking" })
		}
		site.in(t).framesSee(10, "after 1 round")
		network.refuseWith.Store(0)
		gm.In(t).Post(path+"/rounds", `{"until": "end"}`)
		site.in(t).framesSee(10, "wins $400")
	})
}

func TestManyWindowsOfTheScreenFollowPlay(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	path, _ := sharedTournament(gm, 6)
	windows := []*tab{visit(t, server.URL, gm.Token, 1200)}
	windows[0].press("The Delta Queen Open")
	for range 7 {
		window := windows[0].beside(server.URL+"/#"+strings.TrimPrefix(path, "/v1"), true)
		window.sees("Live")
		window.useRealPauses() // All but one window poll.
		windows = append(windows, window)
	}
	for i, playing := range []*tab{windows[7], windows[0]} {
		playing.press("Play round")
		for _, window := range windows {
			window.until("!document.hidden")
			window.sees(fmt.Sprintf("%d of 6", 5-i))
		}
	}
}

func TestHiddenTabsCatchUpWhenShown(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	path, share := sharedTournament(gm, 6)
	screen := visit(t, server.URL, gm.Token, 1200)
	screen.press("The Delta Queen Open")
	hidden := []*tab{screen, screen.beside(share.Text("url"), false)}
	front := screen.beside(share.Text("url"), false)
	for _, b := range hidden {
		b.until("document.hidden")
	}
	gm.Post(path+"/rounds", "")
	front.sees("5 of 6")
	for _, b := range hidden {
		b.until(`!document.body.textContent.includes("5 of 6")`)
		run(b, call(page.BringToFront, cdp.Empty{}))
		b.sees("5 of 6")
	}
}
