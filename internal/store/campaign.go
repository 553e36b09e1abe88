package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Settings are what a game master chooses about a campaign.
type Settings struct {
	Name     string
	Locale   string
	Currency money.Currency
	Ruleset  percentile.Ruleset
	OpenDice bool
}

// Campaign is one group's world, with the three accounts that it owns.
type Campaign struct {
	ID string
	Settings
	CreatedAt time.Time
	// ShareSlug opens the campaign's page, if it has one.
	ShareSlug string

	House, Guests, Outside money.Amount
	EventSeq, LedgerSeq    int64
	// StoredBytes is about what all its rows take.
	StoredBytes int64
}

const campaignColumns = `c.id, c.name, c.currency_name, c.currency_symbol, c.currency_decimals, c.ruleset, c.open_dice,
	c.created_at, c.house_balance, c.guests_balance, c.outside_balance, c.event_seq, c.ledger_seq, c.stored_bytes,
	c.locale, c.currency_name_one, c.currency_format, c.currency_denominations, c.share_slug`

func (c *Campaign) fields() []any {
	return []any{
		&c.ID, &c.Name, &c.Currency.Name, &c.Currency.Symbol, &c.Currency.Decimals, &c.Ruleset, &c.OpenDice,
		&c.CreatedAt, &c.House, &c.Guests, &c.Outside, &c.EventSeq, &c.LedgerSeq, &c.StoredBytes,
		&c.Locale, &c.Currency.NameOne, &c.Currency.Format, &c.Currency.Denominations, &c.ShareSlug,
	}
}

const settingsColumns = `name, locale, ruleset, open_dice,
	currency_name, currency_name_one, currency_symbol, currency_format, currency_decimals, currency_denominations`

func (s Settings) values(id string) []any {
	c := s.Currency
	return []any{id, s.Name, s.Locale, s.Ruleset, s.OpenDice, c.Name, c.NameOne, c.Symbol, c.Format, c.Decimals, c.Denominations}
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
	err := s.pool.QueryRow(ctx, "SELECT "+campaignColumns+" FROM campaigns c WHERE id = $1", id).Scan(c.fields()...)
	return c, found(err)
}

// Campaigns lists every campaign, newest first.
func (s *Store) Campaigns(ctx context.Context, page Page) (List[Campaign], error) {
	return list(ctx, s, selectFrom(campaignColumns+", number", "campaigns c"), newestFirst("number"), page,
		func(row pgx.Row) (c Campaign, number int64, err error) {
			err = row.Scan(append(c.fields(), &number)...)
			return c, number, err
		})
}

// queueCampaign comes last, since it sums up the rest of the change.
func (c *commit) queueCampaign() {
	if s := c.Settings; s != nil {
		c.batch.Queue("UPDATE campaigns SET ("+settingsColumns+") = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11) WHERE id = $1", s.values(c.Campaign.ID)...)
		c.revokes = true
	}
	if slug := c.ShareSlug; slug != nil {
		c.batch.Queue("UPDATE campaigns SET share_slug = $2 WHERE id = $1", c.Campaign.ID, *slug)
		c.queueShare(c.Campaign.ShareSlug, *slug)
	}
	c.batch.Queue(`UPDATE campaigns SET version = version + 1, event_seq = event_seq + $2::boolean::integer, revocations = revocations + $3::boolean::integer,
			ledger_seq = ledger_seq + $4, stored_bytes = stored_bytes + $5, house_balance = $6, guests_balance = $7, outside_balance = $8 WHERE id = $1`,
		c.Campaign.ID, c.Event != nil, c.revokes, len(c.Transfers), c.grown, c.books[game.House].Balance, c.books[game.Guests].Balance, c.books[game.Outside].Balance)
}

// DeleteCampaign removes the campaign and all that it holds, in place of a commit.
func (tx *Tx) DeleteCampaign(ctx context.Context) error {
	b := &pgx.Batch{}
	// These tables have no foreign keys, which would be checked again at every insert.
	// Citus locks a directory whole, so they come in the order that a commit writes them.
	for _, table := range []string{"events", "ledger", "spare_keys", "invitation_directory", "share_directory", "token_directory"} {
		b.Queue("DELETE FROM "+table+" WHERE campaign_id = $1", tx.Campaign.ID)
	}
	b.Queue("DELETE FROM campaigns WHERE id = $1", tx.Campaign.ID)
	return tx.send(ctx, b)
}
