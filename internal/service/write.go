package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/croupier/croupier/internal/codec"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// writeTimeout bounds a change, its wait for the campaign included.
const writeTimeout = 8 * time.Second

// write is the path of every change: beginWrite takes the campaign's turn and loads a
// snapshot, the use case works out a store.Change, and commit saves that.
type write struct {
	*store.Tx
	service *Service
	caller  *Caller
	ctx     context.Context
	cancel  context.CancelFunc
	// request ends when the caller hangs up, which ctx does not.
	request context.Context
	// exemptFromQuota lets the change pass the quota. It is for what ends a game or takes access away.
	exemptFromQuota bool
	// housekeeping lets it pass at a limited rate. It is for what a game master needs to run a full campaign, and could repeat without end.
	housekeeping bool
}

// repeatedRequest is what beginWrite returns for a request that has been answered before.
type repeatedRequest struct{ *store.StoredAnswer }

func (repeatedRequest) Error() string { return "the request is a repeat" }

// beginWrite starts a change, which the caller must end.
func (s *Service) beginWrite(ctx context.Context, c *Caller, load store.Load) (*write, error) {
	return s.beginWriteWithin(ctx, writeTimeout, c, load)
}

func (s *Service) beginWriteWithin(ctx context.Context, timeout time.Duration, c *Caller, load store.Load) (w *write, err error) {
	w = &write{service: s, caller: c, request: ctx}
	// A caller that hangs up must not cut a commit short.
	w.ctx, w.cancel = context.WithTimeout(context.WithoutCancel(ctx), timeout)
	load.CampaignID, load.TokenID = cmp.Or(load.CampaignID, c.Campaign.ID), c.ID
	if c.Retry != nil {
		load.Key = c.Retry.Key
	}
	if w.Tx, err = s.store.Begin(w.ctx, load); err != nil {
		w.cancel()
		return nil, orNoSuch("campaign", err)
	}
	switch {
	case c.IfUnchanged && c.Campaign.EventSeq != w.Campaign.EventSeq:
		err = fault.New(fault.PreconditionFailed, "The campaign changed while If-Match was being checked. Read it again, then retry.")
	case w.StoredAnswer != nil && !w.StoredAnswer.Matches(c.Retry.Fingerprint):
		err = fault.New(fault.IdempotencyMismatch,
			"This Idempotency-Key was used for another request. Send a new key for each action, and the same one only to retry it.")
	case w.StoredAnswer != nil:
		if err = w.Confirm(w.ctx); err == nil {
			c.Retry.Replayed, err = true, repeatedRequest{w.StoredAnswer}
		}
	}
	if c.Campaign = w.Campaign; err != nil {
		w.end()
		return nil, err
	}
	return w, nil
}

// end gives up the turn. Without a commit, nothing is written.
func (w *write) end() {
	w.End(w.ctx)
	w.cancel()
}

// commit saves a change, wakes the streams, and returns what the change did to purses.
func (w *write) commit(change store.Change) ([]store.PurseChange, error) {
	// A caller who has hung up may have retried elsewhere, been refused there, and taken that for the outcome.
	if err := cmp.Or(w.request.Err(), w.checkQuota()); err != nil {
		return nil, err
	}
	if change.Event != nil {
		change.Event.By = w.caller.Role
	}
	purses, err := w.Commit(w.ctx, change)
	if err == nil {
		w.service.feed.Wake(w.Campaign.ID)
	}
	return purses, err
}

// answerToStore returns what to store for the repeats of a request, or nil if it has no idempotency key.
func answerToStore(c *Caller, format codec.Format, answer any) (*store.Answer, error) {
	if c.Retry == nil {
		return nil, nil
	}
	body, err := format.Encode(answer)
	return &store.Answer{Fingerprint: c.Retry.Fingerprint, Body: body}, err
}

// fullAnswerFormat is the format of an answer that is stored as it was given. It is read for only a day, so it may be lenient.
var fullAnswerFormat = codec.Format{Number: 1, Lenient: true}

// commitAnswer commits a change, and returns its answer, which is small enough to store whole.
func commitAnswer[T any](w *write, change store.Change, answer T) (_ T, err error) {
	if change.Answer, err = answerToStore(w.caller, fullAnswerFormat, answer); err == nil {
		_, err = w.commit(change)
	}
	return answer, err
}

// replayOr gives a repeated request the answer that was stored whole. It returns any other error as it is.
func replayOr[T any](err error) (none T, _ error) {
	if r, ok := errors.AsType[repeatedRequest](err); ok {
		return codec.Decode[T](fullAnswerFormat, r.Body)
	}
	return none, err
}

// language is the campaign's language.
func (w *write) language() *locale.Locale { return locale.Of(w.Campaign.Locale) }

// formatAmounts writes a refusal's amounts in the campaign's currency.
func (w *write) formatAmounts(err error) error {
	return fault.WithMoney(err, func(a money.Amount) string { return locale.English.Amount(w.Campaign.Currency, a) })
}
