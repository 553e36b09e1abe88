package store

import (
	"context"

	"github.com/croupier/croupier/internal/codec"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Entry is an event with all that is kept on it, but for its idempotency key. Its rounds and delta are JSON.
type Entry struct {
	Event
	Undone    bool
	Transfers []Transfer
	Finished  [][]byte
	Delta     []byte
}

// The OFFSET has each event's lines read from the index, however small the ledger was when this was planned.
// The lines come as an array for each column, since Citus cannot pass on an array of records.
const entrySQL = "SELECT " + eventColumns + `, undone, rounds, delta, lines.* FROM events e, LATERAL (
	SELECT array_agg(from_kind) AS froms, array_agg(to_kind) AS tos, array_agg(coalesce(character_id, '')) AS ids, array_agg(amount) AS amounts, array_agg(reason) AS reasons
	FROM (SELECT * FROM ledger l WHERE l.campaign_id = $1 AND l.seq > ledger_before AND l.seq <= ledger_after ORDER BY l.seq OFFSET 0) l) lines `

func scanEntry(row pgx.Row) (e Entry, err error) {
	var froms, tos, characterIDs, reasons []string
	var amounts []money.Amount
	if e.Event, _, err = scanEvent(withExtraColumns(row, &e.Undone, &e.Finished, &e.Delta, &froms, &tos, &characterIDs, &amounts, &reasons)); err != nil {
		return e, err
	}
	for i, amount := range amounts {
		from, to := accounts(game.AccountKind(froms[i]), game.AccountKind(tos[i]), characterIDs[i])
		e.Transfers = append(e.Transfers, Transfer{From: from, To: to, Amount: amount, Reason: reasons[i]})
	}
	for i := range e.Finished {
		if e.Finished[i], err = codec.Unpack(e.Finished[i]); err != nil {
			return e, err
		}
	}
	if e.Delta != nil {
		e.Delta, err = codec.Unpack(e.Delta)
	}
	return e, err
}

// Export visits all of a campaign as it stood at one moment: the Campaign, and then each Entry, Character, Game and Preset, oldest first.
func (s *Store) Export(ctx context.Context, campaignID string, visit func(any) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) error {
		var c Campaign
		if err := tx.QueryRow(ctx, "SELECT "+campaignColumns+" FROM campaigns c WHERE id = $1", campaignID).Scan(c.fields()...); err != nil {
			return orNotFound(err)
		}
		if err := visit(c); err != nil {
			return err
		}
		for _, part := range []struct {
			sql  string
			scan func(pgx.Rows) (any, error)
		}{
			{entrySQL + "WHERE campaign_id = $1 ORDER BY seq", func(row pgx.Rows) (any, error) { return scanEntry(row) }},
			{"SELECT " + characterColumns + " FROM characters WHERE campaign_id = $1 ORDER BY created_seq", func(row pgx.Rows) (any, error) {
				c, _, err := scanCharacter(row)
				return c, err
			}},
			{"SELECT " + gameColumns + " FROM games g WHERE campaign_id = $1 ORDER BY created_seq", func(row pgx.Rows) (any, error) { return scanGame(row) }},
			{"SELECT id, name, kind, created_at, body FROM presets WHERE campaign_id = $1 ORDER BY created_at, id", func(row pgx.Rows) (any, error) { return pgx.RowToStructByPos[Preset](row) }},
		} {
			rows, _ := tx.Query(ctx, part.sql, campaignID)
			if err := eachRow(rows, part.scan, visit); err != nil {
				return err
			}
		}
		return nil
	})
}
