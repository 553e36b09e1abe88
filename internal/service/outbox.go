package service

import (
	"context"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

// Outbox is what those who deliver webhooks may read: no more than a spectator.
type Outbox struct{ service *Service }

// Outbox returns the service's.
func (s *Service) Outbox() Outbox { return Outbox{s} }

// Lease takes some of the webhooks that have events waiting.
func (o Outbox) Lease(ctx context.Context, most int, term time.Duration) ([]*store.Lease, error) {
	return o.service.store.LeaseWebhooks(ctx, most, term)
}

// RetryNow ends the wait of a webhook that has failed.
func (o Outbox) RetryNow(ctx context.Context, hook store.Webhook) error {
	return o.service.store.RetryWebhookNow(ctx, hook)
}

// Events returns the first few of a campaign's events after a seq.
func (o Outbox) Events(ctx context.Context, campaignID string, after int64, most int) ([]Event, error) {
	found, err := o.service.store.Events(ctx, campaignID, store.EventFilter{}, store.Page{After: after, Limit: most, MaxBytes: 32 << 10})
	return mapList(found, viewer{}.redactEvent).Items, err
}

// Topic is what an event is about.
type Topic struct {
	// Name is the game's, or for an event with none, the campaign's.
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
	switch {
	case row.ShareSlug == "" || e.Undoes != 0 || row.Status != e.Status:
	case e.Status != game.Open && (e.Rounds.Last != 0 || e.Version == row.Version):
		topic.Bracket = row.ShareSlug
	case e.Rounds.Last != 0 && e.Rounds.Last == row.RoundsPlayed:
		ended, err := o.service.Tournaments().endedStage(ctx, campaignID, row, e)
		if ended {
			topic.Bracket = row.ShareSlug
		}
		return topic, err
	}
	return topic, nil
}
