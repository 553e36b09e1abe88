package store

import (
	"github.com/jackc/pgx/v5"
)

// Action is an event that can be undone.
type Action struct {
	Seq       int64
	Summary   string
	Rounds    RoundRange
	Transfers []Transfer
	// FirstRound is the first of the rounds that it finished, still encoded, or nil.
	FirstRound []byte
	// Before is the game as it was before the event, in the fields that deltas restore.
	Before Game
}

// queueLastAction reads the action that an undo would take back. It must be queued after queueGame.
func (s *Snapshot) queueLastAction(b *pgx.Batch, load Load) {
	// Subqueries make Postgres read each table by its key. A join might scan all of the campaign's rows.
	const fromLastAction = ` FROM events WHERE campaign_id = $1 AND NOT undone
		AND seq = (SELECT last_action FROM games WHERE campaign_id = $1 AND id = $2)`
	const eventSQL = "SELECT seq, summary, coalesce(first_round, 0), coalesce(last_round, 0), rounds[1]" + fromLastAction
	const linesSQL = "SELECT " + lineColumns + ` FROM ledger l WHERE campaign_id = $1
		AND seq > (SELECT ledger_before` + fromLastAction + `)
		AND seq <= (SELECT ledger_after` + fromLastAction + ") ORDER BY seq"

	var action Action
	b.Queue(eventSQL, load.CampaignID, load.GameID).Query(func(rows pgx.Rows) error {
		fields := []any{&action.Seq, &action.Summary, &action.Rounds.First, &action.Rounds.Last, &action.FirstRound}
		_, err := pgx.ForEachRow(rows, fields, func() error {
			action.Before = *s.Game
			s.LastAction = &action
			return nil
		})
		return err
	})
	b.Queue(deltaColumns+fromLastAction, load.CampaignID, load.GameID).Query(func(rows pgx.Rows) error {
		return action.Before.rewind(rows, load.Reopen)
	})
	b.Queue(linesSQL, load.CampaignID, load.GameID).
		Query(collectInto(&action.Transfers, func(row pgx.CollectableRow) (Transfer, error) {
			line, _, err := scanLine(row)
			return line.Transfer, err
		}))
}
