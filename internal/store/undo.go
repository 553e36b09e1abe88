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
	// Before is the game as it was before the event, as far as deltas bring it back.
	Before Game
}

// queueLastAction follows the reading of the game.
func (s *Snapshot) queueLastAction(b *pgx.Batch, load Load) {
	// Subqueries, so that each table is read by its key. A join might read all of the campaign's rows.
	const from = " FROM events WHERE campaign_id = $1 AND seq = (SELECT last_action FROM games WHERE campaign_id = $1 AND id = $2) AND NOT undone"
	var a Action
	b.Queue("SELECT seq, summary, coalesce(first_round, 0), coalesce(last_round, 0), rounds[1]"+from, load.CampaignID, load.GameID).
		Query(func(rows pgx.Rows) error {
			_, err := pgx.ForEachRow(rows, []any{&a.Seq, &a.Summary, &a.Rounds.First, &a.Rounds.Last, &a.FirstRound}, func() error {
				s.LastAction, a.Before = &a, *s.Game
				return nil
			})
			return err
		})
	b.Queue(deltaColumns+from, load.CampaignID, load.GameID).Query(func(rows pgx.Rows) error { return a.Before.rewind(rows, load.Reopen) })
	b.Queue("SELECT "+lineColumns+" FROM ledger l WHERE campaign_id = $1 AND seq > (SELECT ledger_before"+from+") AND seq <= (SELECT ledger_after"+from+") ORDER BY seq",
		load.CampaignID, load.GameID).
		Query(func(rows pgx.Rows) (err error) {
			a.Transfers, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (Transfer, error) {
				line, _, err := scanLine(row)
				return line.Transfer, err
			})
			return err
		})
}
