package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Change is all that one call does to one campaign. What is left zero stays as
// the snapshot has it. Balances change only by the transfers.
type Change struct {
	// Settings, Character and Game are as they will be. The last two are new
	// unless the snapshot has them.
	Settings  *Settings
	Character *Character
	Game      *Game
	// ShareSlug is the campaign's.
	ShareSlug *string
	// SeatsBefore and Seats are the game's, by character id.
	SeatsBefore, Seats map[string]Seat

	// Event is required beside any of the above. It gets its seq and time from the snapshot.
	Event     *Event
	Transfers []Transfer
	// Rounds are those that the event finished, encoded.
	Rounds [][]byte

	NewToken     *Token
	RevokedToken string
	Invitation   *Invitation

	NewWebhook, ResumedWebhook *Webhook
	RemovedWebhook             string

	Preset        *Preset
	RemovedPreset string

	// Answer is kept under the idempotency key that the snapshot was loaded with.
	Answer *Answer
}

// rowBytes is about what any row takes beside its text, with its indexes.
const rowBytes = 400

// commit is the statements of one change, and what they come to.
type commit struct {
	*Snapshot
	Change
	load  Load
	batch pgx.Batch
	// books follow the transfers.
	books game.Balances
	// grown is about how many bytes the change adds.
	grown int
	// revokes is set if someone may no longer see what they could, or not in the same way.
	revokes bool
}

// insert queues a statement that adds a row, and counts its size.
func (c *commit) insert(sql string, args ...any) {
	c.batch.Queue(sql, args...)
	c.grown += sizeOf(args)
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

// insertInto is the statement that adds a row with some columns.
func insertInto(table, columns string) string {
	values := make([]string, len(columnNames(columns)))
	for i := range values {
		values[i] = fmt.Sprint("$", i+1)
	}
	return "INSERT INTO " + table + " (" + columns + ") VALUES (" + strings.Join(values, ", ") + ")"
}

func columnNames(columns string) []string {
	return strings.Fields(strings.ReplaceAll(columns, ",", " "))
}

// Commit writes a change, all or none of it, and returns what it did to purses.
func (tx *Tx) Commit(ctx context.Context, change Change) ([]PurseChange, error) {
	c := &commit{Snapshot: &tx.Snapshot, Change: change, load: tx.load, books: tx.Balances()}
	if err := errors.Join(c.queueCharacter(), c.queueInvitationRow()); err != nil {
		return nil, err
	}
	purses := c.queueLedger()
	c.queueGameRow()
	c.queuePurses(purses, c.queueSeats())
	if err := c.queueEvent(); err != nil {
		return nil, err
	}
	c.queueTokens()
	c.queueWebhookRows()
	c.queuePresetRow()
	c.queueCampaign()
	return purses, sendAndCommit(ctx, tx.conn, &c.batch)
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
		"Another %s in this campaign has that external_id. Find it by listing with ?external_id=, or choose another.", noun).At("/external_id")
}
