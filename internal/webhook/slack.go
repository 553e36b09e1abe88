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
	slackPostInterval = time.Second
	// Slack gives a message no id. This placeholder records that a message was posted.
	slackMessageID = "posted"
)

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// sendSlack posts plain text. Nothing can be edited there, so an undo is a post of its own.
func (d *Dispatcher) sendSlack(ctx context.Context, hook store.Webhook, p post) outcome {
	text := asText(p.topic, entities, topicChars) + " · " + asText(cmp.Or(p.undone, p.summary), entities, summaryChars)
	body, _ := json.Marshal(map[string]any{"text": text, "mrkdwn": false}) // Text cannot fail to be encoded.
	r := request{method: http.MethodPost, url: hook.URL, contentType: "application/json", body: body}
	// Discord takes Slack's format too, but answers in its own way.
	path := parsed(hook).Path
	toDiscord := discordPath.MatchString(path) && strings.HasSuffix(path, "/slack")
	if toDiscord {
		r.url = discordAddress(hook).String()
	}
	result := d.send(ctx, r)
	if toDiscord {
		result = readDiscordAnswer(result, false)
	} else if result.failure.Reason == "refused" {
		result.failure.Reason, result.remedy = classifySlackRefusal(result.failure.Status, string(result.body))
	}
	if !result.failed() {
		result.messageID = slackMessageID
	}
	if !result.failed() || result.remedy == skip {
		result.wait = max(result.wait, slackPostInterval)
	}
	return result
}
