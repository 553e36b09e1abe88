//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

// showsCurrentQRCode waits until the picture on the page is the one that the server would send now.
func (b *tab) showsCurrentQRCode() {
	b.t.Helper()
	b.until(`document.querySelector(".invitation img")?.complete`)
	same := eval[bool](b, `(async () => {
		const pixels = (image) => {
			const canvas = Object.assign(document.createElement("canvas"), {width: 200, height: 200});
			Object.assign(canvas.getContext("2d"), {imageSmoothingEnabled: false}).drawImage(image, 0, 0, 200, 200);
			return canvas.toDataURL();
		};
		const shown = document.querySelector(".invitation img");
		const current = await (await fetch(shown.src, {cache: "no-store"})).blob();
		return pixels(await createImageBitmap(shown)) === pixels(await createImageBitmap(current));
	})()`)
	if !same {
		b.t.Error("the QR code on the page has an old address")
	}
}

func TestFromADoubleClickToARoundWithARemotePlayer(t *testing.T) {
	desktop := proctest.NewDesktop(t)
	server := desktop.Start()
	link := desktop.OpenedLink()
	// A tunnel's address must not look like this computer's.
	tunnelTo := func(target string) (*bufferingProxy, string) {
		proxy := newBufferingProxy(t, target, buffersEverything)
		return proxy, strings.Replace(proxy.URL, "127.0.0.1", tableHost, 1)
	}
	gm, phone := newTab(t, 1280, 800), newTab(t, 390, 800)
	inspect := func(b *tab, name string) {
		t.Helper()
		b.look(name)
		b.accessible(name)
	}

	gm.open(link)
	gm.sees("Croupier on this computer")
	gm.until(`location.hash === "#/host"`)
	inspect(gm, "host-first")
	gm.fill("Campaign name", "Riverboat Nights\r")
	gm.press("Add a character")
	gm.fill("Name", "Harvey", "Purse", "100", "Luck", "65", "Gambling", "50\r")
	gm.sees("Make a link")
	gm.press("Riverboat Nights", "Invite the table", "Show the QR code")
	gm.sees("Say above where your players are")

	t.Log("Only an address that leads to this very server is taken.")
	oldTunnel, oldAddress := tunnelTo(server.URL)
	_, otherServer := tunnelTo(apitest.Start(t).URL)
	gm.press("Cloudflare's quick tunnel")
	gm.until(`document.querySelector(".steps input").value === "cloudflared tunnel --url " + %q`, server.URL)
	for typed, complaint := range map[string]string{
		"my tunnel": "not an address", server.URL: "only on this computer", otherServer: "another server",
	} {
		gm.fill("The tunnel's address", typed+"\r")
		gm.complainsAt("The tunnel's address", complaint)
	}
	inspect(gm, "where")
	for pasted, want := range map[string]string{
		"See https://www.cloudflare.com/website-terms/ INF |  https://a-b.trycloudflare.com  |": "https://a-b.trycloudflare.com",
		"https://laptop.tail1.ts.net/ |-- proxy http://127.0.0.1:8080":                          "https://laptop.tail1.ts.net",
		" A-B.trycloudflare.com/ ":            "https://a-b.trycloudflare.com",
		"https://a.ts.net.example:8443/#join": "https://a.ts.net.example:8443",
	} {
		got := eval[string](gm, fmt.Sprintf(`import("/screen/host/public-address.js").then(m => m.addressIn(%q))`, pasted))
		if got != want {
			t.Errorf("%q was read as %q", pasted, got)
		}
	}
	gm.fill("The tunnel's address", "|  "+oldAddress+"/  |\r")
	gm.sees("or open " + oldAddress + " and type")
	gm.showsCurrentQRCode()

	t.Log("The tunnel ends. The page says so, and takes the next one's address.")
	oldTunnel.Close()
	gm.sees(oldAddress + " does not lead here now")
	gm.fill("The tunnel's address", oldAddress+"\r")
	gm.complainsAt("The tunnel's address", "does not answer")
	inspect(gm, "where-down")
	tunnel, address := tunnelTo(server.URL)
	gm.fill("The tunnel's address", address+"\r")
	gm.sees("or open " + address + " and type")
	gm.showsCurrentQRCode()
	gm.look("where-invitation")

	phone.open(address + "/#join=" + eval[string](gm, `document.querySelector(".short-code").textContent`))
	phone.fill("Your name", "Mabel\r")
	gm.press("Harvey", "Approve")
	phone.sees("Harvey")
	gm.press("Riverboat Nights", "New session", "Start the session")
	phone.press("Your turn")
	phone.fill("Stake", "5")
	phone.press("Play")
	phone.sees("HOUR 2")
	gm.sees("HOUR 2")
	if tunnel.polls.Load() == 0 {
		t.Error("the player did not follow the game by long polling")
	}

	t.Log("A link that is made by hand has the tunnel's address too.")
	gm.press("Links & settings")
	gm.fill("For whom", "Odile\r")
	gm.until(`document.querySelector(".notice .copyable input").value.startsWith(%q)`, address+"/#token=")

	t.Log("The host's link is used up, and a player is offered nothing of the host's.")
	phone.open(strings.Replace(link, server.URL, address, 1))
	phone.sees("Start Croupier again to sign in")
	inspect(phone, "host-signed-out")

	t.Log("A second start leads back to the campaign, with the token that the browser has.")
	desktop.Run().OK()
	gm.open(desktop.OpenedLink())
	gm.press("Where are your players?", "Switch the local network on")
	gm.sees("Switch the local network off")
	gm.until(`/No backup has been made yet|Download the backup/.test(document.body.innerText)`)
	inspect(gm, "host")
	gm.press("Run it")
	gm.sees("Harvey")
	gm.until(`Object.keys(localStorage).filter(key => key.includes("gm_")).length === 1`)
	gm.until(`!JSON.stringify([localStorage, sessionStorage]).includes(%q)`, desktop.AdminToken())

	t.Log("A campaign that is deleted by mistake comes back with the evening's play.")
	gm.press("Links & settings", "Delete the campaign")
	gm.fill("Type its name to confirm", "Riverboat Nights\r")
	gm.sees("The campaign is deleted")
	gm.press("Croupier on this computer")
	gm.sees("Bring it back")
	inspect(gm, "host-deleted")
	gm.press("Bring it back")
	gm.sees("1 round")

	gm.press("Switch campaign", "Croupier on this computer", "Stop Croupier", "Yes")
	gm.sees("Croupier has stopped")
	inspect(gm, "host-stopped")
	if server.Wait() != 0 {
		t.Error(server.Output())
	}
}
