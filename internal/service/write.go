package service

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// writeTimeout bounds a change, its wait for the campaign included.
const writeTimeout = 8 * time.Second

// write is the path of every change: lock the campaign, look up the idempotency
// key, load, apply, commit, and wake the streams. If apply fails, nothing is written.
func write[T any](ctx context.Context, s *Service, c *Caller, load store.Load, apply func(*store.Tx) (T, error)) (T, error) {
	return writeWithin(ctx, writeTimeout, s, c, load, apply)
}

func writeWithin[T any](ctx context.Context, timeout time.Duration, s *Service, c *Caller, load store.Load, apply func(*store.Tx) (T, error)) (T, error) {
	var none T
	// A caller that hangs up must not cut a commit short.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	load.CampaignID, load.TokenID = cmp.Or(load.CampaignID, c.Campaign.ID), c.ID
	if c.Retry != nil {
		load.Key = c.Retry.Key
	}
	tx, err := s.store.Begin(ctx, load)
	if err != nil {
		return none, orNoSuch("campaign", err)
	}
	defer tx.End(ctx)
	c.Campaign = tx.Campaign
	if tx.Kept != nil {
		return replay[T](c.Retry, tx.Kept)
	}

	answer, err := apply(tx)
	if err != nil {
		return none, err
	}
	if c.Retry != nil {
		body, err := store.Encode(answer)
		if err != nil {
			return none, err
		}
		tx.Keep(store.Answer{Fingerprint: c.Retry.Fingerprint, Body: body})
	}
	if err := tx.Commit(ctx); err != nil {
		return none, err
	}
	s.feed.Wake(load.CampaignID)
	return answer, nil
}

func replay[T any](retry *Retry, kept *store.Answer) (answer T, err error) {
	if !bytes.Equal(kept.Fingerprint, retry.Fingerprint) {
		return answer, fault.New(fault.IdempotencyMismatch,
			"This Idempotency-Key was used for another request. Send a new key for each action, and the same one only to retry it.")
	}
	retry.Replayed = true
	return store.Decode[T](kept.Body)
}
