// Package fault defines the only error type that API callers are shown. It has a stable code
// and a sentence that says what to do.
package fault

import (
	"errors"
	"fmt"
	"slices"
)

// Code identifies a kind of error. Codes are part of the API and never change.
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
	BetsOpen            Code = "bets_open"
	NoVisits            Code = "no_visits"
	ServerRolls         Code = "server_rolls"
	GameOpen            Code = "game_open"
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

// Error is an error whose text is safe to show to the caller.
type Error struct {
	Code   Code
	Detail string
	// Pointer is the JSON Pointer of the request field that caused the error, if there is one.
	Pointer string
	// Min and Max are the bounds on that field, if it was out of range.
	Min, Max *int64
	// Shortfalls are the purses that hold too little, if that is the cause.
	Shortfalls []Shortfall
	// ImportCause says why an import was refused, and Line is the line of its file that was read last.
	ImportCause ImportCause
	Line        int

	format string
	args   []any
}

// Shortfall is what one purse lacks. The rules give every amount, and the service removes those that are secret from
// the caller, so an Error's own text must not include a balance.
type Shortfall struct {
	CharacterID, Name string
	Amount            int64
	// CreditLimit is how far the purse may go into debt. Reserved is what it must keep for a pot's antes and raises.
	CreditLimit, Reserved int64
}

// ImportCause is the kind of fault in a file that cannot be imported. Like codes, causes are part of the API.
type ImportCause string

// The causes of a refused import.
const (
	NotAnExport ImportCause = "not_an_export"
	NewerFormat ImportCause = "newer_format"
	CutShort    ImportCause = "cut_short"
	Damaged     ImportCause = "damaged"
	Edited      ImportCause = "edited"
	Impossible  ImportCause = "impossible"
	Unbalanced  ImportCause = "unbalanced"
	Oversized   ImportCause = "oversized"
	OverQuota   ImportCause = "over_quota"
)

// Money marks an argument of New as an amount. Print it with %v. The rules do not know
// the campaign's currency, so it appears as a bare number until WithMoney formats it.
type Money int64

// New returns an Error with a formatted detail.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Detail: fmt.Sprintf(format, args...), format: format, args: args}
}

func (e *Error) Error() string { return e.Detail }

// At returns a copy of the error, with pointer put in front of its Pointer.
func (e *Error) At(pointer string) *Error {
	copied := *e
	copied.Pointer = pointer + e.Pointer
	return &copied
}

// WithShortfalls returns a copy of the error that names the purses which caused it.
func (e *Error) WithShortfalls(shortfalls ...Shortfall) *Error {
	copied := *e
	copied.Shortfalls = shortfalls
	return &copied
}

// WithImportCause returns a copy of the error that gives the cause of a refused import.
func (e *Error) WithImportCause(cause ImportCause) *Error {
	copied := *e
	copied.ImportCause = cause
	return &copied
}

// WithMoney formats the Detail of an Error again, using formatAmount for its Money arguments.
// Other errors, and nil, pass through.
func WithMoney(err error, formatAmount func(int64) string) error {
	e, ok := errors.AsType[*Error](err)
	if !ok || e.args == nil {
		return err
	}
	args := slices.Clone(e.args)
	for i, arg := range args {
		amount, ok := arg.(Money)
		if ok {
			args[i] = formatAmount(int64(amount))
		}
	}
	copied := *e
	copied.Detail = fmt.Sprintf(e.format, args...)
	copied.args = args
	return &copied
}

// PrefixPointer puts a formatted prefix, such as "/seats/2", in front of an Error's Pointer.
// The code that validates a seat then need not know where the seat was in the request.
// Other errors, and nil, pass through.
func PrefixPointer(err error, format string, args ...any) error {
	e, ok := errors.AsType[*Error](err)
	if ok {
		return e.At(fmt.Sprintf(format, args...))
	}
	return err
}

// CodeOf returns the code of an Error, and "" for any other error.
func CodeOf(err error) Code {
	e, ok := errors.AsType[*Error](err)
	if ok {
		return e.Code
	}
	return ""
}
