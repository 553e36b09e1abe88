//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// frame puts a page in a new 400-pixel frame, in place of all else, and keeps the messages from it in window.heard.
func (b *tab) frame(url, sandbox string) {
	b.t.Helper()
	b.until(`(frame => {
		window.heard = [];
		window.onmessage = ({data}) => heard.push(data.croupier + " " + (data.path ?? data.token));
		if (%[2]q) frame.sandbox = %[2]q;
		document.body.replaceChildren(Object.assign(frame, {src: %[1]q, width: 400, height: 740}));
		return true;
	})(document.createElement("iframe"))`, url, sandbox)
}

// untilInFrame waits for a formatted JavaScript expression to be true in the page's frame.
func (b *tab) untilInFrame(format string, args ...any) {
	b.t.Helper()
	expression := fmt.Sprintf("Boolean("+format+")", args...)
	b.eventually(func() bool {
		frames := b.frames()
		return len(frames) > 0 && b.inFrame(frames[0], expression) == true
	}, func() string { return fmt.Sprintf("never true: %s\nThe frame says:\n%s", expression, b.frameTexts()) })
}

// keysInFrame presses keys at the frame's button, link or field that begins with some text.
func (b *tab) keysInFrame(text, keys string) {
	b.t.Helper()
	b.untilInFrame(`(e => (e.focus(), document.activeElement === e))((e => e.control ?? e)(%s))`, find(pressable, "", text))
	b.do(chromedp.KeyEvent(keys))
}

// blockingStorage is a profile whose owner has blocked all cookies and site data.
func blockingStorage(t *testing.T) chromedp.ExecAllocatorOption {
	t.Helper()
	dir, err := os.MkdirTemp("", "profile") //nolint:usetesting // Chromium may still be writing when t.TempDir insists on removing it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := os.CopyFS(dir, fstest.MapFS{"Default/Preferences": {Data: []byte(`{"profile": {"default_content_setting_values": {"cookies": 2}}}`)}}); err != nil {
		t.Fatal(err)
	}
	return chromedp.UserDataDir(dir)
}

func TestEmbedPlaysWithStorageBlocked(t *testing.T) {
	for name, sandbox := range map[string]string{"by the browser": "", "by a sandbox": "allow-scripts allow-forms"} {
		t.Run(name, func(t *testing.T) {
			server := apitest.Start(t)
			gm := server.Admin.NewCampaign(`{"name": "Riverboat Nights"}`)
			harvey := gm.Character("Harvey", 500)
			player := gm.Mint(`{"role": "player", "character_ids": [%q]}`, harvey)
			session := gm.Create("/v1/sessions", `{"name": "Dice", "seat": {"character_id": %q}}`, harvey)
			view, embed := strings.TrimPrefix(session, "/v1/"), server.URL+"/embed?theme=dark"
			var options []chromedp.ExecAllocatorOption
			if sandbox == "" {
				options = append(options, blockingStorage(t))
			}
			host := newBrowser(t, 440, 780, options...)
			host.open(otherSite(t, "<body>"))
			host.frame(embed+"#token="+player.Token+"&view="+view, sandbox)

			host.framesSee(1, "Live")
			host.untilInFrame(`(() => { try { localStorage.length } catch { return true } })()`)
			host.untilInFrame(`location.hash === "#/" + %q && getComputedStyle(document.documentElement).colorScheme === "dark"`, view)
			host.untilInFrame(`!document.querySelector(".switcher, [href='#/campaign']")`)
			host.keysInFrame("Stake", "7")
			host.keysInFrame("Play", "\r")
			host.framesSee(1, "Harvey stakes 7")
			host.framesSee(1, gm.Post(session+"/rounds", `{"stake": 9}`).Text("new_rounds.0.summary"))
			host.untilInFrame("innerWidth === 400 && document.documentElement.scrollWidth <= 400")
			host.screenshot("embed")

			// A reload would lose the token.
			host.until(`(document.querySelector("iframe").src = %q)`, embed+"#/characters/"+harvey)
			host.untilInFrame(`document.querySelector("h1").textContent === "Harvey"`)

			gm.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID+"/tokens/"+player.TokenID, "").OK()
			host.framesSee(1, "no longer works: it was revoked")
			host.until("heard.join() === %q", "view "+view+",view characters/"+harvey+",view ")

			host.keysInFrame("Your link or token", server.URL+"/#token="+gm.Token+"\r")
			host.keysInFrame("Links & settings", "\r")
			host.framesSee(1, "Sign out")
			host.untilInFrame("document.documentElement.scrollWidth <= 400")
			host.screenshot("embed-gm")
			host.until(`heard.at(-1) === "view campaign" && heard.every(message => message.startsWith("view"))`)
		})
	}
}

