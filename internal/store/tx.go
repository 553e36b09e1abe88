package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store/pool"
)

// ErrRevoked means that the token making a change is gone, or its campaign is.
var ErrRevoked = errors.New("the token has been revoked")

// Load says who makes a change, and what the change needs to read.
type Load struct {
	CampaignID string
	// TokenID is empty for the admin.
	TokenID string
	// OtherTokenID loads a token that is to be changed or replaced.
	OtherTokenID string
	// Key is the idempotency key, if there is one.
	Key string
	// GameID loads a game, with the purses of the characters seated in it.
	GameID string
	// Reopen is the Reopen function of the game's kind, if it has one.
	Reopen game.Reopen
	// Undo also loads the game's last action.
	Undo bool
	// LastRound also loads the game's last finished round.
	LastRound bool
	// CharacterIDs loads characters, with their purses.
	CharacterIDs []string
	// Seated loads the game's characters too.
	Seated bool
	// Debtors loads the open games, of the DebtKinds, in which some characters may still owe money.
	Debtors, DebtKinds []string
	// Presets loads the list of presets, with the body of the one that has PresetID.
	Presets  bool
	PresetID string
	// Visits loads the visits of the CharacterIDs to that preset, since it was last opened.
	Visits     bool
	Invitation bool
	Webhooks   bool
}

// Snapshot is the data that a Load asked for. Whatever does not exist is nil, or missing from its map.
// Commit compares a Change with it, so it must not be modified.
type Snapshot struct {
	Now          time.Time
	Campaign     Campaign
	StoredAnswer *StoredAnswer
	// Rights are those that the token making the change has now.
	Rights     Rights
	OtherToken *Token
	Game       *Game
	LastAction *Action
	// LastRound is still encoded.
	LastRound  []byte
	Characters map[string]Character
	Purses     Purses
	OpenGames  []Game
	Invitation Invitation
	Webhooks   []Webhook
	Presets    []Preset
	Visits     []VisitResult
}

// NextEvent is the seq that the change's event will get.
func (s *Snapshot) NextEvent() int64 { return s.Campaign.EventSeq + 1 }

// Balances returns the funds of every account in the snapshot.
func (s *Snapshot) Balances() game.Balances {
	balances := s.Purses.Balances()
	balances[game.House] = game.Funds{Balance: s.Campaign.House}
	balances[game.Guests] = game.Funds{Balance: s.Campaign.Guests}
	balances[game.Outside] = game.Funds{Balance: s.Campaign.Outside}
	if s.Game != nil {
		balances[game.Escrow] = game.Funds{Balance: s.Game.Escrow, Limited: true}
	}
	return balances
}

// Tx is the transaction of one change. It holds its campaign's lock from the reading of a snapshot to the commit.
type Tx struct {
	Snapshot
	load       Load
	conn       *pgxpool.Conn
	leaveQueue func()
}

// Begin waits for the campaign's earlier writes on this server. In one round trip, it then locks the
// campaign and reads what a change needs. The caller must call End.
func (s *Store) Begin(ctx context.Context, load Load) (*Tx, error) {
	citus, err := s.onCitus(ctx)
	if err != nil {
		return nil, err
	}
	leaveQueue, err := s.writers.Wait(ctx, load.CampaignID)
	if err != nil {
		return nil, err
	}
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		leaveQueue()
		return nil, err
	}
	tx := &Tx{load: load, conn: conn, leaveQueue: leaveQueue}
	tx.Characters, tx.Purses = map[string]Character{}, Purses{}
	if err := conn.SendBatch(ctx, tx.lockAndRead(load, citus)).Close(); err != nil {
		tx.End(ctx)
		if pool.LockTimedOut(err) && !citus {
			s.evictFrozenWriter(ctx, load.CampaignID)
		}
		return nil, err
	}
	tx.Now = Now()
	return tx, nil
}

// evictFrozenWriter ends the session of a server that froze halfway through sending a message while it held a
// campaign's lock. Postgres does not count such a session as idle, so its own timeout never fires. No healthy write
// takes this long.
func (s *Store) evictFrozenWriter(ctx context.Context, campaignID string) {
	// Should this fail, the next write that times out tries again.
	_, _ = s.pool.Exec(ctx, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE backend_xid = (SELECT xmax FROM campaigns WHERE id = $1)
		AND application_name = current_setting('application_name')
		AND wait_event_type = 'Client' AND query_start < now() - interval '10 seconds'`, campaignID)
}

// lockAndRead builds the batch that locks the campaign and reads the snapshot. The reads are separate statements,
// because the statement that waits for the lock sees other rows as they were before the wait.
func (s *Snapshot) lockAndRead(load Load, citus bool) *pgx.Batch {
	b := &pgx.Batch{}
	b.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	// These bound the wait for the lock, and free the campaign if this server freezes while it has the lock.
	b.Queue("SELECT set_config('lock_timeout', '4s', true), set_config('idle_in_transaction_session_timeout', '10s', true)")
	if citus {
		// The lock is on a worker, and Citus passes a setting on to workers only from SET LOCAL.
		b.Queue("SET LOCAL citus.propagate_set_commands = 'local'")
		b.Queue("SET LOCAL lock_timeout = '4s'")
	}
	b.Queue(campaignSQL+" FOR NO KEY UPDATE", load.CampaignID).
		QueryRow(func(row pgx.Row) error {
			err := orNotFound(row.Scan(s.Campaign.fields()...))
			if errors.Is(err, ErrNotFound) && load.TokenID != "" {
				return ErrRevoked
			}
			return err
		})
	if load.TokenID != "" {
		s.queueKey(b, load)
	}
	if load.OtherTokenID != "" {
		s.queueOtherToken(b, load)
	}
	if load.GameID != "" {
		s.queueGame(b, load)
	}
	if load.Undo {
		s.queueLastAction(b, load)
	}
	if load.LastRound {
		s.queueLastRound(b, load)
	}
	if len(load.CharacterIDs) > 0 || load.Seated {
		s.queueCharacters(b, load)
	}
	if len(load.Debtors) > 0 {
		s.queueOpenGames(b, load)
	}
	if load.Invitation {
		s.queueInvitation(b, load)
	}
	if load.Presets {
		s.queuePresets(b, load)
	}
	if load.Visits {
		s.queueVisits(b, load)
	}
	if load.Webhooks {
		s.queueWebhooks(b, load)
	}
	return b
}

// End releases the lock, and rolls back whatever was not committed.
func (tx *Tx) End(ctx context.Context) {
	if tx.conn.Conn().PgConn().TxStatus() != 'I' { // 'I' means that no transaction is open.
		// Should this fail, the pool closes the connection, which also rolls back.
		_, _ = tx.conn.Exec(ctx, "ROLLBACK")
	}
	tx.conn.Release()
	tx.leaveQueue()
}
