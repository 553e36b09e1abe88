package service

import (
	"context"
	"errors"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// Ready reports whether the database answers.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }

// Refusal returns what a caller should be told of an error, or nil if the error
// is a fault of ours.
func Refusal(err error) *fault.Error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal
	}
	switch {
	case errors.Is(err, store.ErrRevoked):
		return errUnknownToken
	case store.Unavailable(err):
		return fault.New(fault.Unavailable,
			"The database did not answer. Try again shortly; with the same Idempotency-Key, a change happens only once.")
	}
	return nil
}
