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
	// undone, if set, says that the summary was taken back, and repeats it. It is for a chat that cannot strike a post out.
	undone string
	// replaces is the id of the message that had the summary.
	replaces string
	picture  []byte
}

// newsworthy picks what a chat hears of unless it names its types: rounds, and endings.
func newsworthy(e service.Event) bool {
	return e.Rounds.Last != 0 || len(e.Winners) > 0 || strings.HasSuffix(e.Type, ".closed")
}

// tell makes one post of an event, however many rounds it played.
func (d *Dispatcher) tell(ctx context.Context, l *store.Lease, e service.Event) (outcome, error) {
	topic, err := d.Outbox.Topic(ctx, l.CampaignID, e)
	if err != nil {
		return outcome{}, err
	}
	p := post{topic: topic.Name, summary: e.Summary}
	if topic.Bracket != "" && l.Format == Discord {
		p.picture, _ = d.Picture(ctx, topic.Bracket) // The news is worth posting without it.
	}
	return d.sendPost(ctx, l.Webhook, p), nil
}

// takeBack tells of an undo, if the chat was told what it undid.
func (d *Dispatcher) takeBack(ctx context.Context, l *store.Lease, undo service.Event) (outcome, error) {
	messageID, err := l.Post(ctx, undo.Undoes)
	if err != nil || messageID == "" {
		return outcome{}, err
	}
	topic, err := d.Outbox.Topic(ctx, l.CampaignID, undo)
	if err != nil {
		return outcome{}, err
	}
	undone, err := d.Outbox.Events(ctx, l.CampaignID, undo.Undoes-1, 1)
	if len(undone) == 0 {
		return outcome{}, err
	}
	return d.sendPost(ctx, l.Webhook, post{topic: topic.Name, summary: undone[0].Summary, undone: undo.Summary, replaces: messageID}), nil
}

func (d *Dispatcher) sendPost(ctx context.Context, hook store.Webhook, p post) outcome {
	if p.topic = strings.TrimSpace(p.topic); p.topic == "" {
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
func asText(text string, escaper *strings.Replacer, most int) string {
	var out []rune
	for _, char := range unlinker.Replace(strings.Join(strings.Fields(text), " ")) {
		escaped := []rune(escaper.Replace(string(char)))
		if len(out)+len(escaped) >= most {
			return string(out) + "…"
		}
		out = append(out, escaped...)
	}
	return string(out)
}
