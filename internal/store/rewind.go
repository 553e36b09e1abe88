package store

import (
	"context"
	"maps"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
)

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
	err = s.pool.QueryRow(ctx,
		"SELECT version FROM events WHERE campaign_id = $1 AND game_id = $2 AND seq <= $3 ORDER BY seq DESC LIMIT 1",
		campaignID, id, seq).Scan(&g.Version)
	return g, orNotFound(err)
}
