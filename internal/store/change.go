package store

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Change is everything that one call writes to one campaign. Zero fields are left unchanged.
// Balances change only through Transfers.
type Change struct {
	// Settings, Character and Game are the new values. A character or game that is not in the snapshot is inserted.
	Settings  *Settings
	Character *Character
	Game      *Game
	// ShareSlug is the campaign's new slug, or "" to stop sharing it.
	ShareSlug *string
	// SeatsBefore and Seats are the game's seats before and after the change, by character id.
	SeatsBefore, Seats map[string]Seat

	// Event is required with any of the above, unless only the game master's notes change. It gets its seq and time from the snapshot.
	Event     *Event
	Transfers []Transfer
	// Rounds are those that the event finished, encoded.
	Rounds [][]byte

	NewToken     *Token
	ChangedToken *Token
	RevokedToken string
	Invitation   *Invitation

	NewWebhook, ResumedWebhook *Webhook
	RemovedWebhook             string

	Preset        *Preset
	RemovedPreset string

	// NewGames each create a game that moves no money, with an event of its own. The change itself then has no event.
	NewGames []Change

	// Answer is stored under the idempotency key that the snapshot was loaded with.
	Answer *Answer
}

// rowBytes estimates a row's overhead, including its indexes and excluding its text.
const rowBytes = 400

// commit builds the batch of statements that saves one change.
type commit struct {
	*Snapshot
	Change
	load  Load
	batch pgx.Batch
	// balances are those after the transfers that have been queued.
	balances game.Balances
	// addedBytes estimates how much the change adds to the campaign's size.
	addedBytes int
	// revokes is set if the change ends someone's access, or alters what they may see.
	revokes bool
}

// insert queues a statement that adds a row, and counts its size.
func (c *commit) insert(sql string, args ...any) {
	c.batch.Queue(sql, args...)
	c.addedBytes += sizeOf(args)
}

func sizeOf(row []any) int {
	size := rowBytes
	for _, arg := range row {
		switch arg := arg.(type) {
		case string:
			size += len(arg)
		case []byte:
			size += len(arg)
		case [][]byte:
			for _, round := range arg {
				size += len(round)
			}
		}
	}
	return size
}

// Commit writes a change, all or none of it, and returns what it did to purses.
func (tx *Tx) Commit(ctx context.Context, change Change) ([]PurseChange, error) {
	c := &commit{Snapshot: &tx.Snapshot, Change: change, load: tx.load, balances: tx.Balances()}
	if err := c.queueNewGames(); err != nil {
		return nil, err
	}
	if err := c.queueCharacter(); err != nil {
		return nil, err
	}
	if err := c.queueInvitationRow(); err != nil {
		return nil, err
	}
	purses := c.queueLedger()
	c.queueGameRow()
	totals := c.queueSeats()
	c.queuePurses(purses, totals)
	if err := c.queueEvent(); err != nil {
		return nil, err
	}
	c.queueTokens()
	c.queueWebhookRows()
	c.queuePresetRow()
	c.queueCampaign()
	return purses, sendAndCommit(ctx, tx.conn, &c.batch)
}

// queueNewGames queues each of the NewGames as a commit that follows the one before it.
func (c *commit) queueNewGames() error {
	for i, change := range c.NewGames {
		snapshot := *c.Snapshot
		snapshot.Campaign.EventSeq += int64(i)
		one := &commit{Snapshot: &snapshot, Change: change, balances: c.balances}
		one.queueGameRow()
		one.queuePurses(nil, one.queueSeats())
		if err := one.queueEvent(); err != nil {
			return err
		}
		one.queueCampaign()
		c.batch.QueuedQueries = append(c.batch.QueuedQueries, one.batch.QueuedQueries...)
	}
	return nil
}

const uniqueViolation = "23505"

func sendAndCommit(ctx context.Context, conn *pgxpool.Conn, b *pgx.Batch) error {
	b.Queue("COMMIT")
	err := conn.SendBatch(ctx, b).Close()
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == uniqueViolation {
		// Citus passes on a worker's message, but not the field with the index's name.
		switch {
		case strings.Contains(pgErr.Message, "characters_external_id"):
			return errDuplicate("character")
		case strings.Contains(pgErr.Message, "games_external_id"):
			return errDuplicate("session, pot or tournament")
		}
	}
	return err
}

func errDuplicate(noun string) error {
	return fault.New(fault.DuplicateExternalID,
		"Another %s in this campaign has that external_id. "+
			"Find it by listing with ?external_id=, or choose another.", noun).At("/external_id")
}
