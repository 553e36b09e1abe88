// Package fault is the one error type that callers are shown: a stable code
// and a sentence that says what to do.
package fault

import (
	"errors"
	"fmt"
	"slices"
)

// Code names a kind of refusal. Codes are part of the API and never change.
type Code string

// The codes, grouped by the HTTP status that each becomes.
const (
	MalformedRequest Code = "malformed_request"
	InvalidRequest   Code = "invalid_request"

	Unauthenticated  Code = "unauthenticated"
	Forbidden        Code = "forbidden"
	NotFound         Code = "not_found"
	MethodNotAllowed Code = "method_not_allowed"

	InsufficientFunds   Code = "insufficient_funds"
	GameOver            Code = "game_over"
	Stale               Code = "stale"
	AlreadyRolled       Code = "already_rolled"
	RoundOpen           Code = "round_open"
	AlreadyStarted      Code = "already_started"
	Committed           Code = "committed"
	TooFewSeats         Code = "too_few_seats"
	NothingToUndo       Code = "nothing_to_undo"
	NoProof             Code = "no_proof"
	DiceKnown           Code = "dice_known"
	NoBets              Code = "no_bets"
	DuplicateExternalID Code = "duplicate_external_id"

	MissingSkill        Code = "missing_skill"
	SkillNotAllowed     Code = "skill_not_allowed"
	StakeOverLimit      Code = "stake_over_limit"
	InvalidSeat         Code = "invalid_seat"
	InvalidSpend        Code = "invalid_spend"
	InvalidPrizes       Code = "invalid_prizes"
	LimitExceeded       Code = "limit_exceeded"
	IdempotencyMismatch Code = "idempotency_mismatch"
	InvalidArchive      Code = "invalid_archive"
	QuotaExceeded       Code = "quota_exceeded"

	PreconditionFailed Code = "precondition_failed"

	TooLarge    Code = "too_large"
	RateLimited Code = "rate_limited"
	Internal    Code = "internal"
	Unavailable Code = "unavailable"
)

// Error is a refusal whose text is safe to show to the caller.
type Error struct {
	Code   Code
	Detail string
	// Pointer is the JSON Pointer of the request's field at fault, if one is.
	Pointer string
	// Min and Max are the bounds on that field, if it broke them.
	Min, Max *int64

	format string
	args   []any
}

// Money is an argument of a refusal that is an amount, for the verb %v. The
// rules know no currency, so it is a bare number until WithMoney writes it.
type Money int64

// New returns a refusal with a formatted detail.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Detail: fmt.Sprintf(format, args...), format: format, args: args}
}

func (e *Error) Error() string { return e.Detail }

// At blames the field at the given pointer.
func (e *Error) At(pointer string) *Error {
	blamed := *e
	blamed.Pointer = pointer + e.Pointer
	return &blamed
}

// WithMoney has write put a refusal's amounts into words. Other errors, and nil, pass through.
func WithMoney(err error, write func(int64) string) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.args == nil {
		return err
	}
	args := slices.Clone(refusal.args)
	for i, arg := range args {
		if amount, ok := arg.(Money); ok {
			args[i] = write(int64(amount))
		}
	}
	worded := *refusal
	worded.Detail, worded.args = fmt.Sprintf(refusal.format, args...), args
	return &worded
}

// Under places a refusal's pointer below a formatted one, so that the code
// that checks a seat need not know where in the request that seat stood.
// Other errors, and nil, pass through.
func Under(err error, format string, args ...any) error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.At(fmt.Sprintf(format, args...))
	}
	return err
}

// CodeOf returns the code of a refusal, and "" for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}
