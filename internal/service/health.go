package service

import (
	"context"
	"errors"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/store/pool"
)

// Ready returns nil if the database can take a change, and otherwise a refusal that says why not.
func (s *Service) Ready(ctx context.Context) error {
	if err := s.store.Ready(ctx); err != nil {
		return fault.New(fault.Unavailable, "%s", whyUnavailable(err))
	}
	return nil
}

func whyUnavailable(err error) string {
	switch {
	case pool.DiskFull(err):
		return "The database's disk is full: whoever runs this server must make room on it."
	case pool.NoFreeConnection(err):
		return "The database has no free connection."
	}
	return "The database did not answer."
}

// Refusal returns the error to show the caller, or nil for an internal error, whose text must stay in the log.
func Refusal(err error) *fault.Error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal
	}
	switch {
	case errors.Is(err, store.ErrRevoked):
		return errUnknownToken
	case pool.Unavailable(err):
		return fault.New(fault.Unavailable,
			"%s Try again shortly; with the same Idempotency-Key, a change happens only once.", whyUnavailable(err))
	}
	return nil
}
