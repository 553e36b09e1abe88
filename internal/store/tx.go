package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/game"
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
	// GameID loads a game, with the purses of the characters seated in it.
	GameID string
	// Reopen is that of the game's kind, if it has one.
	Reopen Reopen
	// Undo also loads the game's last action.
	Undo bool
	// CharacterIDs loads characters, with their purses.
	CharacterIDs []string
	// Seated loads the game's characters too.
	Seated bool
	// Debtors loads the open games, of the DebtKinds, in which some characters may still owe money.
	Debtors, DebtKinds []string
	// Presets lists them, with the body of the one that has PresetID.
	Presets    bool
	PresetID   string
	Invitation bool
	Webhooks   bool
	// Recall lets the snapshot come from memory. It is the campaign as it was read with the token.
	Recall *Campaign
}

// mayRecall reports whether a load allows memory, and needs a game and nothing else.
func (l Load) mayRecall() bool {
	needsMore := l.Undo || len(l.Debtors) > 0 || len(l.CharacterIDs) > 0 || l.Seated || l.Presets || l.Invitation || l.Webhooks
	return l.Recall != nil && l.GameID != "" && !needsMore
}

// Snapshot is what a Load found, from which a Change is worked out. What does
// not exist is nil, or missing from its map. It must not be changed.
type Snapshot struct {
	Now        time.Time
	Campaign   Campaign
	Kept       *Kept
	Game       *Game
	LastAction *Action
	Characters map[string]Character
	Purses     Purses
	OpenGames  []Game
	Invitation Invitation
	Webhooks   []Webhook
	Presets    []Preset

	// others have only a game and its purses, which were read for a convoy.
	others []*Snapshot
}

// NextEvent is the seq that the change's event will get.
func (s *Snapshot) NextEvent() int64 { return s.Campaign.EventSeq + 1 }

// Books returns the funds of every account in the snapshot.
func (s *Snapshot) Books() game.Books {
	books := s.Purses.Books()
	books[game.House] = game.Funds{Balance: s.Campaign.House}
	books[game.Guests] = game.Funds{Balance: s.Campaign.Guests}
	books[game.Outside] = game.Funds{Balance: s.Campaign.Outside}
	if s.Game != nil {
		books[game.Escrow] = game.Funds{Balance: s.Game.Escrow, Limited: true}
	}
	return books
}

// Tx is one change's turn in its campaign, from the reading of a snapshot to the commit.
type Tx struct {
	Snapshot
	store  *Store
	load   Load
	memory memory
	// conn has the campaign's lock, unless the snapshot was recalled.
	conn           *pgxpool.Conn
	endTurn, leave func()
}

// Begin waits for the campaign's turn. It then recalls what a change needs or, in
// one round trip, locks the campaign and reads it. The caller must call End.
func (s *Store) Begin(ctx context.Context, load Load) (*Tx, error) {
	leave, err := s.writers.Wait(ctx, load.CampaignID)
	if err != nil {
		return nil, err
	}
	endTurn, err := s.turns.Wait(ctx, load.CampaignID)
	if err != nil {
		leave()
		return nil, err
	}
	tx := &Tx{store: s, load: load, endTurn: sync.OnceFunc(endTurn), leave: leave}
	if err := tx.read(ctx); err != nil {
		tx.End(ctx)
		return nil, err
	}
	return tx, nil
}

func (tx *Tx) read(ctx context.Context) error {
	citus, err := tx.store.onCitus(ctx)
	if err != nil {
		return err
	}
	if citus {
		tx.load.Recall = nil // A group would span workers, and a round is to touch one.
	}
	tx.memory, _ = tx.store.memories.LookUp(tx.load.CampaignID)
	if recalled, ok := tx.memory.snapshot(tx.load); ok {
		tx.Snapshot = recalled
		return nil
	}
	tx.memory.settle()
	if tx.conn, err = tx.store.pool.Acquire(ctx); err != nil {
		return err
	}
	tx.Characters, tx.Purses = map[string]Character{}, Purses{}
	b := tx.reads(tx.load, citus)
	if tx.mayLead(tx.memory) {
		tx.queueOtherGames(b)
	}
	err = tx.conn.SendBatch(ctx, b).Close()
	tx.Now = Now()
	tx.store.trusted.saw(tx.load.CampaignID, Pulse{tx.Campaign.EventSeq, tx.Campaign.revocations})
	return err
}

// Recalled reports whether the snapshot came from memory, so that only a commit can confirm it.
func (tx *Tx) Recalled() bool { return tx.conn == nil }

// limits bound a wait for a lock, and free a campaign if this server freezes while it has the lock.
const limits = "set_config('lock_timeout', '4s', true), set_config('idle_in_transaction_session_timeout', '10s', true)"

// begin starts a transaction that is to lock campaigns, with a statement that makes its settings.
func begin(settings string) *pgx.Batch {
	b := &pgx.Batch{}
	b.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	b.Queue(settings)
	return b
}

// reads are separate statements, since one that had waited for the lock would
// see the rest of the database as it was before the wait.
func (s *Snapshot) reads(load Load, citus bool) *pgx.Batch {
	b := begin("SELECT " + limits)
	if citus {
		// The wait is on a worker, which hears of a setting only in this way.
		b.Queue("SET LOCAL citus.propagate_set_commands = 'local'")
		b.Queue("SET LOCAL lock_timeout = '4s'")
	}
	b.Queue("SELECT "+campaignColumns+" FROM campaigns c WHERE id = $1 FOR NO KEY UPDATE", load.CampaignID).
		QueryRow(func(row pgx.Row) error {
			err := found(row.Scan(s.Campaign.fields()...))
			if errors.Is(err, ErrNotFound) && load.TokenID != "" {
				return ErrRevoked
			}
			return err
		})
	if load.TokenID != "" {
		s.queueKey(b, load)
	}
	if load.GameID != "" {
		s.queueGame(b, load)
	}
	if load.Undo {
		s.queueLastAction(b, load)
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
	if load.Webhooks {
		s.queueWebhooks(b, load)
	}
	return b
}

// End gives up the turn and the lock, and drops whatever was not committed.
// Once it has returned, every server's reads show what was.
func (tx *Tx) End(ctx context.Context) {
	if tx.conn != nil {
		release(ctx, tx.conn)
	}
	tx.endTurn()
	tx.leave()
	tx.store.presence.outwaitTrust()
}

func release(ctx context.Context, conn *pgxpool.Conn) {
	if conn.Conn().PgConn().TxStatus() != 'I' {
		// Should this fail, the pool closes the connection, which also rolls back.
		_, _ = conn.Exec(ctx, "ROLLBACK")
	}
	conn.Release()
}
