package service

import (
	"context"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

// Outbox is the webhook dispatcher's access to the service. It sees only what a spectator would.
type Outbox struct{ service *Service }

// Outbox returns the service's outbox.
func (s *Service) Outbox() Outbox { return Outbox{s} }

// Lease takes some of the webhooks that have events waiting.
func (o Outbox) Lease(ctx context.Context, limit int, term time.Duration) ([]*store.Lease, error) {
	return o.service.store.LeaseWebhooks(ctx, limit, term)
}

// RetryNow ends the wait of a webhook that has failed.
func (o Outbox) RetryNow(ctx context.Context, hook store.Webhook) error {
	return o.service.store.RetryWebhookNow(ctx, hook)
}

// Events returns the first few of a campaign's events after a seq.
func (o Outbox) Events(ctx context.Context, campaignID string, after int64, limit int) ([]Event, error) {
	page := store.Page{After: after, Limit: limit, MaxBytes: 32 << 10}
	found, err := o.service.store.Events(ctx, campaignID, store.EventFilter{}, page)
	return mapList(found, viewer{}.redactEvent).Items, err
}

// Topic is what an event is about.
type Topic struct {
	// Name is the game's name, or the campaign's if the event has no game.
	Name string
	// Bracket is the slug of a shared tournament whose picture shows the stage or the game that the event ended.
	Bracket string
}

// Topic says what one of a campaign's events is about.
func (o Outbox) Topic(ctx context.Context, campaignID string, e Event) (Topic, error) {
	if e.GameID == "" {
		campaign, err := o.service.store.Campaign(ctx, campaignID)
		return Topic{Name: campaign.Name}, err
	}
	row, _, err := o.service.store.Game(ctx, campaignID, e.GameID)
	if err != nil || row == nil {
		return Topic{}, err
	}
	topic := Topic{Name: row.Name}
	show, err := o.showsBracket(ctx, campaignID, row, e)
	if show {
		topic.Bracket = row.ShareSlug
	}
	return topic, err
}

// showsBracket reports whether an event ended a shared tournament or one of its stages, and today's bracket still shows
// that.
func (o Outbox) showsBracket(ctx context.Context, campaignID string, row *store.Game, e Event) (bool, error) {
	if row.ShareSlug == "" || e.Undoes != 0 || row.Status != e.Status {
		return false, nil
	}
	finishedRounds := e.Rounds.Last != 0
	if e.Status != game.Open {
		return finishedRounds || e.Version == row.Version, nil
	}
	if !finishedRounds || e.Rounds.Last != row.RoundsPlayed {
		return false, nil
	}
	return o.service.Tournaments().endedStage(ctx, campaignID, row, e)
}
