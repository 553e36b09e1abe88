package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/fault"
)

// ErrRevoked means that the token making a change is gone, or its campaign is.
var ErrRevoked = errors.New("the token has been revoked")

// Load says who makes a change, and what the change needs to read.
type Load struct {
	CampaignID string
	// TokenID is empty for the admin.
	TokenID string
	// Key is the idempotency key, if there is one.
	Key string
	// GameID loads a game, with the characters seated in it.
	GameID string
	// Undo also loads the game's last action.
	Undo         bool
	CharacterIDs []string
}

// Tx is one change to one campaign, whose lock it holds. It takes two round
// trips: Begin locks and reads, the methods only queue their writes, and Commit
// sends them. Ids, sequence numbers and balances are therefore worked out here.
type Tx struct {
	Now      time.Time
	Campaign Campaign
	// What Load asked for; nil, or missing from the map, if it does not exist.
	Kept       *Answer
	Game       *Game
	LastAction *Action
	Characters map[string]*Character

	load    Load
	conn    *pgxpool.Conn
	endTurn func()
	writes  pgx.Batch
}

// Begin waits for the campaign's lock and reads what a change needs. The caller must call End.
func (s *Store) Begin(ctx context.Context, load Load) (*Tx, error) {
	endTurn, err := s.writers.Wait(ctx, load.CampaignID)
	if err != nil {
		return nil, err
	}
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		endTurn()
		return nil, err
	}
	tx := &Tx{load: load, conn: conn, endTurn: endTurn, Characters: map[string]*Character{}}
	if err := conn.SendBatch(ctx, tx.reads()).Close(); err != nil {
		tx.End(ctx)
		return nil, err
	}
	tx.Now = Now()
	return tx, nil
}

// reads are separate statements, since one that had waited for the lock would
// see the rest of the database as it was before the wait.
func (tx *Tx) reads() *pgx.Batch {
	load, b := tx.load, &pgx.Batch{}
	b.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	// The second limit frees the campaign if this server freezes while it has the lock.
	b.Queue("SELECT set_config('lock_timeout', '4s', true), set_config('idle_in_transaction_session_timeout', '10s', true)")
	b.Queue("SELECT "+campaignColumns+" FROM campaigns c WHERE id = $1 FOR NO KEY UPDATE", load.CampaignID).
		QueryRow(func(row pgx.Row) error {
			err := found(row.Scan(tx.Campaign.fields()...))
			if errors.Is(err, ErrNotFound) && load.TokenID != "" {
				return ErrRevoked
			}
			return err
		})
	if load.TokenID != "" {
		tx.readKey(b)
	}
	if load.GameID != "" {
		queueGame(b, load.CampaignID, load.GameID, &tx.Game)
		queueSeated(b, load.CampaignID, load.GameID, tx.Characters)
	}
	if load.Undo {
		tx.readLastAction(b)
	}
	if len(load.CharacterIDs) > 0 {
		queueCharacters(b, load.CampaignID, load.CharacterIDs, tx.Characters)
	}
	return b
}

// Commit sends the queued writes, all or none.
func (tx *Tx) Commit(ctx context.Context) error {
	tx.writes.Queue("COMMIT")
	err := tx.conn.SendBatch(ctx, &tx.writes).Close()
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch pgErr.ConstraintName {
		case "characters_external_id":
			return errDuplicate("character")
		case "games_external_id":
			return errDuplicate("session, pot or tournament")
		}
	}
	return err
}

func errDuplicate(noun string) error {
	return fault.New(fault.DuplicateExternalID,
		"Another %s in this campaign has that external_id. Find it by listing with ?external_id=, or choose another.", noun).At("/external_id")
}

// End gives up the lock, and drops whatever was not committed.
func (tx *Tx) End(ctx context.Context) {
	if tx.conn.Conn().PgConn().TxStatus() != 'I' {
		// Should this fail, the pool closes the connection, which also rolls back.
		_, _ = tx.conn.Exec(ctx, "ROLLBACK")
	}
	tx.conn.Release()
	tx.endTurn()
}
