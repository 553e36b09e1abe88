package store

import (
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// Action is an event that can be undone, with the game as it found it.
type Action struct {
	Seq       int64
	Summary   string
	Transfers []game.Transfer

	Previous int64
	Name     string
	State    []byte
}

const lastAction = " FROM games g JOIN events e ON e.campaign_id = g.campaign_id AND e.seq = g.last_action AND NOT e.undone"

func (tx *Tx) readLastAction(b *pgx.Batch) {
	var a Action
	b.Queue("SELECT e.seq, e.summary, e.previous_action, e.name_before, e.state_before"+lastAction+
		" WHERE g.campaign_id = $1 AND g.id = $2", tx.load.CampaignID, tx.load.GameID).
		QueryRow(func(row pgx.Row) error {
			err := row.Scan(&a.Seq, &a.Summary, &a.Previous, &a.Name, &a.State)
			if errors.Is(err, pgx.ErrNoRows) {
				return nil
			}
			tx.LastAction = &a
			return err
		})
	b.Queue("SELECT "+lineColumns+lastAction+`
		JOIN ledger l ON l.campaign_id = e.campaign_id AND l.seq > e.ledger_before AND l.seq <= e.ledger_after
		WHERE g.campaign_id = $1 AND g.id = $2 ORDER BY l.seq`, tx.load.CampaignID, tx.load.GameID).
		Query(func(rows pgx.Rows) (err error) {
			a.Transfers, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (game.Transfer, error) {
				line, _, err := scanLine(row)
				return line.Transfer, err
			})
			return err
		})
}

// MarkUndone notes that the last action is taken back, and drops the rounds
// past those that now stand.
func (tx *Tx) MarkUndone(roundsStanding int) {
	tx.writes.Queue("UPDATE events SET undone = true, state_before = NULL WHERE campaign_id = $1 AND seq = $2", tx.Campaign.ID, tx.LastAction.Seq)
	tx.writes.Queue("DELETE FROM rounds WHERE game_id = $1 AND number > $2", tx.Game.ID, roundsStanding)
}
