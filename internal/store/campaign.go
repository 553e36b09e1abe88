package store

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Settings are what a game master chooses about a campaign.
type Settings struct {
	Name     string
	Locale   string
	Currency money.Currency
	Ruleset  ruleset.Name
	OpenDice bool
}

// Campaign is one group's world.
type Campaign struct {
	ID string
	Settings
	CreatedAt time.Time
	// ShareSlug opens the campaign's page, if it has one.
	ShareSlug string
	// House, Guests and Outside are the balances of the campaign's own accounts.
	House, Guests, Outside money.Amount
	// EventSeq and LedgerSeq are the numbers of its last event and its last ledger line.
	EventSeq, LedgerSeq int64
	// SkippedEvents is how many event numbers restores have skipped.
	SkippedEvents int64
	// RestoredSeq is the event that tells of the latest restore, or 0.
	RestoredSeq int64
	// Revocations counts the changes that took away someone's access, so that open streams know to check theirs.
	Revocations int64
	// StoredBytes estimates the size of all its rows.
	StoredBytes int64
	// Stamp is a random number that every commit replaces, for use in cache keys. Unlike EventSeq, it never repeats
	// after a failover or a restore.
	Stamp int64
}

const campaignColumns = `c.id, c.created_at, c.share_slug, c.house_balance, c.guests_balance, c.outside_balance,
	c.event_seq, c.ledger_seq, c.revocations, c.stored_bytes, c.stamp, c.name, c.locale, c.ruleset, c.open_dice,
	c.currency_name, c.currency_name_one, c.currency_symbol, c.currency_format, c.currency_decimals, c.currency_denominations,
	c.skipped_events, c.restored_seq`

const campaignSQL = "SELECT " + campaignColumns + " FROM campaigns c WHERE id = $1"

func (c *Campaign) fields() []any {
	currency := &c.Currency
	return []any{
		&c.ID, &c.CreatedAt, &c.ShareSlug, &c.House, &c.Guests, &c.Outside,
		&c.EventSeq, &c.LedgerSeq, &c.Revocations, &c.StoredBytes, &c.Stamp, &c.Name, &c.Locale, &c.Ruleset, &c.OpenDice,
		&currency.Name, &currency.NameOne, &currency.Symbol, &currency.Format,
		&currency.Decimals, &currency.Denominations,
		&c.SkippedEvents, &c.RestoredSeq,
	}
}

const settingsColumns = `name, locale, ruleset, open_dice,
	currency_name, currency_name_one, currency_symbol, currency_format, currency_decimals, currency_denominations`

func (s Settings) values(id string) []any {
	c := s.Currency
	return []any{
		id, s.Name, s.Locale, s.Ruleset, s.OpenDice,
		c.Name, c.NameOne, c.Symbol, c.Format, c.Decimals, c.Denominations,
	}
}

// CreateCampaign stores a campaign with its first token, both or neither.
func (s *Store) CreateCampaign(ctx context.Context, c Campaign, first Token) error {
	b := &pgx.Batch{} // A batch without BEGIN is one transaction.
	queueNewCampaign(b, c)
	queueToken(b, c.ID, first)
	return s.pool.SendBatch(ctx, b).Close()
}

func queueNewCampaign(b *pgx.Batch, c Campaign) {
	b.Queue(insertInto("campaigns", "id, "+settingsColumns+", created_at"), append(c.values(c.ID), c.CreatedAt)...)
}

// Campaign reads one campaign.
func (s *Store) Campaign(ctx context.Context, id string) (Campaign, error) {
	var c Campaign
	err := s.pool.QueryRow(ctx, campaignSQL, id).Scan(c.fields()...)
	return c, orNotFound(err)
}

// Campaigns lists every campaign, newest first.
func (s *Store) Campaigns(ctx context.Context, page Page) (List[Campaign], error) {
	return list(ctx, s, selectFrom(campaignColumns+", number", "campaigns c"), newestFirst("number"), page,
		func(row pgx.Row) (c Campaign, number int64, err error) {
			err = row.Scan(append(c.fields(), &number)...)
			return c, number, err
		})
}

// queueCampaign updates the campaign's row. It must be queued last, because it saves the totals of the other steps.
func (c *commit) queueCampaign() {
	id := c.Campaign.ID
	if c.Settings != nil {
		c.batch.Queue("UPDATE campaigns SET ("+settingsColumns+") = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11) WHERE id = $1",
			c.Settings.values(id)...)
		c.revokes = true
	}
	if c.ShareSlug != nil {
		c.batch.Queue("UPDATE campaigns SET share_slug = $2 WHERE id = $1", id, *c.ShareSlug)
		c.queueShare(c.Campaign.ShareSlug, *c.ShareSlug)
	}
	c.batch.Queue(`UPDATE campaigns SET stamp = $2,
			event_seq = event_seq + $3::boolean::integer, revocations = revocations + $4::boolean::integer,
			ledger_seq = ledger_seq + $5, stored_bytes = stored_bytes + $6,
			house_balance = $7, guests_balance = $8, outside_balance = $9
		WHERE id = $1`,
		id, rand.Int64(), c.Event != nil, c.revokes, len(c.Transfers), c.addedBytes,
		c.balances[game.House].Balance, c.balances[game.Guests].Balance, c.balances[game.Outside].Balance)
}

// DeleteCampaign removes the campaign and all that it holds, in place of a commit.
func (tx *Tx) DeleteCampaign(ctx context.Context) error {
	b := &pgx.Batch{}
	// These tables have no foreign keys to cascade from, because those would slow down every insert.
	// Citus locks a whole directory table, so to avoid deadlock they are in the order in which a commit writes them.
	tables := []string{"events", "ledger", "spare_keys", "invitation_directory", "share_directory", "token_directory"}
	for _, table := range tables {
		b.Queue("DELETE FROM "+table+" WHERE campaign_id = $1", tx.Campaign.ID)
	}
	b.Queue("DELETE FROM campaigns WHERE id = $1", tx.Campaign.ID)
	return sendAndCommit(ctx, tx.conn, b)
}
