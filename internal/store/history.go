package store

import (
	"context"
	"encoding/json"
	"errors"
	"maps"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// Call is an event that created a game, raised its version or took new dice.
type Call struct {
	Event
	// FinishedRounds are still encoded.
	FinishedRounds [][]byte
	// Before and After are the game's encoded states, without the objects and arrays that the call did not change.
	// Before is nil for the game's creation. Both are nil for an undo, and for a call that did not change the state.
	Before, After []byte
}

// History visits a game's calls, newest first, undone or not.
type History func(visit func(Call) error) error

type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// History returns a game's history up to the version in g. The game must have a delta for every call.
func (s *Store) History(ctx context.Context, campaignID string, g Game, reopen game.Reopen) History {
	return historyOf(ctx, s.pool, campaignID, g, reopen, 0)
}

// UndoneHistory is History as far back as the oldest of the game's latest events that has been undone.
// It returns ErrNotFound if none has.
func (s *Store) UndoneHistory(ctx context.Context, campaignID string, g Game, reopen game.Reopen) (History, error) {
	var oldest int64
	err := s.pool.QueryRow(ctx, "SELECT seq FROM ("+latestEvents+") e WHERE undone ORDER BY seq LIMIT 1", campaignID, g.ID).Scan(&oldest)
	return historyOf(ctx, s.pool, campaignID, g, reopen, oldest), orNotFound(err)
}

func historyOf(ctx context.Context, db querier, campaignID string, g Game, reopen game.Reopen, fromSeq int64) History {
	return func(visit func(Call) error) error {
		r, err := newRewinder(&g, reopen)
		if err != nil {
			return err
		}
		rows, _ := db.Query(ctx, `SELECT seq, version, coalesce(undoes, 0), new_dice, coalesce(reroll, 0),
				coalesce(first_round, 0), rounds, delta
			FROM events WHERE campaign_id = $1 AND game_id = $2 AND version <= $3 AND seq >= $4
				AND (delta IS NOT NULL OR new_dice OR type LIKE '%.created')
			ORDER BY seq DESC`, campaignID, g.ID, g.Version, fromSeq)
		var call Call
		var stored []byte
		fields := []any{
			&call.Seq, &call.Version, &call.Undoes, &call.NewDice, &call.Reroll, &call.Rounds.First, &call.FinishedRounds, &stored,
		}
		_, err = pgx.ForEachRow(rows, fields, func() error {
			if err := r.stepOver(&call, stored); err != nil {
				return err
			}
			return visit(call)
		})
		return err
	}
}

// stepOver rewinds one call, and fills in its states.
func (r *rewinder) stepOver(call *Call, stored []byte) error {
	call.Before, call.After = nil, nil
	if stored == nil {
		if !call.NewDice {
			call.After = r.state(nil)
		}
		return nil
	}
	d, err := decodeDelta(stored, firstRound(call.FinishedRounds))
	if err != nil {
		return err
	}
	if call.Undoes != 0 || !d.changesState() {
		r.apply(d)
		return nil
	}
	// changes stays nil, which means the whole state, unless the delta patches the state's data member by member.
	changes, _ := member(d.changes, "state")["data"].(object)
	if d.reopened != nil || member(d.changes, "state")["format"] != nil {
		changes = nil
	}
	call.After = r.state(changes)
	r.apply(d)
	call.Before = r.state(changes)
	return nil
}

// state encodes the game's state. If changes is not nil, it includes only the parts that they touch,
// so that one move in a tournament of a thousand seats does not encode all thousand.
func (r *rewinder) state(changes object) []byte {
	state := member(r.fields, "state")
	data := member(state, "data")
	if changes != nil {
		data = maps.Clone(data)
		for name, value := range data {
			switch value := value.(type) {
			case []any:
				if changes[name] == nil {
					delete(data, name)
				}
			case object:
				data[name] = touched(value, changes[name])
			}
		}
	}
	text, _ := json.Marshal(object{"format": state["format"], "data": data}) // Decoded JSON always encodes.
	return text
}

// touched returns the members of an object that a delta changes.
func touched(whole object, delta any) object {
	if _, replaced := delta.([]any); replaced {
		return whole
	}
	changes, _ := delta.(object)
	part := object{}
	for name := range changes {
		if value, has := whole[name]; has {
			part[name] = value
		}
	}
	return part
}

func firstRound(rounds [][]byte) []byte {
	if len(rounds) == 0 {
		return nil
	}
	return rounds[0]
}

// BookChange is a game's stored book after a delta, and that delta, both as decoded JSON.
// Book is nil if there is no book. The next action changes it in place.
type BookChange struct{ Book, Delta any }

// History returns the history of a game that has been added.
func (im *Import) History(ctx context.Context, g Game, reopen game.Reopen) History {
	return historyOf(ctx, im.tx, im.ID, g, reopen, 0)
}

// Actions visits the undoable actions of a game that has been added, newest first. Each visit gets the game as undo
// would leave it, but the state's bytes change only where it must be checked again. The book comes apart from the
// game and is not encoded, since an action usually changes one of its hundreds of bets.
func (im *Import) Actions(
	ctx context.Context, g Game, kind *game.Kind, visit func(e FullEvent, before Game, book BookChange) error,
) error {
	r, err := newRewinder(&g, kind.Reopen)
	if err != nil {
		return err
	}
	g.Book = nil
	rows, _ := im.tx.Query(ctx, fullEventSQL+`WHERE campaign_id = $1 AND game_id = $2
		AND delta IS NOT NULL AND undoes IS NULL AND NOT undone ORDER BY seq DESC`, im.ID, g.ID)
	return eachRow(rows, func(row pgx.Rows) (FullEvent, error) { return scanFullEvent(row) }, func(e FullEvent) error {
		d, err := decodeDelta(e.Delta, firstRound(e.FinishedRounds))
		if err != nil {
			return err
		}
		r.apply(d)
		book, hasBook := r.fields["book"]
		if hasBook && book == nil {
			return errors.New("a book")
		}
		r.bookChanged = false
		r.stateChanged = r.stateChanged && !d.staysValid(kind)
		if err := r.writeTo(&g); err != nil {
			return err
		}
		return visit(e, g, BookChange{Book: book, Delta: d.changes["book"]})
	})
}
