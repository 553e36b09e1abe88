package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/store"
)

const (
	slackPace = time.Second
	// Slack gives a message no id. This one only says that there was a message.
	slackMessageID = "posted"
)

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// sendSlack posts plain text. Nothing can be edited there, so an undo is a post of its own.
func (d *Dispatcher) sendSlack(ctx context.Context, hook store.Webhook, p post) outcome {
	text := asText(p.topic, entities, topicChars) + " · " + asText(cmp.Or(p.undone, p.summary), entities, summaryChars)
	body, _ := json.Marshal(map[string]any{"text": text, "mrkdwn": false}) // Text cannot fail to be encoded.
	r := request{http.MethodPost, hook.URL, "application/json", nil, body}
	// Discord takes Slack's format too, but answers in its own way.
	path := parsed(hook).Path
	toDiscord := discordPath.MatchString(path) && strings.HasSuffix(path, "/slack")
	if toDiscord {
		r.url = discordAddress(hook).String()
	}
	o := d.send(ctx, r)
	if toDiscord {
		o = readDiscordAnswer(o, false)
	} else if o.failure.Reason == "refused" {
		o.failure.Reason, o.remedy = judgeSlackRefusal(o.failure.Status, string(o.body))
	}
	if !o.failed() {
		o.messageID = slackMessageID
	}
	if !o.failed() || o.remedy == skip {
		o.wait = max(o.wait, slackPace)
	}
	return o
}
