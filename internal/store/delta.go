package store

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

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

// rewinder takes a game back through its deltas. It keeps the game as decoded JSON, so that a step costs only what it
// changes.
type rewinder struct {
	fields object
	reopen game.Reopen
	// These say what has changed since the last writeTo.
	stateChanged, bookChanged bool
}

func newRewinder(g *Game, reopen game.Reopen) (*rewinder, error) {
	r := &rewinder{reopen: reopen}
	return r, recode(g.deltaFields(), &r.fields)
}

func (r *rewinder) apply(d delta) {
	if d.reopened != nil && r.reopen != nil {
		r.reopen(member(member(r.fields, "state"), "data"), d.reopened)
	}
	codec.Patch(r.fields, d.changes)
	r.stateChanged = r.stateChanged || d.changesState()
	r.bookChanged = r.bookChanged || d.changes["book"] != nil
}

// writeTo copies the rewound fields into a game. It skips what has not changed since the last call, so every call must
// pass the same game.
func (r *rewinder) writeTo(g *Game) error {
	changed := maps.Clone(r.fields)
	var old deltaFields
	if !r.stateChanged {
		delete(changed, "state")
		old.State = g.State
	}
	if !r.bookChanged {
		delete(changed, "book")
		old.Book = g.Book
	}
	r.stateChanged, r.bookChanged = false, false
	err := recode(changed, &old)
	g.Name, g.Notes, g.State, g.Book = old.Name, old.Notes, old.State, old.Book
	g.LastAction, g.FinishedAt, g.Archived = old.LastAction, old.FinishedAt, old.Archived
	return err
}

// recode fills a value from the JSON of another. It escapes text as codec.Format does, so that equal states stay equal as stored.
func recode(from, to any) error {
	text, err := jsonv2.Marshal(from, jsonv2.Deterministic(true), jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true))
	if err != nil {
		return err
	}
	return jsonv2.Unmarshal(text, to)
}

// deltaColumns are what rewind reads.
const deltaColumns = "SELECT delta, rounds[1]"

// rewind applies deltas to a game, newest first.
func (g *Game) rewind(deltas pgx.Rows, reopen game.Reopen) error {
	defer deltas.Close()
	r, err := newRewinder(g, reopen)
	if err != nil {
		return err
	}
	var stored, round []byte
	_, err = pgx.ForEachRow(deltas, []any{&stored, &round}, func() error {
		d, err := decodeDelta(stored, round)
		if err == nil {
			r.apply(d)
		}
		return err
	})
	if err != nil {
		return err
	}
	return r.writeTo(g)
}

// GameAt reads a game as it was just after one of its campaign's events. Only the version and the deltaFields are
// rewound.
func (s *Store) GameAt(ctx context.Context, campaignID, id string, seq int64, reopen game.Reopen) (*Game, error) {
	g, _, err := s.Game(ctx, campaignID, id)
	if err != nil {
		return nil, err
	}
	if g == nil {
		return nil, ErrNotFound
	}
	deltas, _ := s.pool.Query(ctx, deltaColumns+` FROM events
		WHERE campaign_id = $1 AND game_id = $2 AND seq > $3 AND version <= $4 AND delta IS NOT NULL ORDER BY seq DESC`,
		campaignID, id, seq, g.Version)
	if err := g.rewind(deltas, reopen); err != nil {
		return nil, err
	}
	// Counting the deltas would not give the version, since a restore skips some.
	err = s.pool.QueryRow(ctx, "SELECT version FROM events WHERE campaign_id = $1 AND game_id = $2 AND seq <= $3 ORDER BY seq DESC LIMIT 1",
		campaignID, id, seq).Scan(&g.Version)
	return g, orNotFound(err)
}
