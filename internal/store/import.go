package store

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store/pool"
)

// copyBytes is about how much of the events and the ledger is sent at a time.
const copyBytes = 2 << 20

// Import writes a whole campaign in one transaction, so nobody sees it until it is committed.
// Events must be added first, because all balances are computed from their transfers.
type Import struct {
	Campaign
	// Balances have every account but the games'.
	Balances game.Balances

	tx            pgx.Tx
	escrows       map[string]money.Amount
	events, lines [][]any
	flushedBytes  int64
}

// BeginImport writes a campaign's settings. The caller must end it.
func (s *Store) BeginImport(ctx context.Context, c Campaign) (*Import, error) {
	tx, err := s.pool.Begin(ctx)
	if err != nil {
		return nil, err
	}
	im := &Import{Campaign: c, Balances: game.Balances{}, tx: tx, escrows: map[string]money.Amount{}}
	b := &pgx.Batch{}
	// Postgres has no statistics on this campaign yet, so it would compile queries that are too small to gain from it.
	b.Queue("SET LOCAL jit = off")
	queueNewCampaign(b, c)
	if err := tx.SendBatch(ctx, b).Close(); err != nil {
		im.End(ctx)
		return nil, err
	}
	return im, nil
}

// End drops whatever was not committed.
func (im *Import) End(ctx context.Context) { _ = im.tx.Rollback(context.WithoutCancel(ctx)) }

// Escrow is what the transfers have left in a game's account.
func (im *Import) Escrow(gameID string) money.Amount { return im.escrows[gameID] }

// AddEvent appends an event, with its ledger lines.
func (im *Import) AddEvent(ctx context.Context, e FullEvent) error {
	im.SkippedEvents += e.Seq - im.EventSeq - 1
	im.EventSeq = e.Seq
	im.Balances[game.Escrow] = game.Funds{Balance: im.escrows[e.GameID]}
	before := im.LedgerSeq
	for _, t := range e.Transfers {
		im.LedgerSeq++
		purse := Purses{}.apply(im.Balances, t)
		im.lines = append(im.lines, lineRow(im.ID, im.LedgerSeq, im.EventSeq, e.GameID, e.At, t, purse))
		im.StoredBytes += int64(rowBytes + len(t.Reason))
	}
	held := im.Balances[game.Escrow].Balance
	if held != 0 {
		im.escrows[e.GameID] = held
	} else {
		delete(im.escrows, e.GameID)
	}
	row := eventRow(im.ID, im.EventSeq, e, before)
	im.events = append(im.events, row)
	im.StoredBytes += int64(sizeOf(row))
	if im.StoredBytes-im.flushedBytes < copyBytes {
		return nil
	}
	return im.flush(ctx)
}

// flush sends the buffered events and ledger lines.
func (im *Import) flush(ctx context.Context) error {
	events, lines := im.events, im.lines
	im.events, im.lines = nil, nil
	im.flushedBytes = im.StoredBytes
	if len(events) == 0 {
		return nil
	}
	_, err := im.tx.CopyFrom(ctx, pgx.Identifier{"events"}, columnNames(eventRowColumns), pgx.CopyFromRows(events))
	if err != nil {
		return err
	}
	_, err = im.tx.CopyFrom(ctx, pgx.Identifier{"ledger"}, columnNames(lineRowColumns), pgx.CopyFromRows(lines))
	return err
}

// Add writes a new character, game or preset, as if the event seq had created it.
func (im *Import) Add(ctx context.Context, seq int64, change Change) error {
	if err := im.flush(ctx); err != nil {
		return err
	}
	snapshot := &Snapshot{Campaign: Campaign{ID: im.ID, EventSeq: seq - 1}}
	c := &commit{Snapshot: snapshot, Change: change, balances: im.Balances}
	totals := map[string]Totals{}
	if change.Character != nil {
		totals[change.Character.ID] = Totals{}
	} else if change.Game != nil {
		c.Event = &Event{GameID: change.Game.ID}
		im.Balances[game.Escrow] = game.Funds{Balance: im.escrows[change.Game.ID]}
	}
	if err := c.queueCharacter(); err != nil {
		return err
	}
	c.queueGameRow()
	c.queuePresetRow()
	c.queueSeats() // Commit adds up the leaderboard once, since a row that is updated for every game is slow to find.
	c.queuePurses(nil, totals)
	im.StoredBytes += int64(c.addedBytes)
	return im.tx.SendBatch(ctx, &c.batch).Close()
}

// Commit audits the campaign's books. If there are no findings, it stores the first token and commits.
func (im *Import) Commit(ctx context.Context, first Token) (findings []string, err error) {
	if err := im.flush(ctx); err != nil {
		return nil, err
	}
	im.House = im.Balances[game.House].Balance
	b := &pgx.Batch{}
	b.Queue(`UPDATE campaigns SET event_seq = $2, ledger_seq = $3, stored_bytes = $4, skipped_events = $5, restored_seq = $6,
		house_balance = $7, guests_balance = $8, outside_balance = $9 WHERE id = $1`,
		im.ID, im.EventSeq, im.LedgerSeq, im.StoredBytes, im.SkippedEvents, im.RestoredSeq,
		im.House, im.Balances[game.Guests].Balance, im.Balances[game.Outside].Balance)
	b.Queue(`UPDATE characters c SET (net, games, wins) = (
		SELECT coalesce(sum(net), 0), count(*), count(*) FILTER (WHERE won)
		FROM seats WHERE campaign_id = $1 AND character_id = c.id AND played) WHERE campaign_id = $1`, im.ID)
	queueToken(b, im.ID, first)
	for _, sql := range auditQueries {
		b.Queue(ofOneCampaign(sql)+" LIMIT 1", im.ID).Query(func(rows pgx.Rows) (err error) {
			findings, err = pgx.AppendRows(findings, rows, pgx.RowTo[string])
			return err
		})
	}
	err = im.tx.SendBatch(ctx, b).Close()
	if err != nil || findings != nil {
		return findings, err
	}
	return nil, im.tx.Commit(ctx)
}

// IsDatabaseFailure reports whether an error is a failure of the database itself, rather than its rejection of bad
// data.
func IsDatabaseFailure(err error) bool {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Class 22 is a data exception, and class 23 an integrity constraint violation.
		return !strings.HasPrefix(pgErr.Code, "22") && !strings.HasPrefix(pgErr.Code, "23")
	}
	return pool.Unavailable(err)
}

// Reroll appends an event that gave new dice to a game that has been added.
func (im *Import) Reroll(ctx context.Context, g *Game, e Event) error {
	e.Seq, e.At = im.EventSeq+1, Now()
	if err := im.AddEvent(ctx, FullEvent{Event: e}); err != nil {
		return err
	}
	_, err := im.tx.Exec(ctx, `UPDATE games SET (seed, seen_round, seen_skills, fairness, version) = ($3, $4, $5, $6, $7)
		WHERE campaign_id = $1 AND id = $2`, im.ID, g.ID, g.Seed[:], g.SeenRound, g.SeenSkills, g.Fairness, g.Version)
	return err
}

// HasRevealedCopy reports whether another campaign has revealed the seed of a game that is being imported.
func (im *Import) HasRevealedCopy(ctx context.Context, g *Game) (revealed bool, err error) {
	err = im.tx.QueryRow(ctx,
		"SELECT count(*) > 0 FROM games WHERE id = $1 AND first_seed = $2 AND fairness->>'revealed' = 'true'",
		g.ID, g.FirstSeed).Scan(&revealed)
	return revealed, err
}
