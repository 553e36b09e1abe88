package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// FullEvent is an event with everything that is stored with it, except its idempotency key. Its rounds and delta are JSON.
type FullEvent struct {
	Event
	Undone         bool
	Transfers      []Transfer
	FinishedRounds [][]byte
	Delta          []byte
}

// fullEventSQL reads FullEvents. OFFSET 0 forces an index scan of the ledger, as in eventsWithPurses.
// The lines come as an array for each column, since Citus cannot pass on an array of records.
const fullEventSQL = "SELECT " + eventColumns + `, undone, rounds, delta, lines.* FROM events e, LATERAL (
	SELECT array_agg(from_kind) AS froms, array_agg(to_kind) AS tos, array_agg(coalesce(character_id, '')) AS ids,
		array_agg(amount) AS amounts, array_agg(reason) AS reasons
	FROM (SELECT * FROM ledger l WHERE l.campaign_id = $1 AND l.seq > ledger_before AND l.seq <= ledger_after
		ORDER BY l.seq OFFSET 0) l) lines `

func scanFullEvent(row pgx.Row) (e FullEvent, err error) {
	var froms, tos, characterIDs, reasons []string
	var amounts []money.Amount
	row = withExtraColumns(row, &e.Undone, &e.FinishedRounds, &e.Delta, &froms, &tos, &characterIDs, &amounts, &reasons)
	e.Event, _, err = scanEvent(row)
	if err != nil {
		return e, err
	}
	for i, amount := range amounts {
		from, to := accounts(game.AccountKind(froms[i]), game.AccountKind(tos[i]), characterIDs[i])
		e.Transfers = append(e.Transfers, Transfer{From: from, To: to, Amount: amount, Reason: reasons[i]})
	}
	for i := range e.FinishedRounds {
		e.FinishedRounds[i], err = codec.Unpack(e.FinishedRounds[i])
		if err != nil {
			return e, err
		}
	}
	if e.Delta != nil {
		e.Delta, err = codec.Unpack(e.Delta)
	}
	return e, err
}

// exportParts are the queries that follow the campaign's own row in an export, in order.
var exportParts = []struct {
	sql  string
	scan func(pgx.Rows) (any, error)
}{
	{
		sql:  fullEventSQL + "WHERE campaign_id = $1 ORDER BY seq",
		scan: func(row pgx.Rows) (any, error) { return scanFullEvent(row) },
	},
	{
		sql: "SELECT " + characterColumns + " FROM characters WHERE campaign_id = $1 ORDER BY created_seq",
		scan: func(row pgx.Rows) (any, error) {
			character, _, err := scanCharacter(row)
			return character, err
		},
	},
	{
		sql:  "SELECT " + gameColumns + " FROM games g WHERE campaign_id = $1 ORDER BY created_seq",
		scan: func(row pgx.Rows) (any, error) { return scanGame(row) },
	},
	{
		sql:  "SELECT " + presetColumns + ", body FROM presets WHERE campaign_id = $1 ORDER BY created_at, id",
		scan: func(row pgx.Rows) (any, error) { return pgx.RowToStructByPos[Preset](row) },
	},
}

// Export visits a consistent snapshot of a campaign: the Campaign, then each FullEvent, Character, Game and Preset, oldest
// first.
func (s *Store) Export(ctx context.Context, campaignID string, visit func(any) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) error {
		var c Campaign
		if err := tx.QueryRow(ctx, campaignSQL, campaignID).Scan(c.fields()...); err != nil {
			return orNotFound(err)
		}
		if err := visit(c); err != nil {
			return err
		}
		for _, part := range exportParts {
			rows, _ := tx.Query(ctx, part.sql, campaignID)
			if err := eachRow(rows, part.scan, visit); err != nil {
				return err
			}
		}
		return nil
	})
}
