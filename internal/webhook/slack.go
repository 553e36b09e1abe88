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
	o := d.send(ctx, request{http.MethodPost, hook.URL, "application/json", nil, body})
	if !o.failed() {
		o.messageID, o.wait = slackMessageID, slackPace
	}
	return o
}
