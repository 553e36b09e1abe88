package webhook_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestWebhooksHearOfADenAndNotOfTheGameMastersNotes(t *testing.T) {
	_, gm := start(t)
	chat, program := listen(t, nil), listen(t, nil)
	hooks := []string{
		gm.Create("/v1/webhooks", `{"url": %q, "format": "slack"}`, chat.URL),
		gm.Create("/v1/webhooks", `{"url": %q}`, program.URL),
	}
	gm.Patch("/v1/characters/"+gm.Character("Harvey", 500), `{"name": "Harvey Walters", "gm_notes": "The butler."}`)
	den := gm.Create("/v1/presets", `{"name": "The Lily", "open_to_players": true, "session": {"seat": {}, "gm_notes": "The butler."}}`)
	gm.Post("/v1/sessions/"+gm.Post(den+"/party", "").Text("started.0.game_id")+"/rounds", hourWon)
	gm.Patch(den, `{"open_to_players": false}`)
	for _, hook := range hooks {
		caughtUp(t, gm, hook)
	}
	posts, events := chat.all(), program.all()
	if len(posts) != 3 || len(events) != 6 {
		t.Fatalf("got %d posts and %d events, want 3 and 6", len(posts), len(events))
	}
	if text := gjson.GetBytes(posts[0].body, "text").Str; !strings.HasSuffix(text, "The Lily is open, for 1 visit each.") {
		t.Errorf("the first post is %q", text)
	}
	for _, sent := range append(posts, events...) {
		if bytes.Contains(sent.body, []byte("butler")) {
			t.Errorf("a webhook got %s", sent.body)
		}
	}
}
