package store

import (
	"context"
	"encoding/json"
	"maps"

	"github.com/jackc/pgx/v5"
)

// Fairness is what everyone is told of a game's dice. It is zero for a game from before there were commitments.
type Fairness struct {
	ChosenBy   string `json:"chosen_by,omitempty"`
	Commitment string `json:"commitment,omitempty"`
	Cuts       int    `json:"cuts,omitempty"`
	Rerolls    int    `json:"rerolls,omitempty"`
	Revealed   bool   `json:"revealed,omitempty"`
}

// Cut is words that a seat, or as seat 0 the game master, mixed into the seed at an event.
type Cut struct {
	Seq   int64  `json:"seq"`
	Seat  int    `json:"seat"`
	Words string `json:"words"`
}

// Call is an event that created a game, raised its version or took new dice.
type Call struct {
	Event
	// Finished are its rounds, still encoded.
	Finished [][]byte
	// States returns the game's before and after it, less some members that are not needed. It can be called
	// once, while the call is being visited. Before the game's creation there is nil.
	States func(skip ...string) (before, after []byte, err error)
}

// History visits a game's calls, newest first, undone or not.
type History func(visit func(Call) error) error

type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// History is that of a game up to the version that it was read at. The game must have kept a delta for every call.
func (s *Store) History(ctx context.Context, campaignID string, g Game, reopen Reopen) History {
	return historyOf(ctx, s.pool, campaignID, g, reopen)
}

func historyOf(ctx context.Context, db querier, campaignID string, g Game, reopen Reopen) History {
	return func(visit func(Call) error) error {
		var tree any
		if err := recode(g.past(), &tree); err != nil {
			return err
		}
		rows, _ := db.Query(ctx, `SELECT seq, type, version, coalesce(undoes, 0), new_dice, rounds, delta FROM events
			WHERE campaign_id = $1 AND game_id = $2 AND version <= $3 AND (delta IS NOT NULL OR new_dice OR type LIKE '%.created') ORDER BY seq DESC`, campaignID, g.ID, g.Version)
		var call Call
		var delta []byte
		_, err := pgx.ForEachRow(rows, []any{&call.Seq, &call.Type, &call.Version, &call.Undoes, &call.NewDice, &call.Finished, &delta}, func() error {
			back := func() (err error) {
				if delta != nil {
					tree, err = stepBack(tree, delta, first(call.Finished), reopen)
					delta = nil
				}
				return err
			}
			call.States = func(skip ...string) (before, after []byte, err error) {
				if after, err = stateIn(tree, skip); err != nil || delta == nil {
					return nil, after, err
				}
				if err = back(); err == nil {
					before, err = stateIn(tree, skip)
				}
				return before, after, err
			}
			if err := visit(call); err != nil {
				return err
			}
			return back()
		})
		return err
	}
}

func first(rounds [][]byte) []byte {
	if len(rounds) == 0 {
		return nil
	}
	return rounds[0]
}

// stateIn encodes the state in a decoded past.
func stateIn(tree any, skip []string) ([]byte, error) {
	past, _ := tree.(map[string]any)
	state, _ := past["state"].(map[string]any)
	data, _ := state["data"].(map[string]any)
	data = maps.Clone(data)
	for _, name := range skip {
		delete(data, name)
	}
	return json.Marshal(map[string]any{"format": state["format"], "data": data})
}
