package webhook_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestADeletedCampaignSendsNoMore(t *testing.T) {
	for _, format := range []string{"standard", "discord", "slack"} {
		for _, status := range []int{http.StatusOK, http.StatusInternalServerError} {
			t.Run(fmt.Sprint(format, " in mid-delivery, which gets ", status), func(t *testing.T) {
				t.Parallel()
				server, deleted := apitest.Start(t, allowLoopback), make(chan struct{})
				gm, other := server.Campaign(), server.Campaign()
				to := listen(t, func(w http.ResponseWriter, r received) {
					select {
					case <-deleted:
						reply(status, `{"id": "1"}`)(w, r)
					case <-r.Context().Done():
					}
				})
				session := newSession(gm, "Harvey")
				gm.Post("/v1/webhooks", `{"url": %q, "format": %q}`, to.URL, format)
				for range 5 {
					gm.Post(session+"/rounds", hourWon)
				}
				stop := server.Webhooks.Start()
				t.Cleanup(stop)
				to.await(1)
				gm.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID, "").OK()
				close(deleted)

				hook := other.Create("/v1/webhooks", `{"url": %q}`, listen(t, nil).URL)
				other.Character("Mina", 0)
				caughtUp(t, other, hook)
				stop()
				var rows int
				if err := server.DB().QueryRow(t.Context(), `SELECT (SELECT count(*) FROM webhooks WHERE campaign_id = $1) +
					(SELECT count(*) FROM webhook_posts WHERE campaign_id = $1)`, gm.CampaignID).Scan(&rows); err != nil {
					t.Fatal(err)
				}
				if len(to.all()) != 1 || rows != 0 || strings.Contains(server.Log(), "ERROR") {
					t.Errorf("%d requests came, %d rows are left, and the log is %s", len(to.all()), rows, server.Log())
				}
			})
		}
	}
}

func TestAChatHearsOfABetThroughAChangeOfLanguage(t *testing.T) {
	_, gm := start(t)
	chat := newChannel(t, gm)
	cup := gm.Create("/v1/tournaments", `{"name": "Duel", "buy_in": 100, "seats": [{"name": "Ann"}, {"name": "Bob"}]}`)
	const bobOut = `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "fumble"}}]}`
	gm.Post(cup+"/book", "")
	gm.Post(cup+"/bets", `{"character_id": %q, "seat": 1, "stake": 10}`, gm.Character("Cy", 10))
	gm.Post(cup+"/rounds", bobOut)
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"locale": "de", "currency": {"symbol": "€"}}`)
	gm.Post(cup+"/undo", "")
	gm.Post(cup+"/rounds", bobOut)
	const struck = "**Duel** · ~~Round 1: Bob goes out in 2nd place, with the worst Luck. Ann wins the tournament and $200! 1 side bet wins.~~"
	const again = "**Duel** · Runde 1: Bob scheidet auf dem 2. Platz aus, mit dem schlechtesten Glückswurf. Ann gewinnt das Turnier und 200 €! 1 Nebenwette gewinnt."
	if got := chat.read(gm); len(got) != 2 || got[0] != struck || got[1] != again {
		t.Errorf("the chat has %q", got)
	}
}
