//go:build browser

package browser

import (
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
	b.sees("this webhook no longer exists")
	b.screenshot("webhooks")
	status.Store(http.StatusOK)
	b.press("Resume 127.0.0.1")
	apitest.Eventually(t, "the event is delivered", func() bool { return gm.Get("/v1/webhooks").Int("items.0.delivered_seq") == 1 })
	b.until(`!document.querySelector(".webhooks .error")`)
}
