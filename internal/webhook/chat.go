package webhook

import (
	"context"
	"strings"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// post is one chat message. All its text may be a user's.
type post struct {
	topic, summary string
	// undone is the summary of the undo that took this post back, if any. A chat that cannot edit posts is sent it
	// instead.
	undone string
	// replaces is the id of the original message, which is edited to strike it out.
	replaces string
	picture  []byte
}

// newsworthy is the default filter for a chat: events that finish rounds or end games, a disqualification, a den's opening and
// closing, and a restore, which loses some news.
func newsworthy(e service.Event) bool {
	return e.Rounds.Last != 0 || len(e.Winners) > 0 || strings.HasSuffix(e.Type, ".closed") ||
		strings.HasSuffix(e.Type, ".disqualified") || e.Type == "preset.opened" || e.Type == "campaign.restored"
}

// postEvent sends one post for an event, however many rounds it played.
func (d *Dispatcher) postEvent(ctx context.Context, lease *store.Lease, e service.Event) (outcome, error) {
	topic, err := d.Outbox.Topic(ctx, lease.CampaignID, e)
	if err != nil {
		return outcome{}, err
	}
	p := post{topic: topic.Name, summary: e.Summary}
	if topic.Bracket != "" && lease.Format == Discord {
		p.picture, _ = d.Picture(ctx, topic.Bracket) // The news is worth posting without it.
	}
	return d.sendPost(ctx, lease.Webhook, p), nil
}

// postUndo reports an undo, but only if the event that it undid was posted.
func (d *Dispatcher) postUndo(ctx context.Context, lease *store.Lease, undo service.Event) (outcome, error) {
	messageID, err := lease.Post(ctx, undo.Undoes)
	if err != nil || messageID == "" {
		return outcome{}, err
	}
	topic, err := d.Outbox.Topic(ctx, lease.CampaignID, undo)
	if err != nil {
		return outcome{}, err
	}
	undone, err := d.Outbox.Events(ctx, lease.CampaignID, undo.Undoes-1, 1)
	if len(undone) == 0 {
		return outcome{}, err
	}
	p := post{topic: topic.Name, summary: undone[0].Summary, undone: undo.Summary, replaces: messageID}
	return d.sendPost(ctx, lease.Webhook, p), nil
}

func (d *Dispatcher) sendPost(ctx context.Context, hook store.Webhook, p post) outcome {
	p.topic = strings.TrimSpace(p.topic)
	if p.topic == "" {
		p.topic = "Croupier"
	}
	p.topic = locale.Isolate(p.topic)
	if hook.Format == Slack {
		return d.sendSlack(ctx, hook, p)
	}
	return d.sendDiscord(ctx, hook, p)
}

// A word joiner is not drawn, and keeps a chat from making a mention or a link.
var unlinker = strings.NewReplacer("@", "@\u2060", "://", ":\u2060//")

// asText puts text on one line, escapes it, and cuts it to a number of characters.
func asText(text string, escaper *strings.Replacer, maxChars int) string {
	var out []rune
	for _, char := range unlinker.Replace(strings.Join(strings.Fields(text), " ")) {
		escaped := []rune(escaper.Replace(string(char)))
		if len(out)+len(escaped) >= maxChars {
			return string(out) + "…"
		}
		out = append(out, escaped...)
	}
	return string(out)
}
