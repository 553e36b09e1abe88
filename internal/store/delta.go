package store

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
)

// Every event that raises a game's version stores the delta back to the game as it was before. Undo applies one delta.
// Responses are not stored: to replay one, we rewind the game through its later deltas and render it again.
//
// A delta is between the stored JSON, never between Go values. So an undo brings back a state in the very format
// that it was written in, and the delta before that still fits it, however the Go types have changed since.

var (
	plainDelta = codec.Format{Number: 1}
	// reopenedDelta starts from the game with its event's one round reopened. See game.Reopen.
	reopenedDelta = codec.Format{Number: 2}
)

// deltaFields is the part of a game's row that deltas restore. It excludes the seed,
// so that new dice stay in force however far back later undos go, and the game master's notes, which are no part of play.
type deltaFields struct {
	Name       string          `json:"name"`
	LastAction int64           `json:"last_action"`
	FinishedAt *time.Time      `json:"finished_at"`
	State      json.RawMessage `json:"state,omitempty"`
	Notes      string          `json:"notes,omitempty"`
	Book       json.RawMessage `json:"book,omitempty"`
	Archived   bool            `json:"archived,omitempty"`
}

func (g *Game) deltaFields() deltaFields {
	return deltaFields{
		Name:       g.Name,
		LastAction: g.LastAction,
		FinishedAt: g.FinishedAt,
		State:      g.State,
		Notes:      g.Notes,
		Book:       g.Book,
		Archived:   g.Archived,
	}
}

// deltaBack returns the stored delta from a game after an event, which finished some rounds, to the game before it.
func deltaBack(after, before *Game, rounds [][]byte, reopen game.Reopen) ([]byte, error) {
	format, start := plainDelta, after.deltaFields()
	if len(rounds) == 1 && reopen != nil {
		var state, round object
		if err := errors.Join(json.Unmarshal(start.State, &state), json.Unmarshal(rounds[0], &round)); err != nil {
			return nil, err
		}
		reopen(member(state, "data"), member(round, "data"))
		format = reopenedDelta
		start.State, _ = json.Marshal(state) // Decoded JSON always encodes.
	}
	from, fromErr := json.Marshal(start)
	to, toErr := json.Marshal(before.deltaFields())
	if err := errors.Join(fromErr, toErr); err != nil {
		return nil, err
	}
	return format.Encode(json.RawMessage(codec.Diff(from, to)))
}

// object is a decoded JSON object. Its numbers are all exact as float64, as they have to be for JavaScript.
type object = map[string]any

// member returns the object under a name, or an empty one if there is none.
func member(o object, name string) object {
	if inner, ok := o[name].(object); ok {
		return inner
	}
	return object{}
}

// delta is an event's decoded delta.
type delta struct {
	changes object
	// reopened is the round to reopen before the changes are applied, or nil.
	reopened object
}

// decodeDelta reads a stored delta. round is the event's first round, if it has any.
func decodeDelta(stored, round []byte) (d delta, err error) {
	stored, err = codec.Unpack(stored)
	if err != nil {
		return d, err
	}
	if !reopenedDelta.IsCurrent(stored) {
		err = plainDelta.Decode(stored, &d.changes)
		return d, err
	}
	round, err = codec.Unpack(round)
	if err != nil {
		return d, err
	}
	var envelope object
	err = errors.Join(json.Unmarshal(round, &envelope), reopenedDelta.Decode(stored, &d.changes))
	d.reopened = member(envelope, "data")
	return d, err
}

func (d delta) changesState() bool { return d.reopened != nil || d.changes["state"] != nil }

// staysValid reports whether a delta changes only the state's data, and in a way that its kind knows to be harmless.
func (d delta) staysValid(kind *game.Kind) bool {
	state := member(d.changes, "state")
	return kind.StaysValid != nil && d.reopened == nil && len(state) == 1 && kind.StaysValid(member(state, "data"))
}