func TestEmbedKeepsApartFromTheScreen(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	origin := newNetwork(t, server.URL).URL
	invitation := "/v1/campaigns/" + gm.CampaignID + "/invitation"
	join := origin + "/embed#join=" + gm.Post(invitation, "{}").Text("code")
	browser := visit(t, origin, gm.Token, 1200)
	// A page of the server's own shares all its storage with the frame.
	ownPage := origin + "/host"
	browser.open(ownPage)
	browser.until(`(localStorage["croupier.token"] = %q)`, gm.Token)

	t.Run("only it may be framed", func(t *testing.T) {
		for path, forbidden := range map[string]bool{"/": true, "/embed": false} {
			policy := server.As("").In(t).Do(http.MethodGet, path, "").Header.Get("Content-Security-Policy")
			if strings.Contains(policy, "frame-ancestors") != forbidden || !strings.Contains(policy, "default-src 'self'") {
				t.Errorf("%s has the policy %q", path, policy)
			}
		}
	})
	t.Run("it uses no token that the screen stored", func(t *testing.T) {
		b := browser.in(t)
		for _, host := range []string{otherSite(t, "<body>"), ownPage} {
			b.open(host)
			b.frame(origin+"/embed", "")
			b.untilInFrame("JSON.stringify(localStorage).includes(%q)", gm.Token)
			b.framesSee(1, "Invitation code")
			b.untilInFrame(`!document.body.innerText.includes("Riverboat")`)
		}
		b.screenshot("embed-welcome")
	})
	t.Run("it stores no token that its host gave", func(t *testing.T) {
		b, watcher := browser.in(t), gm.In(t).Mint(`{"role": "spectator"}`)
		b.frame(origin+"/embed#token="+watcher.Token, "")
		b.untilInFrame(`document.body.innerText.includes("Riverboat") && location.hash === "#/"`)
		b.until(`!JSON.stringify([localStorage, sessionStorage, heard]).includes(%q)`, watcher.Token)
	})
	t.Run("it joins, keeps that token, and tells a host on its own server", func(t *testing.T) {
		b, gm := browser.in(t), gm.In(t)
		b.frame(join, "")
		b.keysInFrame("Your name", "Mabel\r")
		b.framesSee(1, "Waiting for the game master")
		gm.Post(invitation+"/requests/"+gm.Get(invitation).Text("requests.0.id")+"/approve", "{}")
		b.until(`heard.at(-1).startsWith("token player_")`)
		server.As(strings.TrimPrefix(eval[string](b, "heard.at(-1)"), "token ")).In(t).Get("/v1/me").Want("label", `"Mabel"`)

		b.frame(origin+"/embed", "")
		b.framesSee(1, "Riverboat")
		screen := b.beside(origin, true)
		screen.isAt("Riverboat", "Game master")
		screen.press("Switch campaign")
		screen.until(`document.querySelectorAll(".identities li").length === 1`)

		gm.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID+"/tokens/"+gm.Get("/v1/campaigns/"+gm.CampaignID+"/tokens").Text("items.0.id"), "").OK()
		b.until(`heard.at(-1) === "token "`)
	})
}
