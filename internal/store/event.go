package store

import (
	"context"
	"time"

	"github.com/croupier/croupier/internal/codec"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// Event is one call that changed a campaign, a game or a character.
type Event struct {
	Seq     int64
	At      time.Time
	Type    string
	By      Role
	Summary string

	CharacterID, GameID string
	// Version and Status are the game's afterwards.
	Version int
	Status  game.Status
	// Rounds are those that the event finished, or took back.
	Rounds        RoundRange
	Winners       []string
	ReplacedSeats []int
	Undoes        int64
	NewDice       bool
	// Purses are read from the ledger.
	Purses []PurseChange

	ledgerBefore, ledgerAfter int64
}

// RoundRange is some rounds in a row, or with zeros, none.
type RoundRange struct{ First, Last int }

const eventColumns = `seq, at, type, coalesce(by_role, ''), summary, coalesce(character_id, ''), coalesce(game_id, ''), coalesce(version, 0),
	coalesce(status, ''), coalesce(first_round, 0), coalesce(last_round, 0), winners, replaced_seats, coalesce(undoes, 0), new_dice, ledger_before, ledger_after`

func scanEvent(row pgx.Row) (e Event, seq int64, err error) {
	err = row.Scan(&e.Seq, &e.At, &e.Type, &e.By, &e.Summary, &e.CharacterID, &e.GameID, &e.Version,
		&e.Status, &e.Rounds.First, &e.Rounds.Last, &e.Winners, &e.ReplacedSeats, &e.Undoes, &e.NewDice, &e.ledgerBefore, &e.ledgerAfter)
	return e, e.Seq, err
}

const eventRowColumns = `campaign_id, seq, at, type, by_role, summary, character_id, game_id, version, status,
	first_round, last_round, winners, replaced_seats, undoes, new_dice, undone, ledger_before, ledger_after, rounds, delta`

var insertEvent = insertInto("events", eventRowColumns+", key, fingerprint, answer")

func eventRow(campaignID string, seq int64, e Entry, ledgerBefore int64) []any {
	var rounds [][]byte
	for _, round := range e.Finished {
		rounds = append(rounds, codec.Pack(round))
	}
	return []any{
		campaignID, seq, e.At, e.Type, orNull(string(e.By)), e.Summary, orNull(e.CharacterID), orNull(e.GameID), orNull(e.Version), orNull(string(e.Status)),
		orNull(e.Rounds.First), orNull(e.Rounds.Last), e.Winners, e.ReplacedSeats, orNull(e.Undoes), e.NewDice, e.Undone,
		ledgerBefore, ledgerBefore + int64(len(e.Transfers)), rounds, codec.Pack(e.Delta),
	}
}

// queueEvent writes the event with all that is kept on it. Without one, an answer is kept by itself.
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
	if before, after := c.Snapshot.Game, c.Change.Game; before != nil && after != nil && after.Version > before.Version {
		if delta, err = deltaBack(after, before, c.Rounds, c.load.Reopen); err != nil {
			return err
		}
	}
	entry := Entry{Event: *e, Transfers: c.Transfers, Finished: c.Rounds, Delta: delta}
	entry.At = c.Now
	c.insert(insertEvent, append(eventRow(campaign.ID, c.NextEvent(), entry, campaign.LedgerSeq), c.keyColumns()...)...)
	if e.Undoes != 0 {
		c.batch.Queue("UPDATE events SET undone = true WHERE campaign_id = $1 AND seq = $2", campaign.ID, e.Undoes)
	}
	return nil
}

// EventFilter narrows a campaign's events. Zero fields let every event through.
type EventFilter struct {
	GameID string
	Types  []string
}

// Events lists a campaign's events.
func (s *Store) Events(ctx context.Context, campaignID string, f EventFilter, page Page) (List[Event], error) {
	q := selectFrom(eventColumns, "events").where("campaign_id = ?", campaignID).filter("game_id = ?", f.GameID)
	if f.Types != nil {
		q.where("type = ANY (?)", f.Types)
	}
	events, err := history(ctx, s, q, "seq", page, scanEvent)
	if err != nil {
		return events, err
	}
	if page.Light {
		events = List[Event]{Items: TruncateBySize(events.Items)}
	}
	return events, s.readPurseChanges(ctx, campaignID, events.Items)
}

// TruncateBySize returns the first events that come to some tens of kilobytes, and at
// least one. An event of a large tournament can have a thousand purses or winners.
func TruncateBySize(events []Event) []Event {
	const most, purseBytes = 32 << 10, 100
	size := 0
	for i, e := range events {
		size += len(e.Summary) + purseBytes*int(e.ledgerAfter-e.ledgerBefore)
		for _, name := range e.Winners {
			size += len(name)
		}
		if size > most {
			return events[:max(1, i)]
		}
	}
	return events
}

// Outcome reads an event, and the rounds that it finished, still encoded, whether or not they were undone since.
func (s *Store) Outcome(ctx context.Context, campaignID string, seq int64) (Event, [][]byte, error) {
	var rounds [][]byte
	e, _, err := scanEvent(followedBy(s.pool.QueryRow(ctx, "SELECT "+eventColumns+", rounds FROM events WHERE campaign_id = $1 AND seq = $2", campaignID, seq), &rounds))
	events := []Event{e}
	if err == nil {
		err = s.readPurseChanges(ctx, campaignID, events)
	}
	return events[0], rounds, found(err)
}

// Pulse is the two counters that tell a stream that there is something to do.
type Pulse struct{ EventSeq, Revocations int64 }

// Pulses reads the counters of campaigns, by id. A deleted campaign has none.
func (s *Store) Pulses(ctx context.Context, campaignIDs []string) (map[string]Pulse, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id, event_seq, revocations FROM campaigns WHERE id = ANY ($1)", campaignIDs)
	pulses := map[string]Pulse{}
	var id string
	var pulse Pulse
	_, err := pgx.ForEachRow(rows, []any{&id, &pulse.EventSeq, &pulse.Revocations}, func() error {
		pulses[id] = pulse
		return nil
	})
	return pulses, err
}

// LivePasses returns those of a campaign's token ids and share slugs that have not been revoked.
func (s *Store) LivePasses(ctx context.Context, campaignID string, passes []string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, `SELECT id FROM tokens WHERE campaign_id = $1 AND id = ANY ($2)
		UNION ALL SELECT slug FROM share_directory WHERE campaign_id = $1 AND slug = ANY ($2)`, campaignID, passes)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
