//go:build browser

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// onHomeNetwork opens a server under a name, on plain HTTP, where browsers withhold the clipboard and most of crypto.
func onHomeNetwork(t *testing.T, server *apitest.Server, fragment string, width int64) *tab {
	t.Helper()
	b := newTab(t, width, 800)
	b.open(strings.Replace(server.URL, "127.0.0.1", "table.test", 1) + "/" + fragment)
	b.until("location.hostname === 'table.test' && !navigator.clipboard && !crypto.subtle && !crypto.randomUUID")
	return b
}

func TestATableJoinsByKeyboardOnPlainHTTP(t *testing.T) {
	server := apitest.Start(t)
	api := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	harvey := api.Character("Harvey", 100)
	api.Character("Mina", 100)
	gm := onHomeNetwork(t, server, "#token="+api.Token, 1200)
	gm.tabTo("Invite the table", "\r")
	gm.tabTo("Show the QR code", "\r")
	gm.until(`document.querySelector(".invitation img").naturalWidth > 0 && !document.querySelector(".notice")`)
	code := eval[string](gm, `document.querySelector(".short-code").textContent`)

	gm.until(`!addEventListener("copy", () => (window.copied = document.activeElement.value))`)
	gm.tabTo("Copy the invitation's link", "\r")
	gm.sees("Copied")
	gm.until(`window.copied === location.origin + "/#join=" + %q`, code)
	gm.follow("/characters/new")
	gm.fill("Name", "Half typed")

	phone := onHomeNetwork(t, server, "", 360)
	phone.tabTo("Invitation code", "ZZZZ\r")
	phone.complainsAt("Invitation code", "No invitation has that code")
	phone.fill("Invitation code", strings.ToLower(code[:4]+" "+code[4:])+"\r")
	phone.sees("You are invited to")
	phone.look("join")
	phone.tabTo("Your name", "<b>Mabel\r")
	phone.sees("Waiting for the game master")
	check := eval[string](phone, `document.querySelector(".short-code").textContent`)
	phone.reload()
	phone.useRealPauses() // It polls for the game master's answer.
	phone.until(`document.querySelector(".short-code").textContent === %q`, check)
	phone.look("waiting")

	gm.sees("<b>Mabel asks to join " + check)
	gm.tabTo("<b>Mabel asks", "\r")
	gm.tabTo("Harvey", " ")
	gm.tabTo("May type in real dice", " ")
	gm.look("knock")
	gm.tabTo("Approve", "\r")
	phone.isAt("Riverboat", "<b>Mabel")
	phone.sees("Harvey")
	api.Get("/v1/campaigns/"+api.CampaignID+"/tokens").Want("items.0.character_ids", `["`+harvey+`"]`).Want("items.0.enters_rolls", "true")
	gm.until(`!document.querySelector(".knocks details") && %s.control.value === "Half typed"`, find("label", "", "Name"))

	t.Run("scanning the code again comes back in", func(t *testing.T) {
		again := phone.in(t).beside(eval[string](phone, "location.origin")+"/#join="+code, false)
		again.isAt("Riverboat", "<b>Mabel")
		again.until("location.hash === '#/'")
	})
}

func TestAnInvitationsOtherEndings(t *testing.T) {
	server := apitest.Start(t)
	api := server.Admin.NewCampaign(`{"name": "Flussdampfer", "locale": "de"}`)
	api.Character("Harvey", 100)
	invitation := "/v1/campaigns/" + api.CampaignID + "/invitation"
	link := api.Post(invitation, "{}").Text("url")
	gm, phone := newTab(t, 1200, 800), newTab(t, 360, 800)
	gm.open(server.URL + "/#token=" + api.Token + "&view=invite")
	phone.open(link)

	t.Run("a code on loopback comes with a warning", func(t *testing.T) {
		gm.in(t).sees("127.0.0.1 gilt nur auf diesem Computer")
		gm.in(t).sees("--listen :" + server.URL[strings.LastIndex(server.URL, ":")+1:])
	})
	t.Run("declined, in the campaign's language", func(t *testing.T) {
		phone.in(t).fill("Dein Name", "Mabel\r")
		gm.in(t).sees("Mabel spielt")
		gm.in(t).look("invite-de")
		gm.in(t).press("Ablehnen")
		phone.in(t).sees("hat deine Anfrage abgelehnt")
	})
	t.Run("ended while waiting", func(t *testing.T) {
		b := phone.in(t)
		b.press("Von vorn")
		b.fill("Dein Name", "Mabel\r")
		b.sees("muss dich noch zulassen")
		gm.in(t).press("Einladung beenden")
		b.sees("Die Einladung endete")
		b.reload()
		b.sees("No invitation has that code")
	})
	t.Run("approved and ended while the phone was away", func(t *testing.T) {
		b, api := phone.in(t), api.In(t)
		b.follow("join=" + api.Post(invitation, "{}").Text("code"))
		b.fill("Dein Name", "Mabel\r")
		b.sees("muss dich noch zulassen")
		b.open("about:blank")
		api.Post(invitation+"/requests/"+api.Get(invitation).Text("requests.0.id")+"/approve", "{}")
		api.Do(http.MethodDelete, invitation, "").OK()
		b.open(server.URL)
		b.isAt("Flussdampfer", "Mabel")
	})
}
