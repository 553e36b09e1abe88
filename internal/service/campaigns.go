package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/store"
)

// DefaultRuleset grades the rolls of a campaign that names none.
const DefaultRuleset = ruleset.BRP

// deleteTimeout is long enough to delete a campaign with years of rounds.
const deleteTimeout = 5 * time.Minute

// Campaign is a campaign as one caller sees it. HouseBalance is nil if it is hidden.
type Campaign struct {
	ID string
	store.Settings
	CreatedAt    time.Time
	ShareSlug    string
	HouseBalance *money.Amount
}

// CreateCampaign stores a campaign, and returns it with its game master's token. Zero settings get their defaults.
func (s *Service) CreateCampaign(ctx context.Context, id string, settings store.Settings) (Campaign, string, error) {
	settings.Currency.Name = cmp.Or(settings.Currency.Name, money.Coins.Name)
	settings.Locale = cmp.Or(settings.Locale, locale.English.Tag())
	settings.Ruleset = cmp.Or(settings.Ruleset, DefaultRuleset)
	if err := checkSettings(&settings); err != nil {
		return Campaign{}, "", err
	}
	campaign := store.Campaign{ID: cmp.Or(id, store.NewID("cmp")), Settings: settings, CreatedAt: store.Now()}
	token, secret := newToken(store.Token{Role: store.GM})
	return viewer{gm: true}.redactCampaign(campaign), secret, s.store.CreateCampaign(ctx, campaign, token)
}

// checkSettings validates and normalizes the locale and the currency.
func checkSettings(settings *store.Settings) error {
	l, err := locale.For(settings.Locale)
	if err != nil {
		return fault.PrefixPointer(err, "/locale")
	}
	settings.Locale = l.Tag()
	settings.Currency, err = settings.Currency.Normalize()
	return fault.PrefixPointer(err, "/currency")
}

// Campaigns lists every campaign.
func (s *Service) Campaigns(ctx context.Context, page store.Page) (store.List[Campaign], error) {
	found, err := s.store.Campaigns(ctx, page)
	return mapList(found, viewer{}.redactCampaign), err
}

// checkCampaignAccess refuses any campaign but the caller's own, unless the caller is the admin.
func (c *Caller) checkCampaignAccess(campaignID string) error {
	if c.Role != store.Admin && c.Campaign.ID != campaignID {
		return errNoSuch("campaign")
	}
	return nil
}

// beginOnCampaign starts a change to the campaign that a path names. The caller must end it.
func (s *Service) beginOnCampaign(ctx context.Context, c *Caller, id string, load store.Load) (*write, error) {
	if err := c.checkCampaignAccess(id); err != nil {
		return nil, err
	}
	load.CampaignID = id
	return s.beginWrite(ctx, c, load)
}

// Campaign reads a campaign.
func (s *Service) Campaign(ctx context.Context, c *Caller, id string) (Campaign, error) {
	err := c.checkCampaignAccess(id)
	if c.Role == store.Admin {
		err = s.LoadCampaignForAdmin(ctx, c, id)
	}
	return c.OwnCampaign(), err
}

// LoadCampaignForAdmin sets the admin's Campaign, since the admin token belongs to no campaign.
func (s *Service) LoadCampaignForAdmin(ctx context.Context, admin *Caller, id string) (err error) {
	admin.Campaign, err = s.store.Campaign(ctx, id)
	return orNoSuch("campaign", err)
}

// OwnCampaign is the campaign of the caller's token.
func (c *Caller) OwnCampaign() Campaign { return c.viewer().redactCampaign(c.Campaign) }

// CampaignPatch names the settings to change.
type CampaignPatch struct {
	Name            *string
	Locale          *string
	CurrencyName    *string
	CurrencyNameOne *string
	CurrencySymbol  *string
	CurrencyFormat  *string
	Denominations   *[]money.Denomination
	Ruleset         *ruleset.Name
	OpenDice        *bool
}

// UpdateCampaign changes a campaign's settings.
func (s *Service) UpdateCampaign(ctx context.Context, c *Caller, id string, patch CampaignPatch) (Campaign, error) {
	w, err := s.beginOnCampaign(ctx, c, id, store.Load{})
	if err != nil {
		return Campaign{}, err
	}
	defer w.end()
	w.housekeeping = true
	campaign := w.Campaign
	set(&campaign.Name, patch.Name)
	set(&campaign.Currency.Name, patch.CurrencyName)
	set(&campaign.Currency.Symbol, patch.CurrencySymbol)
	set(&campaign.Currency.NameOne, patch.CurrencyNameOne)
	set(&campaign.Currency.Format, patch.CurrencyFormat)
	set(&campaign.Currency.Denominations, patch.Denominations)
	set(&campaign.Locale, patch.Locale)
	set(&campaign.Ruleset, patch.Ruleset)
	set(&campaign.OpenDice, patch.OpenDice)
	if err := checkSettings(&campaign.Settings); err != nil {
		return Campaign{}, err
	}
	summary := w.describeNewSettings(campaign.Settings)
	if summary != "" {
		event := &store.Event{Type: "campaign.updated", Summary: summary}
		_, err = w.commit(store.Change{Settings: &campaign.Settings, Event: event})
	}
	return c.viewer().redactCampaign(campaign), err
}

// describeNewSettings returns a sentence for each setting that differs from the snapshot's.
func (w *write) describeNewSettings(after store.Settings) string {
	language, before := locale.Of(after.Locale), w.Campaign.Settings
	var sentences []string
	if after.Name != before.Name {
		sentences = append(sentences, language.T("campaign.renamed", "name", locale.Isolate(after.Name)))
	}
	if after.Locale != before.Locale {
		sentences = append(sentences, language.T("campaign.language_changed"))
	}
	if !after.Currency.Equal(before.Currency) {
		sentences = append(sentences, language.T("campaign.currency_changed", "amount", language.Amount(after.Currency, 1250)))
	}
	if after.Ruleset != before.Ruleset {
		label := language.T("screen.ruleset." + string(after.Ruleset))
		sentences = append(sentences, language.T("campaign.ruleset_changed", "ruleset", label))
	}
	if after.OpenDice && !before.OpenDice {
		sentences = append(sentences, language.T("campaign.dice_opened"))
	} else if before.OpenDice && !after.OpenDice {
		sentences = append(sentences, language.T("campaign.dice_hidden"))
	}
	return language.Sentences(sentences...)
}

// DeleteCampaign removes a campaign with all that it holds.
func (s *Service) DeleteCampaign(ctx context.Context, c *Caller, id string) error {
	if err := c.checkCampaignAccess(id); err != nil {
		return err
	}
	if s.BeforeDelete != nil {
		campaign, err := s.store.Campaign(ctx, id)
		if err != nil {
			return orNoSuch("campaign", err)
		}
		// A large export outlasts both the request's time limit and the time for which the lock may be held idle.
		export := func(file io.Writer) error { return s.Export(context.WithoutCancel(ctx), c, id, file, nil) }
		if err := s.BeforeDelete(campaign.Name, export); err != nil {
			return fmt.Errorf("the campaign was not deleted, because no copy of it could be kept: %w", err)
		}
	}
	w, err := s.beginWriteWithin(ctx, deleteTimeout, c, store.Load{CampaignID: id})
	if err != nil {
		return err
	}
	defer w.end()
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err() // The caller has hung up.
	}
	defer s.feed.Wake(id)
	return w.DeleteCampaign(w.ctx)
}
