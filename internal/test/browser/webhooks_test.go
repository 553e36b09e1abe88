//go:build browser

package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync/atomic"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestSettingUpAWebhook(t *testing.T) {
	server := apitest.Start(t, func(o *apitest.Options) { o.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
	t.Cleanup(server.Webhooks.Start())
	var status atomic.Int32
	status.Store(http.StatusOK)
	destination := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(int(status.Load())) }))
	t.Cleanup(destination.Close)
	gm := server.Campaign()
	b := newTab(t, 1100, 900)
	b.open(server.URL + "/#token=" + gm.Token + "&view=campaign")

	b.press("Add a webhook")
	b.fill("Webhook address", "hooks.example/x")
	b.press("Start posting")
	b.complainsAt("Webhook address", "Give the whole address")
	b.fill("Webhook address", destination.URL+"/SECRETWORD")
	b.press("Start posting")
	b.until(`document.querySelector(".webhooks input")?.value.startsWith("whsec_") && ![...document.querySelectorAll("input")].some(({value}) => value.includes("SECRETWORD"))`)
	b.press("Send a test")
	b.sees("The test arrived.")

	status.Store(http.StatusGone)
	gm.Character("Harvey", 0)
	b.sees("this webhook or its channel no longer exists")
	b.screenshot("webhooks")
	status.Store(http.StatusOK)
	b.press("Resume 127.0.0.1")
	apitest.Eventually(t, "the event is delivered", func() bool { return gm.Get("/v1/webhooks").Int("items.0.delivered_seq") == 1 })
	b.until(`!document.querySelector(".webhooks .error")`)
}

func TestAWebhookSaysWhatItsChatRefused(t *testing.T) {
	server := apitest.Start(t, func(o *apitest.Options) { o.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
	t.Cleanup(server.Webhooks.Start())
	type answer struct {
		status int
		body   string
	}
	var next atomic.Value
	discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		a := next.Load().(answer)
		w.WriteHeader(a.status)
		_, _ = io.WriteString(w, a.body)
	}))
	t.Cleanup(discord.Close)
	gm := server.Campaign()
	gm.Post("/v1/webhooks", `{"url": "%s/api/webhooks/1/x", "format": "discord"}`, discord.URL)
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, gm.Character("Harvey", 1000))
	b := newTab(t, 1100, 900)
	b.open(server.URL + "/#token=" + gm.Token + "&view=campaign")
	wantBadge := func(text string) { b.until(`document.querySelector(".webhooks .badge")?.textContent === %q`, text) }

	next.Store(answer{400, `{"code": 200000}`})
	gm.Post(session+"/rounds", hourWon)
	b.sees("such as AutoMod, blocked the post")
	b.sees("The chat was not told: Hour 1")
	wantBadge("on")
	b.screenshot("webhooks-skipped")
	b.press("Dismiss")
	b.until(`!document.querySelector(".webhooks .error")`)

	next.Store(answer{429, `{"retry_after": 600}`})
	gm.Post(session+"/rounds", hourWon)
	b.sees("Posts are waiting. Next try:")
	wantBadge("retrying")
	b.press("Send a test")
	b.sees("The test did not arrive. The destination asked for a wait.")
	b.screenshot("webhooks-waiting")

	next.Store(answer{400, `{"code": 220001}`})
	b.press("Resume 127.0.0.1")
	b.sees("The channel is a forum. Move the webhook")
	b.sees("Posts wait until you resume.")
	wantBadge("stopped")
	b.screenshot("webhooks-forum")

	next.Store(answer{200, `{"id": "1"}`})
	b.press("Resume 127.0.0.1")
	wantBadge("on")
	b.until(`!/forum|wait|did not/.test(document.querySelector(".webhooks").textContent)`)
}
