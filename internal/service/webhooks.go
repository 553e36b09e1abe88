package service

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const (
	maxWebhooks     = 10
	minTestInterval = 2 * time.Second
)

// CreateWebhook adds a webhook, which gets the events from now on. A type may be a prefix, such as "pot".
// For a chat that gets those posts already, it returns the webhook that sends them, so that no post appears twice.
func (s *Service) CreateWebhook(ctx context.Context, c *Caller, hook store.Webhook) (store.Webhook, error) {
	filter, err := EventFilter("", strings.Join(hook.Types, ","))
	if err == nil && hook.Types != nil && filter.Types == nil {
		err = fault.New(fault.InvalidRequest, "Name an event type or a noun such as pot, or leave types out.")
	}
	if err != nil {
		return hook, fault.PrefixPointer(err, "/types")
	}
	hook.Types = slices.Compact(slices.Sorted(slices.Values(filter.Types)))

	w, err := s.beginWrite(ctx, c, store.Load{Webhooks: true})
	if err != nil {
		return hook, err
	}
	defer w.end()
	for _, other := range w.Webhooks {
		if !other.Disabled && postsTheSame(other, hook) {
			return other, w.Confirm(w.ctx)
		}
	}
	if len(w.Webhooks) >= maxWebhooks {
		return hook, fault.New(fault.LimitExceeded,
			"A campaign can have %d webhooks. Remove one first.", maxWebhooks).At("/url")
	}
	hook.ID, hook.CreatedAt, hook.DeliveredSeq = store.NewID("whk"), w.Now, w.Campaign.EventSeq
	_, err = w.commit(store.Change{NewWebhook: &hook})
	return hook, err
}

// postsTheSame is never true of signed webhooks, since each has its own secret, and adding a second one is how a program
// changes that.
func postsTheSame(a, b store.Webhook) bool {
	return a.URL == b.URL && a.Format == b.Format && a.Secret == b.Secret && slices.Equal(a.Types, b.Types)
}

// Webhooks lists the campaign's webhooks.
func (s *Service) Webhooks(ctx context.Context, c *Caller) ([]store.Webhook, error) {
	return s.store.Webhooks(ctx, c.Campaign.ID)
}

// Webhook reads one of the campaign's webhooks.
func (s *Service) Webhook(ctx context.Context, c *Caller, id string) (store.Webhook, error) {
	hooks, err := s.Webhooks(ctx, c)
	if err != nil {
		return store.Webhook{}, err
	}
	return findWebhook(hooks, id)
}

func findWebhook(hooks []store.Webhook, id string) (store.Webhook, error) {
	i := slices.IndexFunc(hooks, func(hook store.Webhook) bool { return hook.ID == id })
	if i < 0 {
		return store.Webhook{}, errNoSuch("webhook")
	}
	return hooks[i], nil
}

// WebhookToTest reads a webhook that is about to be sent a test. Tests are rate limited, so that nobody can use the
// server to flood a site.
func (s *Service) WebhookToTest(ctx context.Context, c *Caller, id string) (store.Webhook, error) {
	hook, err := s.Webhook(ctx, c, id)
	if err != nil {
		return hook, err
	}
	allowed, err := s.store.MarkTested(ctx, hook, minTestInterval)
	if err == nil && !allowed {
		err = fault.New(fault.RateLimited, "This webhook has just been tested. Wait %s.", minTestInterval)
	}
	return hook, err
}

// ResumeWebhook retries a failed webhook now, from the event where it stopped or, with skip, from the next new event.
// Either way, it clears the webhook's last error and last skipped post.
func (s *Service) ResumeWebhook(ctx context.Context, c *Caller, id string, skip bool) (store.Webhook, error) {
	w, err := s.beginWrite(ctx, c, store.Load{Webhooks: true})
	if err != nil {
		return store.Webhook{}, err
	}
	defer w.end()
	hook, err := findWebhook(w.Webhooks, id)
	if err != nil {
		return hook, err
	}
	hook.Disabled, hook.Failures, hook.RetryAt = false, 0, nil
	hook.LastError, hook.LastSkipped = store.DeliveryError{}, store.SkippedPost{}
	if skip {
		hook.DropThrough = w.Campaign.EventSeq
	}
	// This stores nothing, and events from before the quota was reached should still be delivered.
	w.exemptFromQuota = true
	_, err = w.commit(store.Change{ResumedWebhook: &hook})
	return hook, err
}

// RemoveWebhook ends a webhook. A delivery that is under way may still arrive.
func (s *Service) RemoveWebhook(ctx context.Context, c *Caller, id string) error {
	w, err := s.beginWrite(ctx, c, store.Load{Webhooks: true})
	if err != nil {
		return err
	}
	defer w.end()
	if _, err := findWebhook(w.Webhooks, id); err != nil {
		return err
	}
	w.exemptFromQuota = true
	_, err = w.commit(store.Change{RemovedWebhook: id})
	return err
}
