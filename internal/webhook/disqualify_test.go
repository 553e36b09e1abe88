package webhook_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestADisqualificationReachesTheChatWithItsReasonAsText(t *testing.T) {
	_, gm := start(t)
	discord, slack := newChannel(t, gm), listen(t, nil)
	hook := gm.Create("/v1/webhooks", `{"url": %q, "format": "slack"}`, slack.URL)
	pot := gm.Create("/v1/pots", `{"name": "Faro", "wager": 10, "seats": [{"name": "Eddie"}, {"name": "Ann"}, {"name": "Bob"}]}`)
	gm.Post(pot+"/seats/1/disqualify", `{"reason": "**Marked** cards,\n@everyone <!channel>"}`)

	const wantInDiscord = "**Faro** · Eddie is disqualified: “\\*\\*Marked\\*\\* cards, @\u2060everyone \\<!channel>”."
	if got := strings.Join(discord.read(gm), "\n"); got != wantInDiscord {
		t.Errorf("Discord got %q, want %q", got, wantInDiscord)
	}
	caughtUp(t, gm, hook)
	posts := slack.all()
	if len(posts) != 1 {
		t.Fatalf("Slack got %d posts, want 1", len(posts))
	}
	const wantInSlack = "Faro · Eddie is disqualified: “**Marked** cards, @\u2060everyone &lt;!channel&gt;”."
	if post := gjson.ParseBytes(posts[0].body); post.Get("text").Str != wantInSlack || post.Get("mrkdwn").Raw != "false" {
		t.Errorf("Slack got %s", post)
	}
}
