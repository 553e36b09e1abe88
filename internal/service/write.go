package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
)

// writeTimeout limits a write, including its wait for the campaign's lock.
const writeTimeout = 8 * time.Second

// write is one transaction on a campaign. Every change takes the same three steps: beginWrite locks the campaign and
// loads a snapshot, the use case builds a store.Change, and commit saves it.
type write struct {
	*store.Tx
	service *Service
	caller  *Caller
	ctx     context.Context
	cancel  context.CancelFunc
	// request is cancelled when the caller hangs up. ctx is not.
	request context.Context
	// exemptFromQuota allows the change even if the campaign is over its quota. It is set to end a game or revoke
	// access.
	exemptFromQuota bool
	// housekeeping allows the change over the quota at a limited rate. See quota.go.
	housekeeping bool
}

// repeatedRequest is what beginWrite returns for a request that has been answered before.
type repeatedRequest struct{ *store.StoredAnswer }

func (repeatedRequest) Error() string { return "the request is a repeat" }

// beginWrite starts a change, which the caller must end.
func (s *Service) beginWrite(ctx context.Context, c *Caller, load store.Load) (*write, error) {
	return s.beginWriteWithin(ctx, writeTimeout, c, load)
}

func (s *Service) beginWriteWithin(
	ctx context.Context, timeout time.Duration, c *Caller, load store.Load,
) (w *write, err error) {
	w = &write{service: s, caller: c, request: ctx}
	// A caller that hangs up must not cut a commit short.
	w.ctx, w.cancel = context.WithTimeout(context.WithoutCancel(ctx), timeout)
	load.CampaignID, load.TokenID = cmp.Or(load.CampaignID, c.Campaign.ID), c.ID
	if c.Retry != nil {
		load.Key = c.Retry.Key
	}
	w.Tx, err = s.store.Begin(w.ctx, load)
	if err != nil {
		w.cancel()
		return nil, orNoSuch("campaign", err)
	}
	err = w.checkPreconditions()
	c.Campaign = w.Campaign
	if err != nil {
		w.end()
		return nil, err
	}
	return w, nil
}

// checkPreconditions applies a change to the token, If-Match and the idempotency key.
// For a retry, it returns a repeatedRequest.
func (w *write) checkPreconditions() error {
	c := w.caller
	if c.Role == store.Player && !c.Has(w.Rights) {
		// Parts of the request have been checked against the old rights, so it has to start again.
		return fault.New(fault.Unavailable,
			"The game master changed what this token may do while the request was under way. Send it again.")
	}
	if c.IfUnchanged && c.Campaign.Stamp != w.Campaign.Stamp {
		return fault.New(fault.PreconditionFailed,
			"The campaign changed while If-Match was being checked. Read it again, then retry.")
	}
	if w.StoredAnswer == nil {
		return nil
	}
	if !w.StoredAnswer.Matches(c.Retry.Fingerprint) {
		return fault.New(fault.IdempotencyMismatch,
			"This Idempotency-Key was used for another request. "+
				"Send a new key for each action, and the same one only to retry it.")
	}
	if err := w.Confirm(w.ctx); err != nil {
		return err
	}
	c.Retry.Replayed = true
	return repeatedRequest{w.StoredAnswer}
}

// end releases the campaign's lock. Without a commit, nothing is written.
func (w *write) end() {
	w.End(w.ctx)
	w.cancel()
}

// commit saves a change, wakes the streams, and returns what the change did to purses.
func (w *write) commit(change store.Change) ([]store.PurseChange, error) {
	// A caller who has hung up may have retried on another server, and been told that the request failed.
	// Committing now would make that untrue.
	if err := w.request.Err(); err != nil {
		return nil, err
	}
	if err := w.checkQuota(); err != nil {
		return nil, err
	}
	if change.Event != nil {
		change.Event.By = w.caller.Role
	}
	for _, created := range change.NewGames {
		created.Event.By = w.caller.Role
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

// fullAnswerFormat is the format of an answer that is stored as it was given. Such answers expire after a day, so
// decoding may be lenient.
var fullAnswerFormat = codec.Format{Number: 1, Lenient: true}

// commitAnswer commits a change, and returns its answer, which is small enough to store whole.
func commitAnswer[T any](w *write, change store.Change, answer T) (T, error) {
	stored, err := answerToStore(w.caller, fullAnswerFormat, answer)
	if err != nil {
		return answer, err
	}
	change.Answer = stored
	_, err = w.commit(change)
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
