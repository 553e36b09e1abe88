package service

import (
	"cmp"
	"context"
	"time"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/store"
)

// deleteTimeout gives a campaign with years of rounds the time to go.
const deleteTimeout = 5 * time.Minute

// CreateCampaign stores a campaign's settings, and returns it with its game master's token.
func (s *Service) CreateCampaign(ctx context.Context, campaign store.Campaign) (store.Campaign, string, error) {
	campaign.ID, campaign.CreatedAt = cmp.Or(campaign.ID, store.NewID("cmp")), store.Now()
	token, secret, hash := mint(store.Token{Role: store.GM})
	return campaign, secret, s.store.CreateCampaign(ctx, campaign, token, hash)
}

// Campaigns lists every campaign.
func (s *Service) Campaigns(ctx context.Context, page store.Page) (store.List[store.Campaign], error) {
	return s.store.Campaigns(ctx, page)
}

// checkReaches refuses any campaign but the caller's own, unless the caller is the admin.
func (c *Caller) checkReaches(campaignID string) error {
	if c.Role != store.Admin && c.Campaign.ID != campaignID {
		return errNoSuch("campaign")
	}
	return nil
}

// Campaign reads a campaign.
func (s *Service) Campaign(ctx context.Context, c *Caller, id string) (store.Campaign, error) {
	if c.Role != store.Admin {
		return c.Campaign, c.checkReaches(id)
	}
	campaign, err := s.store.Campaign(ctx, id)
	return campaign, orNoSuch("campaign", err)
}

// CampaignPatch names the settings to change.
type CampaignPatch struct {
	Name, CurrencyName, CurrencySymbol *string
	Ruleset                            *percentile.Ruleset
	OpenDice                           *bool
}

// UpdateCampaign changes a campaign's settings.
func (s *Service) UpdateCampaign(ctx context.Context, c *Caller, id string, patch CampaignPatch) (store.Campaign, error) {
	if err := c.checkReaches(id); err != nil {
		return store.Campaign{}, err
	}
	return write(ctx, s, c, store.Load{}, func(tx *store.Tx) (store.Campaign, error) {
		set(&tx.Campaign.Name, patch.Name)
		set(&tx.Campaign.Currency.Name, patch.CurrencyName)
		set(&tx.Campaign.Currency.Symbol, patch.CurrencySymbol)
		set(&tx.Campaign.Ruleset, patch.Ruleset)
		set(&tx.Campaign.OpenDice, patch.OpenDice)
		tx.SaveCampaign()
		return tx.Campaign, nil
	})
}

// DeleteCampaign removes a campaign with all that it holds.
func (s *Service) DeleteCampaign(ctx context.Context, c *Caller, id string) error {
	if err := c.checkReaches(id); err != nil {
		return err
	}
	_, err := writeWithin(ctx, deleteTimeout, s, c, store.Load{CampaignID: id}, func(tx *store.Tx) (any, error) {
		tx.DeleteCampaign()
		return nil, nil
	})
	return err
}
