package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/money"
)

// Campaign is one group's world, with the three accounts that it owns.
type Campaign struct {
	ID        string
	Name      string
	Currency  money.Currency
	Ruleset   percentile.Ruleset
	OpenDice  bool
	CreatedAt time.Time

	House, Guests, Outside money.Amount
	EventSeq, LedgerSeq    int64
}

const campaignColumns = `c.id, c.name, c.currency_name, c.currency_symbol, c.currency_decimals, c.ruleset, c.open_dice,
	c.created_at, c.house_balance, c.guests_balance, c.outside_balance, c.event_seq, c.ledger_seq`

func (c *Campaign) fields() []any {
	return []any{
		&c.ID, &c.Name, &c.Currency.Name, &c.Currency.Symbol, &c.Currency.Decimals, &c.Ruleset, &c.OpenDice,
		&c.CreatedAt, &c.House, &c.Guests, &c.Outside, &c.EventSeq, &c.LedgerSeq,
	}
}

// CreateCampaign stores a campaign with its first token, both or neither.
func (s *Store) CreateCampaign(ctx context.Context, c Campaign, first Token, hash []byte) error {
	b := &pgx.Batch{} // A batch without BEGIN is one transaction.
	b.Queue(`INSERT INTO campaigns (id, name, currency_name, currency_symbol, currency_decimals, ruleset, open_dice, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		c.ID, c.Name, c.Currency.Name, c.Currency.Symbol, c.Currency.Decimals, c.Ruleset, c.OpenDice, c.CreatedAt)
	queueToken(b, c.ID, first, hash)
	return s.pool.SendBatch(ctx, b).Close()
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

// SaveCampaign writes the settings of tx.Campaign.
func (tx *Tx) SaveCampaign() {
	c := tx.Campaign
	tx.writes.Queue("UPDATE campaigns SET name = $2, currency_name = $3, currency_symbol = $4, ruleset = $5, open_dice = $6 WHERE id = $1",
		c.ID, c.Name, c.Currency.Name, c.Currency.Symbol, c.Ruleset, c.OpenDice)
}

// DeleteCampaign removes the campaign and all that it holds.
func (tx *Tx) DeleteCampaign() {
	for _, sql := range []string{
		"DELETE FROM rounds WHERE game_id IN (SELECT id FROM games WHERE campaign_id = $1)",
		"DELETE FROM events WHERE campaign_id = $1",
		"DELETE FROM ledger WHERE campaign_id = $1",
		"DELETE FROM idempotency_keys WHERE campaign_id = $1",
		"DELETE FROM campaigns WHERE id = $1",
	} {
		tx.writes.Queue(sql, tx.Campaign.ID)
	}
}
