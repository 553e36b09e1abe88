package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Event is one call that changed a campaign, a game or a character.
type Event struct {
	Seq     int64
	At      time.Time
	Type    string
	By      Role
	Summary string

	CharacterID, GameID string
	// Version and Status are the game's after the event.
	Version int
	Status  game.Status
	// Rounds are those that the event finished, or took back.
	Rounds        RoundRange
	Winners       []string
	ReplacedSeats []int
	Undoes        int64
	NewDice       bool
	Waiting       Waiting
	// Reroll is the number that new dice were derived from, if it was random. It is as secret as the seed.
	Reroll int
	// Purses are read from the ledger.
	Purses []PurseChange
}

// RoundRange is a run of consecutive rounds. The zero value is empty.
type RoundRange struct{ First, Last int }

const eventColumns = `seq, at, type, coalesce(by_role, ''), summary, coalesce(character_id, ''), coalesce(game_id, ''),
	coalesce(version, 0), coalesce(status, ''), coalesce(first_round, 0), coalesce(last_round, 0),
	winners, replaced_seats, coalesce(undoes, 0), new_dice, waiting, coalesce(reroll, 0)`

func scanEvent(row pgx.Row) (e Event, seq int64, err error) {
	err = row.Scan(&e.Seq, &e.At, &e.Type, &e.By, &e.Summary, &e.CharacterID, &e.GameID, &e.Version,
		&e.Status, &e.Rounds.First, &e.Rounds.Last, &e.Winners, &e.ReplacedSeats, &e.Undoes, &e.NewDice, &e.Waiting, &e.Reroll)
	return e, e.Seq, err
}

const eventRowColumns = `campaign_id, seq, at, type, by_role, summary, character_id, game_id, version, status,
	first_round, last_round, winners, replaced_seats, undoes, new_dice, undone,
	ledger_before, ledger_after, rounds, delta, waiting, reroll`

var insertEvent = insertInto("events", eventRowColumns+", key, fingerprint, answer")

func eventRow(campaignID string, seq int64, e FullEvent, ledgerBefore int64) []any {
	var rounds [][]byte
	for _, round := range e.FinishedRounds {
		rounds = append(rounds, codec.Pack(round))
	}
	return []any{
		campaignID, seq, e.At, e.Type, orNull(string(e.By)), e.Summary,
		orNull(e.CharacterID), orNull(e.GameID), orNull(e.Version), orNull(string(e.Status)),
		orNull(e.Rounds.First), orNull(e.Rounds.Last), e.Winners, e.ReplacedSeats, orNull(e.Undoes), e.NewDice, e.Undone,
		ledgerBefore, ledgerBefore + int64(len(e.Transfers)), rounds, codec.Pack(e.Delta), e.Waiting, orNull(e.Reroll),
	}
}

// queueEvent inserts the event, with its rounds, its delta and any stored answer.
// If the change has no event, the answer goes into spare_keys instead.
func (c *commit) queueEvent() (err error) {
	e, campaign := c.Event, c.Campaign
	if e == nil {
		if c.Answer != nil {
			c.insert(insertInto("spare_keys", "key, fingerprint, answer, campaign_id, game_id, seq, at"),
				append(c.keyColumns(), campaign.ID, orNull(c.load.GameID), campaign.EventSeq, c.Now)...)
		}
		return nil
	}
	var delta []byte
	before, after := c.Snapshot.Game, c.Change.Game
	onlyRerolls := e.NewDice && e.Undoes == 0 // A restore's reroll raises the version, but cannot be undone.
	if before != nil && after != nil && after.Version > before.Version && !onlyRerolls {
		delta, err = deltaBack(after, before, c.Rounds, c.load.Reopen)
		if err != nil {
			return err
		}
	}
	full := FullEvent{Event: *e, Transfers: c.Transfers, FinishedRounds: c.Rounds, Delta: delta}
	full.At = c.Now
	c.insert(insertEvent, append(eventRow(campaign.ID, c.NextEvent(), full, campaign.LedgerSeq), c.keyColumns()...)...)
	if e.Undoes != 0 {
		c.batch.Queue("UPDATE events SET undone = true WHERE campaign_id = $1 AND seq = $2", campaign.ID, e.Undoes)
	}
	return nil
}

// eventsWithPurses joins each event to the purse changes in its ledger lines, as an array for each column.
// OFFSET 0 makes Postgres read those lines by index, even if the ledger was small when it planned the query.
const eventsWithPurses = `events, LATERAL (
	SELECT array_agg(l.character_id) AS ids, array_agg(l.kind) AS kinds,
		array_agg(l.change) AS changes, array_agg(l.balance) AS balances
	FROM (
		SELECT character_id, balance, CASE to_kind WHEN 'purse' THEN amount ELSE -amount END AS change,
			(SELECT kind FROM characters WHERE campaign_id = $1 AND id = ledger.character_id)
		FROM ledger WHERE campaign_id = $1 AND seq > ledger_before AND seq <= ledger_after AND balance IS NOT NULL
		ORDER BY seq OFFSET 0) l
	) purses`

const eventAndPurseColumns = eventColumns + ", purses.*"

func scanEventWithPurses(row pgx.Row) (e Event, seq int64, err error) {
	var ids, kinds []string
	var changes, balances []money.Amount
	e, seq, err = scanEvent(withExtraColumns(row, &ids, &kinds, &changes, &balances))
	for i, id := range ids {
		kind := game.CharacterKind(kinds[i])
		e.Purses = append(e.Purses, PurseChange{CharacterID: id, Kind: kind, Change: changes[i], Balance: balances[i]})
	}
	e.Purses = sumByPurse(e.Purses)
	return e, seq, err
}

// size estimates an event's bytes in a response. An event of a large tournament can have a thousand purses, winners or
// waits.
func (e Event) size() int {
	const eventBytes, purseBytes, waitBytes = 200, 100, 30
	size := eventBytes + len(e.Summary) + purseBytes*len(e.Purses)
	for _, name := range e.Winners {
		size += len(name)
	}
	for _, seats := range e.Waiting {
		size += waitBytes * 8 * len(seats)
	}
	return size
}

// TruncateBySize returns the leading events that fit in maxBytes, and always at least one.
func TruncateBySize(events []Event, maxBytes int) []Event {
	for i, e := range events {
		maxBytes -= e.size()
		if maxBytes < 0 {
			return events[:max(1, i)]
		}
	}
	return events
}

// EventFilter narrows a campaign's events. Zero fields let every event through.
type EventFilter struct {
	GameID string
	Types  []string
}

// Events lists a campaign's events.
func (s *Store) Events(ctx context.Context, campaignID string, f EventFilter, page Page) (List[Event], error) {
	q := selectFrom(eventAndPurseColumns, eventsWithPurses).where("campaign_id = ?", campaignID).filter("game_id = ?", f.GameID)
	if f.Types != nil {
		q.where("type = ANY (?)", f.Types)
	}
	return listHistory(ctx, s, q, "seq", page, scanEventWithPurses)
}

// EventWithRounds reads an event and the encoded rounds that it finished, even if they have been undone since.
func (s *Store) EventWithRounds(ctx context.Context, campaignID string, seq int64) (e Event, rounds [][]byte, err error) {
	row := s.pool.QueryRow(ctx,
		"SELECT "+eventAndPurseColumns+", rounds FROM "+eventsWithPurses+" WHERE campaign_id = $1 AND seq = $2",
		campaignID, seq)
	e, _, err = scanEventWithPurses(withExtraColumns(row, &rounds))
	return e, rounds, orNotFound(err)
}
